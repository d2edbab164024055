/** Where a turn is made: the task and its offers, or the space that was tapped. */

import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { numberLines } from '../../base/lines.ts';
import type { Advice } from '../drafting/advice.ts';
import { type Composer, readySpaces } from '../drafting/composer.ts';
import type { Drafter } from '../drafting/draft.ts';
import { SpaceCard } from '../map/space-card.tsx';
import type { Board, BoardSeat } from '../protocol/board.ts';
import { blankOf, lineOf } from '../protocol/filling.ts';
import { Button } from './button.tsx';
import { OfferList } from './offer-list.tsx';
import { Question, QuestionFoot } from './question.tsx';
import { useWords } from './words.ts';

interface Props {
  readonly board: Board;
  readonly seat?: BoardSeat;
  readonly drafter: Drafter;
  readonly advice: Advice;
  readonly composer: Composer;
  onReport(): void;
}

export function PlayPane(props: Props): VNode {
  const words = useWords();
  const { board, composer, advice } = props;
  const { filling, offer, offers } = composer;
  const { place } = composer.state;
  const space = board.spaces[place ?? ''];
  const blank = filling && blankOf(filling);
  const rivals = offer ? offers.filter((each) => each !== offer && !each.isStanding && !each.group) : [];
  const body = useStepStart([place, offer?.title, filling && lineOf(filling), props.drafter.draft.id].join('\n'));
  return (
    <section class="pane play" aria-label={words.play} aria-busy={!advice.menu && !!props.seat && board.takesOrders}>
      <div class="scroll" ref={body} tabIndex={-1}>
        {space && <SpaceCard space={space} words={words} onClose={() => composer.close()} />}
        {offer && !space && <h2 class="rubric">{[offer.group, offer.title].filter(Boolean).join(': ')}</h2>}
        <OfferList offers={rivals} composer={composer} isRow />
        {filling && blank && <Question composer={composer} filling={filling} blank={blank} />}
        {space && (
          <OfferList offers={offers.filter((each) => each !== offer && !rivals.includes(each))} composer={composer} />
        )}
        {!space && !offer && <Overview {...props} />}
      </div>
      {filling ? <QuestionFoot composer={composer} filling={filling} /> : <LastLine {...props} />}
    </section>
  );
}

/** Each step starts at the top. The button that led to it is gone, so the keyboard goes on from there too. */
function useStepStart(step: string): RefObject<HTMLDivElement | null> {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) body.current?.focus({ preventScroll: true });
  }, [step]);
  return body;
}

function Overview({ board, seat, drafter, advice: { menu }, composer, onReport }: Props): VNode {
  const words = useWords();
  const ready = readySpaces(menu, seat?.posts);
  const isFresh = drafter.draft.text === '';
  return (
    <>
      {seat?.task && board.takesOrders && <p class="task">{seat.task}</p>}
      {board.state.length > 0 && (isFresh || !seat?.task || seat.sent.length > 0) && (
        <p class={seat?.task ? 'hint' : 'task'}>{board.state.join(' ')}</p>
      )}
      {ready.length > 0 && isFresh && <p class="hint">{words['tap-hint']}</p>}
      {menu && <OfferList offers={menu.listed} composer={composer} />}
      {ready.length > 0 && (
        <details class="stacks">
          <summary>{words.stacks}</summary>
          <div class="choices">
            {ready.map((id) => (
              <Button key={id} data-place={id} onClick={() => composer.tap(id)}>
                {board.spaces[id]?.name}
              </Button>
            ))}
          </div>
        </details>
      )}
      {isFresh && board.news.length > 0 && (
        <aside class="news">
          {board.news.map((item) => (
            <p key={item}>{item}</p>
          ))}
          <Button onClick={onReport}>{words['read-report']}</Button>
        </aside>
      )}
    </>
  );
}

/** On a phone the orders are behind their tab, so the newest stays in sight here. */
function LastLine({ drafter, advice }: Props): VNode | null {
  const words = useWords();
  const last = numberLines(drafter.draft.text).at(-1);
  if (!last) return null;
  const checked = advice.check?.lines.find(({ number, text }) => number === last.number && text === last.text);
  return (
    <div class="foot last-line">
      <p class={`line is-${checked?.is ?? 'other'}`} role="status">
        <code>{last.text}</code>
        {checked && checked.is !== 'lawful' && <small>{checked.notes.at(-1)}</small>}
      </p>
      <Button onClick={() => drafter.remove(last.number)}>{words.undo}</Button>
    </div>
  );
}
