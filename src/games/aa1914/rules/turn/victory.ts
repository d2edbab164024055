/** Section W. */

import type { Situation } from '../../position/situation.ts';
import type { Power, Side } from '../../world/pieces.ts';

/** W1, W2: at the end of whose turn each side's victory is tested. */
const TESTED_AFTER: Partial<Record<Power, Side>> = { ottoman: 'allies', usa: 'central' };

/** The powers whose capitals a side can't do without (W3), one of which the enemy needs (W1, W2). */
export const KEY_POWERS: Readonly<Record<Side, readonly Power[]>> = {
  central: ['germany'],
  allies: ['britain', 'france'],
};

const CAPITALS_NEEDED = 2;

export function otherSide(side: Side): Side {
  return side === 'central' ? 'allies' : 'central';
}

export function winnerAfter(now: Situation, mover: Power): Side | undefined {
  const side = TESTED_AFTER[mover];
  if (!side) return undefined;
  const enemies = now.world.powersOf(otherSide(side));
  const conquests = enemies.filter((power) => now.isControlledBy(side, now.capitalOf(power)));
  const hasKeyCapital = KEY_POWERS[otherSide(side)].some((power) => conquests.includes(power));
  const isHomeless = KEY_POWERS[side].some((power) => now.hasLostCapital(power));
  if (isHomeless && now.world.options.victory_needs_home) return undefined;
  return conquests.length >= CAPITALS_NEEDED && hasKeyCapital ? side : undefined;
}
