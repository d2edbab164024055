/** How a game goes on from a `revision` entry. The referee and the verifier both work it out here. */

import { z } from 'zod';
import type { Rules, Seat } from '../kit/contract.ts';
import { withStandingOrders } from '../kit/submission/judge.ts';
import { type Entry, type EntryOf, hashJson, lineOf, opens } from './chain.ts';

export const standingOrdersSchema = z.record(z.string(), z.array(z.string()));
export type StandingOrders = Readonly<Record<Seat, readonly string[]>>;

/** Whether the entry gives the game a position, to which a rollback can return. */
export function setsPosition({ type }: Entry): boolean {
  return type === 'created' || type === 'resolution' || type === 'edit';
}

/** The hash of the position that an entry set; or nothing while that is withheld. */
export function positionHashOf({ type, parts }: Entry): unknown {
  const value = parts.position?.value;
  return type === 'resolution' || value === undefined ? value : hashJson(value);
}

/** The position as these rules read it, with the public declarations made since it was set. `earlier` ends at the move. */
export function carriedPosition(rules: Rules, carried: unknown, earlier: readonly Entry[]): unknown {
  const since = earlier.slice(earlier.findLastIndex((entry) => setsPosition(entry) || entry.type === 'rollback'));
  const declarations = since.filter((entry) => entry.type === 'standing').filter((entry) => opens(entry, 'line'));
  return rules.withoutStandingOrders(withStandingEntries(rules, rules.readPosition(carried), declarations));
}

export function withStandingEntries(rules: Rules, before: unknown, entries: readonly EntryOf<'standing'>[]): unknown {
  let position = before;
  for (const entry of entries) position = withStandingOrders(rules, position, entry.fields.seat, [lineOf(entry) ?? '']);
  return position;
}

/** Of the seats that have any, apart from the `ignored` ones. */
export function standingOrdersIn(rules: Rules, position: unknown, ignored: readonly string[] = []): StandingOrders {
  const ordersOf = (seat: Seat): string[] =>
    rules.standingOrders(position, seat).filter((text) => !ignored.includes(text));
  const bySeat = rules.seats.map((seat) => [seat, ordersOf(seat)] as const);
  return Object.fromEntries(bySeat.filter(([, orders]) => orders.length > 0));
}

export function withAllStandingOrders(rules: Rules, before: unknown, orders: StandingOrders): unknown {
  let position = before;
  for (const seat of rules.seats) position = withStandingOrders(rules, position, seat, orders[seat] ?? []);
  return position;
}

/** The revision that a game is at, once these entries are written. Nothing if there are none. */
export function revisionAfter(entries: readonly Entry[]): number | undefined {
  return entries.flatMap(({ fields }) => ('revision' in fields ? fields.revision : [])).at(-1);
}
