import { type Counted, counted, only } from '../../../kit/index.ts';
import { DAMAGED, type Force, PIECES } from './pieces.ts';

/** A force for a message, with its units in the usual order. */
export function troops(force: Force | undefined): Counted {
  return counted(only(force, PIECES));
}

/** A force that has sunk, in which it no longer matters which battleships were damaged. */
export function wrecks(force: Force = {}): Counted {
  return troops({ ...force, battleship: (force.battleship ?? 0) + (force[DAMAGED] ?? 0), [DAMAGED]: 0 });
}
