import { isDeepStrictEqual } from 'node:util';
import type { Dice } from '../../../dice/dice.ts';
import type { Resolution, Rules, Seat, Submissions } from '../../../kit/contract.ts';
import { withStandingOrders } from '../../../kit/submission/judge.ts';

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
export function standingOrdersUsed(rules: Rules, resolved: Resolved): StandingOrder[] {
  const { before, submissions, resolution, newDice } = resolved;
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

  return withoutNeedless(inForce, inForce, suffice);
}

/** Tries to do without the suspects all at once, then half by half: of hundreds of orders, a turn uses few. */
function withoutNeedless(
  orders: StandingOrder[],
  suspects: readonly StandingOrder[],
  suffice: (orders: readonly StandingOrder[]) => boolean,
): StandingOrder[] {
  const others = orders.filter((order) => !suspects.includes(order));
  if (suffice(others)) return others;
  if (suspects.length === 1) return orders;
  const half = Math.ceil(suspects.length / 2);
  return withoutNeedless(withoutNeedless(orders, suspects.slice(0, half), suffice), suspects.slice(half), suffice);
}

/** A verifier checks the orders too, so a standing order that only makes them lawful counts as used. */
function areLawful(rules: Rules, position: unknown, submissions: Submissions<unknown>): boolean {
  return Object.entries(submissions).every(
    ([seat, orders]) => orders.length === 0 || rules.check(position, seat, orders).refusals.length === 0,
  );
}
