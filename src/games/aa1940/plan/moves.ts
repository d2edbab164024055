/** `move` and `raid`. What depends on the other lines is judged in whole-step.ts. */

import { phrase } from '../../../base/phrase.ts';
import type { Result } from '../../../base/result.ts';
import { minus, sizeOf } from '../../../kit/board/counts.ts';
import { forceOfPieces, groupBy, ofType, type Piece, without } from '../board/piece.ts';
import { type Force, isAircraft, isLand, isLightAircraft, LAND, type Unit } from '../board/units.ts';
import { targetName, troops } from '../board/words.ts';
import type { Move, Raid } from '../orders/order.ts';
import { type Bar, barred, enforce, refuse } from '../shared/refusal.ts';
import { placeName, unitName } from '../shared/report-parts.ts';
import type { Route } from '../shared/routes.ts';
import type { Plan } from './plan.ts';
import { draw, isFree, type Test } from './stock.ts';

export function planMove(plan: Plan, line: number, order: Move | Raid): void {
  if (order.verb === 'raid') checkTarget(plan, order);
  const { from, to, via, units } = order;
  const free = candidates(plan, order);
  const ways = new Map<string, Result<Route, Bar>>();
  const wayOf = ({ unit, range }: Piece): Result<Route, Bar> => {
    const key = `${unit} ${range}`;
    const way = ways.get(key) ?? plan.terrain.route(unit, range, from, to, via);
    ways.set(key, way);
    return way;
  };
  const test: Test = (piece) => {
    const way = wayOf(piece);
    if (!way.ok) return way.error;
    const halt = piece.hasMoved ? plan.terrain.passageBar(piece.unit, from) : undefined;
    return (
      halt ?? (order.verb === 'raid' ? raiderBar(piece.unit, order) : undefined) ?? endBar(plan, piece.unit, way.value)
    );
  };
  const drawn = draw(plan, from, free, units, test);
  enterAsFriends(plan, to, drawn);

  const routed = drawn.flatMap((piece) => {
    const way = wayOf(piece);
    return way.ok ? [{ piece, route: way.value }] : [];
  });
  for (const group of groupBy(routed, ({ route }) => route.join()).values()) {
    plan.send(
      line,
      group[0]?.route ?? [],
      group.map(({ piece }) => piece),
    );
  }
  if (order.verb === 'raid') for (const piece of drawn) piece.raids = order.target;
}

/** N2, N4: troops that end a noncombat move in a neutral of their side claim it. AA guns may only follow them. */
export function enterAsFriends(plan: Plan, id: string, pieces: readonly Piece[]): void {
  const { neutral, attacked } = plan.board.at(id);
  if (!neutral || plan.board.isCombatStep) return;
  const troopers = pieces.filter((piece) => isLand(piece.unit));
  if (troopers.some((piece) => piece.unit !== 'aa-gun')) plan.claimed.add(id);
  else if (troopers.length > 0 && !attacked && !plan.claimed.has(id))
    enforce(barred('aa1940.guns-claim-nothing', id, 'N2'));
}

function candidates(plan: Plan, order: Move | Raid): Piece[] {
  const free = plan.pieces.own(order.from).filter(isFree);
  if (order.verb === 'raid' || !order.cargo) return free;
  const { cargo, units, from } = order;
  const asked = units === 'all' ? 'all' : units.find((request) => request.unit === 'transport')?.count;
  if (!asked) refuse(phrase('aa1940.with-needs-transport'), 'M11');
  const transports = ofType(free, 'transport');
  const laden = carrying(transports, cargo, asked === 'all' ? 1 : asked);
  if (!laden) refuse(phrase('aa1940.no-such-cargo', { place: placeName(from), force: troops(cargo) }), 'M11');
  return [...without(free, transports), ...laden];
}

/** The transports whose whole cargo is this; or else so many that together carry just this. */
function carrying(transports: readonly Piece[], cargo: Force, count: number): Piece[] | undefined {
  const fitsIn = (wanted: Force, transport: Piece): boolean =>
    LAND.every((unit) => ofType(transport.cargo, unit).length <= (wanted[unit] ?? 0));
  const alike = transports.filter((transport) => fitsIn(cargo, transport) && transport.cargo.length === sizeOf(cargo));
  if (alike.length >= count) return alike;
  const together: Piece[] = [];
  let wanted = cargo;
  for (const transport of transports.toSorted((a, b) => bulk(b.cargo) - bulk(a.cargo))) {
    if (together.length === count || !fitsIn(wanted, transport)) continue;
    together.push(transport);
    wanted = minus(wanted, forceOfPieces(transport.cargo));
  }
  return together.length === count && sizeOf(wanted) === 0 ? together : undefined;
}

/** How hard a cargo is to come by: infantry rides with anything, and each other unit needs a transport of its own. */
export function bulk(cargo: readonly Piece[]): number {
  return cargo.reduce((sum, piece) => sum + (piece.unit === 'infantry' ? 1 : 3), 0);
}

/** M1, M2, K3 */
function endBar({ board, terrain, world }: Plan, unit: Unit, route: Route): Bar | undefined {
  const to = route.at(-1) as string;
  if (!board.isCombatStep) {
    if (!isAircraft(unit)) return undefined;
    if (world.isSea(to)) return isLightAircraft(unit) ? undefined : barred('aa1940.bomber-at-sea', to, 'K3');
    return board.hasBeenFriendly(to) ? undefined : barred('aa1940.no-landing-there', to, 'K3');
  }
  if (unit === 'aa-gun') return { reason: phrase('aa1940.guns-never-attack'), rule: 'M2' };
  if (world.isSea(to)) return undefined;
  if (board.isHostile(to)) return terrain.bystanderBar(to);
  const hasBlitzed = isLand(unit) && route.slice(1).some((id) => board.isHostile(id));
  return hasBlitzed ? undefined : barred('aa1940.no-attack-there', to, 'M1');
}

/** R1. A line of escorts alone bombs nothing, so it needs no target. */
function checkTarget({ board }: Plan, { units, to, target }: Raid): void {
  const isEscort = units !== 'all' && units.every(({ unit }) => unit === 'fighter');
  if (!isEscort && !board.facilityIn(to, target))
    refuse(phrase('aa1940.no-facility', { place: placeName(to), target: targetName(target) }), 'R1');
}

function raiderBar(unit: Unit, { target }: Raid): Bar | undefined {
  if (!isAircraft(unit)) return { reason: phrase('aa1940.only-aircraft-raid', { unit: unitName(unit) }), rule: 'R1' };
  return unit === 'tactical-bomber' && target === 'factory'
    ? { reason: phrase('aa1940.bases-only'), rule: 'R1' }
    : undefined;
}
