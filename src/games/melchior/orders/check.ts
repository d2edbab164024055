/** Carries orders out: for a turn, and for `check`, which tries a nation's alone, on what it knows, with no real dice. */

import type { OrderLine, Remark, Submissions, Verdict } from '../../../kit/index.ts';
import { byKey, Dice, leftUnchecked, MOST_FAULTS, refusalOf } from '../../../kit/index.ts';
import type { Draft } from '../position/draft.ts';
import type { Situation } from '../position/situation.ts';
import { unitsAfloat } from '../rules/capacity.ts';
import type { Setback } from '../rules/events.ts';
import type { Lines, Order } from '../rules/order.ts';
import { fightClashes } from '../rules/turn/occupation.ts';
import { type Action, Turn } from '../rules/turn/turn.ts';
import { Itinerary } from './itinerary.ts';
import { VERBS } from './verbs/index.ts';
import { warningsFor } from './warnings.ts';

/** T3. Standing orders are in the position before the turn starts. */
const EARLY_VERBS: readonly Order['verb'][] = ['peace', 'ally', 'transit', 'war', 'break'];

export function carryOut(turn: Turn, nation: string, order: Order, line = 0): Setback | undefined {
  const action: Action = { turn, nation };
  const found = refusalOf(() => VERBS.check(action, order, line));
  if (!found) return undefined;
  const setback = { rule: found.rules[0] as string, reason: found.reason };
  return action.haltedAt === undefined ? setback : { ...setback, haltedAt: action.haltedAt };
}

/** Carries out these nations' orders, up to the end of the turn. */
export function act(turn: Turn, nations: readonly string[], submissions: Submissions<Order>): void {
  turn.orders = byKey(nations, (nation) => filledIn(turn, nation, submissions[nation] ?? []));
  const perform = (nation: string, isNow: (verb: Order['verb']) => boolean): void => {
    for (const { number: line, order } of turn.orders[nation] ?? []) {
      if (isNow(order.verb)) turn.record({ type: 'fate', nation, line, setback: carryOut(turn, nation, order, line) });
    }
  };
  for (const early of EARLY_VERBS) {
    for (const nation of nations) perform(nation, (verb) => verb === early);
  }
  fightClashes(turn, nations);
  for (const nation of nations) {
    turn.use(nation, 'transport', unitsAfloat(turn, nation));
    perform(nation, (verb) => !EARLY_VERBS.includes(verb));
  }
}

function follow(itinerary: Itinerary, { number, order }: OrderLine<Order>): Order {
  itinerary.line = number;
  VERBS.get(order.verb).plan?.(itinerary, order);
  return itinerary.whole.get(order) ?? order;
}

function filledIn(situation: Situation, nation: string, lines: Lines): Lines {
  const itinerary = new Itinerary(situation, nation);
  return lines.map((line) => ({ ...line, order: follow(itinerary, line) }));
}

/** Where the lines would leave the armies. */
export function itineraryOf(situation: Situation, nation: string, lines: Lines): Itinerary {
  const itinerary = new Itinerary(situation, nation);
  for (const line of lines) follow(itinerary, line);
  return itinerary;
}

function faultsIn(situation: Situation, nation: string, lines: Lines): Remark[] {
  const itinerary = new Itinerary(situation, nation);
  for (const line of lines) {
    if (itinerary.refusals.length >= MOST_FAULTS) return [...itinerary.refusals, leftUnchecked(line.number)];
    follow(itinerary, line);
  }
  itinerary.finish();
  return itinerary.refusals;
}

/** Takes the draft over. */
export function trialOn({ world, position }: Draft): Turn {
  return new Turn(world, position, new Dice(() => 1), true);
}

export function tryOrders(draft: Draft, seat: string, lines: Lines): Turn {
  const turn = trialOn(draft);
  act(turn, [seat], { [seat]: lines });
  return turn;
}

export function check(known: Draft, seat: string, lines: Lines): Verdict {
  const refusals = faultsIn(known, seat, lines);
  return { refusals, warnings: refusals.length > 0 ? [] : warningsFor(tryOrders(known, seat, lines), seat, lines) };
}
