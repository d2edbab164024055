/** The open blank of the line that is being made. */

import type { VNode } from 'preact';
import type { Blank } from '../../kit/offers.ts';
import type { Composer } from '../drafting/composer.ts';
import { blankOf, everything, type Filling, lineOf, moneyLeft, withNumber } from '../protocol/filling.ts';
import { Button } from './button.tsx';
import { CountsPicker, NumberPicker, SomePicker } from './pickers.tsx';
import { useWords } from './words.ts';

interface Props {
  readonly composer: Composer;
  readonly filling: Filling;
  readonly blank: Blank<string>;
}

export function Question({ composer, filling, blank }: Props): VNode {
  const words = useWords();
  const { units, ahead, choices } = composer;
  return (
    <section class="question">
      <div class="prompt">
        <h3>
          {composer.state.place !== undefined && <span class="verb">{composer.offer?.title}</span>}
          {blank.prompt}
        </h3>
        <Shortcut composer={composer} />
      </div>
      {units?.pick === 'some' && <SomePicker blank={units} composer={composer} />}
      {units?.pick === 'counts' && <CountsPicker blank={units} composer={composer} />}
      {blank.pick === 'number' && (
        <NumberPicker
          key={lineOf(filling)}
          label={blank.prompt}
          least={blank.least}
          most={blank.most}
          onDone={(number) => composer.advance(withNumber(filling, number))}
        />
      )}
      {units && ahead && choices && <h3>{blankOf(ahead)?.prompt}</h3>}
      {choices?.length === 0 && <p class="note is-doubted">{words['no-way']}</p>}
      <div class="choices goals">
        {choices?.map((choice, index) => (
          <Button key={index} data-place={choice.place} onClick={() => composer.choose(choice)}>
            {choice.label}
          </Button>
        ))}
      </div>
    </section>
  );
}

/** What is left to spend, or else a way to take all the units at once. */
function Shortcut({ composer }: { composer: Composer }): VNode | null {
  const words = useWords();
  const { units, state } = composer;
  if (!units) return null;
  const left = moneyLeft(units, state.picks);
  if (left !== Infinity) return <output>{`${words.left} ${left}`}</output>;
  const all = everything(units);
  const hasAll = [...all].every(([index, count]) => state.picks.get(index) === count);
  return <Button onClick={() => composer.pick(hasAll ? new Map() : all)}>{hasAll ? words.none : words.all}</Button>;
}

/** The line as far as it goes, and the way on or back. */
export function QuestionFoot({ composer, filling }: Omit<Props, 'blank'>): VNode {
  const words = useWords();
  const { units, ahead, choices } = composer;
  return (
    <div class="foot">
      <Button aria-label={words.back} title={words.back} onClick={() => composer.back()}>
        ←
      </Button>
      <p>
        <code>{lineOf(ahead ?? filling)} …</code>
        {choices?.some(({ place }) => place) && <small>{words['tap-place']}</small>}
      </p>
      {units && ahead && !choices && (
        <Button class="primary" onClick={() => composer.advance(ahead)}>
          {words.done}
        </Button>
      )}
    </div>
  );
}
