/** Where the units that a draft leaves free could go, for the verbs' offers. */

import { distinct, endOf, groupBy, once, oncePer, type Route, spreadCosts } from '../../../kit/index.ts';
import { type Party as AnyParty, transportKinds, type Way } from '../../axis-allies/index.ts';
import { ofType, type Piece } from '../rules/piece.ts';
import { freeDecks } from '../rules/plan/carriers.ts';
import { allCrossings, barToCrossing, type Crossing, callingAt, quayOn } from '../rules/plan/crossings.ts';
import { endRefusal } from '../rules/plan/moves.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { isBeach, mayBoard } from '../rules/plan/transports.ts';
import { barTo } from '../rules/politics/frontiers.ts';
import { mooringRefusal } from '../rules/politics/waters.ts';
import { isAircraft, isArmy, isLightAircraft, isShip, SHIPS, type Unit } from '../world/pieces.ts';
import type { Offering } from './vocabulary.ts';

type Party = AnyParty<Unit>;

/** Like pieces go by the one that has most range left. */
export function partiesOf(pieces: readonly Piece[], waysOf: (piece: Piece) => readonly Way[]): Party[] {
  return [...groupBy(pieces, ({ unit }) => unit)].flatMap(([unit, alike]) => {
    const ways = waysOf(alike.reduce((best, piece) => (piece.range > best.range ? piece : best)));
    const loaded = alike.filter(({ load }) => load > 0).length;
    const kinds =
      unit === 'transport' || unit === 'carrier'
        ? transportKinds(loaded, alike.length - loaded)
        : [{ count: alike.length }];
    return kinds.map((kind) => ({ ...kind, unit, ways }));
  });
}

/** The troops in a territory that may board a transport. They all have the same ways. */
export function passengersIn(plan: Plan, place: string, waysOf: () => readonly Way[]): Party[] {
  const troops = plan.world.zonesBy(place).length > 0 ? plan.freeIn(place) : [];
  return partiesOf(
    troops.filter(({ unit }) => mayBoard(plan, unit)),
    once(waysOf),
  );
}

/** The troops of one territory that a `ship` could take, calling at the `earlier` ones too. */
export function shippersIn(plan: Plan, from: string, earlier: readonly string[] = []): Party[] {
  const quays = [...earlier, from];
  const waysOf = ({ route, transports }: Crossing): Way[] => {
    const last = endOf(route);
    const beaches = plan.world.territoriesBy(last).filter((id) => !quays.includes(id) && isBeach(plan, last, id));
    // M12: in a combat move, cargo can't stay aboard. Troops of several places that are to stay aboard use `load`.
    const goals = plan.board.isCombatStep || earlier.length > 0 ? beaches : [...beaches, last];
    return goals.map((to) => ({ to, via: route, most: 2 * transports - earlier.length }));
  };
  return passengersIn(plan, from, () => callingAt(plan, openCrossings(plan), quays).flatMap(waysOf));
}

/** The plan that offers are cut from never changes, so what is found of it can be kept. */
const openCrossings = oncePer((plan: Plan): Crossing[] =>
  allCrossings(plan).filter(({ route }) => !barToCrossing(plan, route)),
);

/** The territories whose troops could walk into this one or be shipped to its coast, were it open to them. */
export function postsNear(plan: Plan, place: string): string[] {
  const { world } = plan;
  const arriving = openCrossings(plan).filter(({ route }) => world.touches(endOf(route), place));
  const coasts = distinct(arriving.flatMap(({ route }) => route)).flatMap((zone) => world.territoriesBy(zone));
  return world.inMapOrder(distinct([...world.territoriesBy(place), ...coasts])).filter((id) => hasTroops(plan, id));
}

function hasTroops(plan: Plan, id: string): boolean {
  return plan.freeIn(id).some(({ unit }) => isArmy(unit));
}

export function moversOf(plan: Plan, { draft }: Offering, pieces: readonly Piece[]): Party[] {
  const looksAhead = draft.every(({ order }) => order.verb === 'declare');
  const blitzes = once(() => blitzesOf(plan, pieces));
  return partiesOf(pieces, (piece) => {
    const mayEnd = (route: Route): boolean => mayEndSo(plan, piece, route, looksAhead);
    const plain = routesOf(plan, piece).filter(mayEnd);
    // Aircraft may keep a blitz company, so that one line takes them all.
    const named = blitzes().filter((route) => plan.terrain.checked(piece.unit, piece.range, route).ok && mayEnd(route));
    const decks = (to: string): number | undefined =>
      isAircraft(piece.unit) && plan.world.isSea(to) && !plan.board.isCombatStep ? freeDecks(plan, to) : undefined;
    return [
      ...plain.map(endOf).map((to) => ({ to, most: decks(to) })),
      ...named.map((route) => ({ to: endOf(route), via: route.slice(1, -1) })),
    ];
  });
}

