/** The controls for the blanks that take units or a number. */

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../base/collections.ts';
import type { Composer } from '../drafting/composer.ts';
import { mostOf, optionsOf, type UnitBlank, withCount } from '../protocol/filling.ts';
import { Button } from './button.tsx';
import { useWords } from './words.ts';

interface UnitProps {
  readonly blank: UnitBlank;
  readonly composer: Composer;
}

/** Each chip shows its place in the order of picking, which some orders go by. */
export function SomePicker({ blank, composer }: UnitProps): VNode {
  const { picks } = composer.state;
  const order = [...picks.keys()];
  return (
    <div class="choices units">
      {optionsOf(blank).map(({ label }, index) => (
        <Button
          key={index}
          aria-pressed={picks.has(index)}
          data-rank={order.length > 1 && picks.has(index) ? order.indexOf(index) + 1 : undefined}
          disabled={mostOf(blank, picks, index) === 0}
          onClick={() => composer.toggle(index)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

export function CountsPicker({ blank, composer }: UnitProps): VNode {
  const words = useWords();
  const { picks } = composer.state;
  return (
    <ul class="counts">
      {optionsOf(blank).map(({ label, most, price }, index) => (
        <li key={index}>
          <Button class="name" aria-pressed={picks.has(index)} onClick={() => composer.toggle(index)}>
            {label} <small>{price ? `${words.price} ${price}` : `× ${most}`}</small>
          </Button>
          <Stepper
            label={label}
            value={picks.get(index) ?? 0}
            least={0}
            most={mostOf(blank, picks, index)}
            onChange={(count) => composer.pick(withCount(picks, index, count))}
          />
        </li>
      ))}
    </ul>
  );
}

interface Range {
  readonly label: string;
  readonly least: number;
  readonly most: number;
}

export function NumberPicker({ onDone, ...range }: Range & { onDone(value: number): void }): VNode {
  const words = useWords();
  const [value, setValue] = useState(range.least);
  return (
    <div class="number">
      <input
        type="range"
        aria-label={range.label}
        min={range.least}
        max={range.most}
        value={value}
        onInput={(event) => setValue(event.currentTarget.valueAsNumber)}
      />
      <Stepper {...range} value={value} onChange={setValue} />
      <Button class="primary" onClick={() => onDone(value)}>
        {words.done}
      </Button>
    </div>
  );
}

function Stepper({
  label,
  value,
  least,
  most,
  onChange,
}: Range & { value: number; onChange(to: number): void }): VNode {
  const words = useWords();
  const typed = (field: HTMLInputElement): void => {
    const within = clamp(Math.trunc(field.valueAsNumber) || 0, least, most);
    field.valueAsNumber = within;
    onChange(within);
  };
  return (
    <span class="stepper">
      <Button aria-label={`${words.fewer}: ${label}`} disabled={value <= least} onClick={() => onChange(value - 1)}>
        −
      </Button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={least}
        max={most}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => typed(event.currentTarget)}
      />
      <Button aria-label={`${words.more}: ${label}`} disabled={value >= most} onClick={() => onChange(value + 1)}>
        +
      </Button>
    </span>
  );
}
