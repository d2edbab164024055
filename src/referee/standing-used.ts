import { isDeepStrictEqual } from 'node:util';
import type { Dice } from '../dice/dice.ts';
import type { Resolution, Rules, Seat, Submissions } from '../rules/contract.ts';
import { withStandingOrders } from '../rules/submission.ts';

export interface StandingOrder {
  readonly seat: Seat;
  readonly text: string;
}

export interface Resolved {
  readonly before: unknown;
  readonly submissions: Submissions<unknown>;
  readonly resolution: Resolution<unknown, unknown>;
  /** Gives the same dice afresh each time. */
  readonly newDice: () => Dice;
}

/**
 * The standing orders that a resolution can't do without, found by resolving again with fewer.
 * Only these are opened, so a verifier can replay the turn while every other stays secret.
 */
export function standingOrdersUsed(
  rules: Rules,
  { before, submissions, resolution, newDice }: Resolved,
): StandingOrder[] {
  const inForce = rules.seats.flatMap((seat) => rules.standingOrders(before, seat).map((text) => ({ seat, text })));
  if (inForce.length === 0) return [];
  const bare = rules.withoutStandingOrders(before);
  const expected = [rules.withoutStandingOrders(resolution.position), resolution.events];

  const suffice = (orders: readonly StandingOrder[]): boolean => {
    let position = bare;
    for (const { seat, text } of orders) position = withStandingOrders(rules, position, seat, [text]);
    if (!areLawful(rules, position, submissions)) return false;
    const again = rules.resolve(position, submissions, newDice());
    return isDeepStrictEqual([rules.withoutStandingOrders(again.position), again.events], expected);
  };

  if (suffice([])) return [];
  let used = inForce;
  for (const order of inForce) {
    const fewer = used.filter((other) => other !== order);
    if (fewer.length > 0 && suffice(fewer)) used = fewer;
  }
  return used;
}

/** A verifier checks the orders too, so a standing order that only makes them lawful counts as used. */
function areLawful(rules: Rules, position: unknown, submissions: Submissions<unknown>): boolean {
  return Object.entries(submissions).every(
    ([seat, orders]) => orders.length === 0 || rules.check(position, seat, orders).refusals.length === 0,
  );
}