/** The shortest to each space in range. */
export function routesOf({ terrain }: Plan, { unit, place, range, hasMoved }: Piece): Route[] {
  if (hasMoved && terrain.passageRefusal(unit, place)) return [];
  return [...terrain.reach(unit, place, range).values()].slice(1);
}

/** M3: the routes through an empty hostile territory. Each needs a tank. */
function blitzesOf({ world, board, terrain }: Plan, pieces: readonly Piece[]): Route[] {
  const [tank] = ofType(pieces, 'tank');
  if (!tank || !board.isCombatStep) return [];
  const gaps = world.territoriesBy(tank.place).filter((id) => board.isHostile(id));
  const routes = gaps.flatMap((gap) => world.territoriesBy(gap).map((to) => [tank.place, gap, to]));
  return routes.filter((route) => terrain.checked('tank', tank.range, route).ok);
}

/** A page with no server has only the first offers and those after a declaration, so those let escorts sail to where a landing could be. */
function mayEndSo(plan: Plan, piece: Piece, route: Route, looksAhead: boolean): boolean {
  const { world, board } = plan;
  const { unit } = piece;
  const to = endOf(route);
  if (endRefusal(plan, unit, route) || mooringRefusal(board, unit, to)) return false;
  if (!board.isCombatStep) return mayRestIn(plan, unit, to);
  if (isAircraft(unit) && !getsHome(plan, piece, route)) return false;
  if (!world.isSea(to)) return true;
  if (board.isHostile(to)) return world.figures(unit).attack > 0 || looksAhead || plan.attackersIn(to).length > 0;
  if (board.enemyHas(to, SHIPS) || plan.isLandingZone(to) || (isShip(unit) && board.isHostile(piece.start)))
    return true;
  if (unit === 'transport') return piece.cargo.length > 0 && hasBeach(plan, to);
  return looksAhead && landingZones(plan).has(to);
}

/** K3, N2 */
function mayRestIn(plan: Plan, unit: Unit, id: string): boolean {
  const { neutral, attacked } = plan.board.at(id);
  if (isAircraft(unit)) return plan.world.isSea(id) ? freeDecks(plan, id) > 0 : !plan.claimed.has(id);
  return unit !== 'aa-gun' || !neutral || attacked === true || plan.claimed.has(id);
}

function hasBeach(plan: Plan, zone: string): boolean {
  return plan.world.territoriesBy(zone).some((id) => isBeach(plan, zone, id));
}

/** The zones from which the mover's transports could put troops ashore. */
const landingZones = oncePer((plan: Plan): Set<string> => {
  const { board, terrain } = plan;
  const posts = board.spacesWhere(({ units }) => units[plan.mover]);
  const quays = posts.filter((id) => hasTroops(plan, id));
  const fetching = openCrossings(plan).flatMap(({ route }) =>
    quays.some((quay) => quayOn(plan, route, quay)) ? endOf(route) : [],
  );
  const laden = posts.flatMap((id) => plan.freeIn(id).filter(({ cargo }) => cargo.length > 0));
  const sailing = laden.flatMap(({ place, range }) => [...terrain.reach('transport', place, range).keys()]);
  return new Set([...fetching, ...sailing].filter((zone) => hasBeach(plan, zone)));
});

/** M8, for one aircraft alone. The check counts the places on the decks. */
export function getsHome(plan: Plan, { unit, range }: Piece, route: Route): boolean {
  const { toLand, toDeck } = homeDistances(plan);
  const left = range - (route.length - 1);
  const isNear = (distances: ReadonlyMap<string, number>): boolean => (distances.get(endOf(route)) ?? Infinity) <= left;
  return isNear(toLand) || (isLightAircraft(unit) && isNear(toDeck));
}

const homeDistances = oncePer((plan: Plan): Record<'toLand' | 'toDeck', Map<string, number>> => {
  const { world, board, terrain, pieces } = plan;
  const spread = (homes: readonly string[]): Map<string, number> =>
    spreadCosts(
      homes.map((id) => [id, 0]),
      (id) => (barTo(board, id) || terrain.passageRefusal('fighter', id) ? [] : world.space(id).neighbours),
    );
  const fleets = board.spacesWhere(({ units }) => Object.values(units).some((force) => force?.carrier));
  const carriers = [...new Set([...fleets, ...plan.travellers.map(({ place }) => place)])].flatMap((id) =>
    ofType(pieces.friendly(id), 'carrier'),
  );
  const roving = carriers.flatMap(({ place, range, hasMoved }) => [
    ...terrain.reach('carrier', place, hasMoved ? 0 : range).keys(),
  ]);
  const yards = board
    .factories(plan.economies.filter((each) => board.boughtBy(each)?.carrier))
    .flatMap((id) => world.zonesBy(id));
  const fields = world.territories.map(({ id }) => id).filter((id) => board.hasBeenFriendly(id));
  return { toLand: spread(fields), toDeck: spread([...roving, ...yards]) };
});
