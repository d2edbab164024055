/** G23: a power has one treasury, or one for each board. */

import type { BoardId, Power } from './pieces.ts';
import type { PowerFigures, Space } from './scenario.ts';

export interface Economy {
  /** Its key in `treasury`. A power's first economy has the power's own id. */
  readonly id: string;
  readonly power: Power;
  readonly capital: string | null;
  /** Missing where the power has only the one. */
  readonly board?: BoardId;
  /** The territories of the other board that belong to it. */
  readonly also: readonly string[];
  /** The key of a position that holds what it has bought and not yet placed (G24). */
  readonly basket: 'bought' | 'bought_pacific';
}

export type Economies = readonly [Economy, ...Economy[]];

export function economiesOf({ id: power, capital, economies: [first, ...others] = [] }: PowerFigures): Economies {
  const later = others.map((each): Economy => ({ ...each, power, basket: 'bought_pacific' }));
  return [{ id: power, capital, also: [], ...first, power, basket: 'bought' }, ...later];
}

/** The economy to which a territory belongs whenever the power controls it. */
export function economyAt(economies: Economies, { id, board }: Space): Economy {
  return (
    economies.find(({ also }) => also.includes(id)) ?? economies.find((each) => each.board === board) ?? economies[0]
  );
}
