/** Orders are checked without dice, and resolved only once they have passed. */

import { Dice, type Remark } from '../../../kit/index.ts';

/** For trying orders out, and for looking at an open question. */
export const NO_DICE = new Dice(() => {
  throw new RangeError('A check throws no dice');
});

export function requireChecked([refusal]: readonly Remark[]): void {
  if (refusal) throw new Error(`Line ${refusal.line} fails its check, and can't be resolved: ${refusal.reason.code}`);
}
