/** A move that is written a space to a line is one move. */

import { type AnyOrder, type Force, type OrderLine, type Route, sum } from '../../../kit/index.ts';
import { routeVia } from '../world/chart.ts';
import type { Itinerary } from './places.ts';
import type { Selection, UnitRequest } from './units.ts';

interface Move extends Itinerary {
  readonly verb: 'move';
  readonly units: readonly UnitRequest[];
}

/** What a game knows of the way. */
export interface Ground<Unit extends string> {
  /** The mover's free units, before any move. */
  forceIn(place: string): Force;
  /** The route of a line that names none. */
  routeOf(unit: Unit, from: string, to: string): Route | undefined;
  /** Whether a unit that is on its way could take a second step. */
  mayGoOn(unit: Unit): boolean;
}

/**
 * Where a line asks for units that can only be those which an earlier line brought, they make both steps as one move.
 * It stands where the first step did, under the second's number. Units that began in a place always go first.
 */
export function joinSteps<Order extends AnyOrder, Unit extends string>(
  lines: readonly OrderLine<Order>[],
  ground: Ground<Unit>,
): OrderLine<Order>[] {
  const joined: OrderLine<Order>[] = [];
  const goals = new Set<string>();
  for (const line of lines) {
    const { order } = line;
    const rest = isMove(order) && goals.has(order.from) ? withoutOnward(joined, { ...line, order }, ground) : line;
    if (rest) joined.push(rest);
    if (isMove(order)) goals.add(order.to);
  }
  return joined;
}

type MoveLine<Order> = OrderLine<Order & Move>;

/** Lengthens the earlier moves that this line carries on, and gives what is left of it. */
function withoutOnward<Order extends AnyOrder, Unit extends string>(
  earlier: OrderLine<Order>[],
  line: MoveLine<Order>,
  ground: Ground<Unit>,
): OrderLine<Order> | undefined {
  let left: MoveLine<Order> | undefined = line;
  for (const { unit, count, state } of line.order.units) {
    if (count === 'all' || state || !ground.mayGoOn(unit as Unit)) continue;
    const lacking = count - freshIn(earlier, ground.forceIn(line.order.from), line.order.from, unit);
    for (const [first, share] of sharesOf(earlier, line.order.from, unit, lacking)) {
      const via = wayThrough(first.order, line.order, unit as Unit, ground);
      if (!via || !left) continue;
      const whole = { ...line, order: { ...line.order, units: [{ unit, count: share }], from: first.order.from, via } };
      const stopping = less(first, unit, share);
      earlier.splice(earlier.indexOf(first), 1, ...(stopping ? [stopping] : []), whole);
      left = less(left, unit, share);
    }
  }
  return left;
}

/** How many of the units that began in a place no earlier line has claimed. */
function freshIn(earlier: readonly OrderLine<AnyOrder>[], held: Force, place: string, unit: string): number {
  const claims = earlier.flatMap(({ order }) => claimsOf(order)).filter(({ from }) => from === place);
  const taken = sum(claims.map(({ units }) => (units === 'all' ? Infinity : countIn(units, unit))));
  return Math.max(0, (held[unit] ?? 0) + (held[`damaged-${unit}`] ?? 0) - taken);
}

interface Claim {
  readonly units?: Selection;
  readonly from?: string;
  readonly place?: string;
  readonly pickups?: readonly Claim[];
  readonly but?: Selection;
}

/** An "all but" leaves some, so nothing is assumed of it. */
function claimsOf(order: AnyOrder & Claim): { units: Selection; from?: string }[] {
  const claims = order.pickups ?? [order];
  return claims.flatMap(({ units, from, place, but }) => (units && !but ? [{ units, from: from ?? place }] : []));
}

/** The earlier lines that bring the lacking units, each with its share. Nothing, if it could be these or those. */
function sharesOf<Order extends AnyOrder>(
  earlier: readonly OrderLine<Order>[],
  place: string,
  unit: string,
  lacking: number,
): [MoveLine<Order>, number][] {
  const brings = ({ order }: MoveLine<Order>): number => (order.to === place ? countIn(order.units, unit) : 0);
  const bringers = earlier
    .filter((line): line is MoveLine<Order> => isMove(line.order))
    .filter((line) => brings(line) > 0);
  const brought = sum(bringers.map(brings));
  if (lacking <= 0 || lacking > brought || brought === Infinity) return [];
  if (bringers.length === 1) return bringers.map((line) => [line, lacking]);
  return lacking === brought ? bringers.map((line) => [line, brings(line)]) : [];
}

function wayThrough<Unit extends string>(
  first: Move,
  second: Move,
  unit: Unit,
  ground: Ground<Unit>,
): Route | undefined {
  const [there, onward] = [first, second].map(({ from, via, to }) =>
    via ? routeVia(from, via, to) : ground.routeOf(unit, from, to),
  );
  return there && onward && [...there.slice(1), ...onward.slice(1, -1)];
}

function less<Order>(line: MoveLine<Order>, unit: string, share: number): MoveLine<Order> | undefined {
  const count = countIn(line.order.units, unit) - share;
  const units = [...line.order.units.filter((each) => each.unit !== unit), ...(count > 0 ? [{ unit, count }] : [])];
  return units.length > 0 ? { ...line, order: { ...line.order, units } } : undefined;
}

function countIn(units: readonly UnitRequest[], unit: string): number {
  return sum(units.filter((each) => each.unit === unit).map(({ count }) => (count === 'all' ? Infinity : count)));
}

/** With a list of units, and no choice among them. */
function isMove<Order extends AnyOrder>(order: Order & Claim & { readonly cargo?: Force }): order is Order & Move {
  return (
    order.verb === 'move' &&
    order.units !== 'all' &&
    !order.but &&
    !order.cargo &&
    !order.units?.some(({ state }) => state)
  );
}
