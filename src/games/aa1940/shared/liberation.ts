export interface Capitals<Power extends string> {
  capitalOf(power: Power): string | null;
  hasLostCapital(power: Power): boolean;
}

/**
 * Who gets a territory that is taken from the enemy. `rightful` is its original owner, where that is on the taker's
 * side. It goes back to that owner, except that the taker keeps it while the owner's capital is in enemy hands.
 */
export function recipientOf<Power extends string>(
  now: Capitals<Power>,
  place: string,
  taker: Power,
  rightful: Power | null,
): Power {
  const goesBack = rightful !== null && (now.capitalOf(rightful) === place || !now.hasLostCapital(rightful));
  return goesBack ? rightful : taker;
}
