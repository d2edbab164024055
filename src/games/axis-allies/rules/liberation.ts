import type { BaseSituation } from '../position/situation.ts';

/**
 * Who gets a territory that is taken from the enemy. `rightful` is its original owner, where that is on the taker's
 * side. It goes back to that owner, except that the taker keeps it while the owner's capital is in enemy hands.
 */
export function recipientOf<Power extends string>(
  now: BaseSituation,
  place: string,
  taker: Power,
  rightful: Power | null,
): Power {
  const goesBack = rightful !== null && (now.capitalOf(rightful) === place || !now.hasLostCapital(rightful));
  return goesBack ? rightful : taker;
}
