/** Q14: a turn with no battle, whose two steps come in one mail. */

import type { Dice, LaterPart, OrderLine, Resolution, Verdict } from '../../../kit/index.ts';
import { NO_DICE } from '../../axis-allies/index.ts';
import type { Position } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import { Choices } from '../rules/choices.ts';
import type { Event } from '../rules/events.ts';
import type { Order } from '../rules/order.ts';
import { resolveStep } from '../rules/resolve.ts';
import { unrestOf } from '../rules/turn/quiet.ts';
import { check, planStep } from './check.ts';

type Lines = readonly OrderLine<Order>[];

export interface Halves {
  readonly combat: Lines;
  /** The number of the `noncombat` line. */
  readonly line: number;
  readonly noncombat: Lines;
}

/** Nothing where the orders are those of one step. */
export function halvesOf(before: Situation, orders: Lines): Halves | undefined {
  const at = orders.findIndex(({ order }) => order.verb === 'noncombat');
  const parting = orders[at];
  if (!parting || !before.isCombatStep || before.position.question) return undefined;
  return { combat: orders.slice(0, at), line: parting.number, noncombat: orders.slice(at + 1) };
}

/**
 * Where a combat move leaves things for the noncombat move. One that can't be resolved here leaves its purchases and
 * declarations, which is enough to read the lines below it by.
 */
export function halfway(before: Situation, combat: Lines): LaterPart<Position> {
  const planned = planStep(before, combat);
  const { plan, refusals } = planned;
  const isBarred = unrestOf(plan) !== undefined;
  if (isBarred || refusals.length > 0) return { position: { ...plan.board.finished, phase: 'noncombat' }, isBarred };
  // Of the standing orders only a muster could bite, and no order of the mover's depends on that.
  return { position: resolveStep(planned, new Choices(before.world), NO_DICE).position, isBarred };
}

/** The second half is judged only once the first is sound, since its faults might be only the first's. */
export function checkQuietTurn(before: Situation, { combat, line, noncombat }: Halves): Verdict {
  const first = check(before, combat);
  const unrest = unrestOf(planStep(before, combat).plan);
  const refusals = [...first.refusals, ...(unrest ? [{ line, ...unrest }] : [])];
  if (refusals.length > 0) return { refusals, warnings: [] };
  const second = check(new Situation(before.world, halfway(before, combat).position), noncombat);
  return second.refusals.length > 0 ? second : { refusals, warnings: [...first.warnings, ...second.warnings] };
}

export function resolveQuietTurn(
  before: Situation,
  halves: Halves,
  choices: Choices,
  dice: Dice,
): Resolution<Position, Event> {
  const first = resolveStep(planStep(before, halves.combat), choices, dice);
  const second = resolveStep(planStep(new Situation(before.world, first.position), halves.noncombat), choices, dice);
  const parting: Event = { kind: 'order', line: halves.line, verb: 'noncombat', place: null };
  // What the combat move took is no doing of a line that goes there afterwards.
  const later = second.events.map((event) => (event.kind === 'order' ? { ...event, place: null } : event));
  return { position: second.position, events: [...first.events, parting, ...later] };
}
