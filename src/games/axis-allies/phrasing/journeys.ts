/** Settles the places that a line shortens or leaves out. Where two would do, it is refused. */

import { distinct, groupBy, placeName, refuse, sum } from '../../../kit/index.ts';
import type { Itinerary } from '../orders/places.ts';
import type { Clause } from './clause.ts';
import type { Above, Dialect } from './dialect.ts';
import { countIn, forceIn, isWithin, kindsBrought, kindsIn } from './holdings.ts';
import type { Leg } from './legs.ts';
import type { Troops } from './troops.ts';
import type { Term } from './words.ts';

export interface Journey extends Itinerary {
  readonly troops: Troops;
}

export interface Setting {
  readonly clause: Clause;
  readonly dialect: Dialect;
  readonly above: Above;
}

/** From one shore to another, over three zones. */
const LONGEST_CROSSING = 5;

export function journeysOf(leg: Leg, setting: Setting): Journey[] {
  const journeys = (leg.sources.length > 0 ? leg.sources : [undefined]).map((source) => settled(leg, source, setting));
  const isCounted = leg.troops.wanted.some(({ count }) => count !== 'all');
  if (journeys.length === 1 || setting.clause.isEach) return journeys;
  if (leg.troops.but.length > 0) refuseSplit(journeys);
  return isCounted ? emptying(journeys, setting.dialect) : journeys;
}

function settled({ troops, goal, via }: Leg, source: Term | undefined, setting: Setting): Journey {
  const goals = goal?.places ?? impliedGoals(source, setting);
  const sources = source?.places ?? impliedSources(troops, setting);
  const pairs = sources.flatMap((from) => goals.map((to) => ({ from, to })));
  const isPlain = source !== undefined && pairs.length === 1;
  const [pair, ...others] = isPlain ? pairs : pairs.filter(feasibility(troops, setting));
  if (pair && others.length === 0)
    return { troops, ...pair, via: via.length > 0 ? via.map((term) => waypoint(term, pair, setting)) : undefined };

  const rivals = pair ? [pair, ...others] : pairs;
  const [froms, tos] = [distinct(rivals.map(({ from }) => from)), distinct(rivals.map(({ to }) => to))];
  if (goal && tos.length > 1) refuseAmbiguous(goal, tos);
  if (source && froms.length > 1) refuseAmbiguous(source, froms);
  if (pair && !source && froms.length > 1) refuse('axis-allies.which-source', { places: froms.map(placeName) });
  return refuse('axis-allies.half-a-journey', {});
}

export function refuseAmbiguous({ typed }: Term, places: readonly string[]): never {
  return refuse('orders.ambiguous', { word: typed, meanings: places.map(placeName) });
}

/** "3 inf to Germany" and "reinforce Germany with 3 inf" may as well be a placement, so they imply nothing. */
function impliedSources(troops: Troops, { clause: { deed }, dialect, above }: Setting): string[] {
  const { situation, seat, kinds, isAloft } = dialect;
  // "I'll take Paris with my tanks" may be only a boast.
  const isCounted = troops.wanted.length > 0 && troops.wanted.every(({ count }) => count !== 'all');
  if (deed === undefined || deed === 'reinforce' || !(isCounted || deed === 'unload' || deed === 'land')) return [];
  const manned = situation.spacesWhere(({ units, cargo }) => units[seat] ?? cargo.length > 0);
  const spaces = distinct([...manned, ...above().flatMap(({ to, zone }) => to ?? zone ?? [])]);
  if (deed === 'unload') return spaces.filter((id) => situation.world.isSea(id));
  const areAircraft = troops.wanted.every(({ unit = '', group }) => group === 'air' || kinds.air.includes(unit));
  return deed === 'land' && areAircraft && isAloft ? spaces.filter(isAloft) : spaces;
}

/** A load goes onto the transports off its coast. Other troops join the attack that the lines above are about. */
function impliedGoals(source: Term | undefined, { clause: { deed }, dialect, above }: Setting): string[] {
  const { situation } = dialect;
  if (deed === 'load') {
    const hasTransport = (zone: string): boolean =>
      countIn(forceIn(zone, dialect), 'transport') > 0 || above().some(({ to }) => to === zone);
    return (source?.places ?? []).flatMap((id) => situation.world.zonesBy(id)).filter(hasTransport);
  }
  if (deed !== undefined || !source) return [];
  const at = above().findLastIndex(({ verb }) => verb === 'attack');
  const [attack, ...since] = at < 0 ? [] : above().slice(at);
  return attack?.place !== undefined && since.every(({ to }) => to === attack.place) ? [attack.place] : [];
}

/** Whether a place has such troops, or will have by the lines above, and they could get to the other. */
function feasibility(troops: Troops, setting: Setting): (way: Itinerary) => boolean {
  const { dialect, above } = setting;
  const arrivals = groupBy(above(), ({ to, zone }) => to ?? zone);
  return (way) => {
    const kinds = [
      ...kindsIn(way.from, troops, dialect),
      ...kindsBrought(arrivals.get(way.from) ?? [], troops, dialect),
    ];
    return way.from !== way.to && kinds.some((unit) => reaches(unit, way, setting));
  };
}

function reaches(unit: string, { from, to }: Itinerary, { clause: { deed, isAfloat }, dialect }: Setting): boolean {
  const { world } = dialect.situation;
  const isCargo = dialect.kinds.cargo.includes(unit);
  if (deed === 'load' || deed === 'unload') return isCargo && world.touches(from, to);
  if (isCargo && world.isSea(from) !== world.isSea(to)) return world.touches(from, to);
  const isSeaborne = isCargo && (isAfloat || deed === 'ship' || (deed === 'land' && !dialect.kinds.air.includes(unit)));
  if (!isSeaborne) return isWithin(dialect.rangeOf(unit), from, to, unit, dialect);
  return (
    [from, to].every((id) => world.zonesBy(id).length > 0) && isWithin(LONGEST_CROSSING, from, to, undefined, dialect)
  );
}

function waypoint(term: Term, { from, to }: Itinerary, { dialect: { situation } }: Setting): string {
  const isNear = (id: string): boolean => situation.world.touches(from, id) || situation.world.touches(id, to);
  const [only, ...others] = term.places.length === 1 ? term.places : term.places.filter(isNear);
  return only !== undefined && others.length === 0 ? only : refuseAmbiguous(term, term.places);
}

/** "9 inf from A and B" has one reading only where those are all that the places have. */
function emptying(journeys: readonly Journey[], dialect: Dialect): Journey[] {
  const held = (from: string, unit = ''): number => countIn(forceIn(from, dialect), unit);
  const takesAll = journeys[0]?.troops.wanted.every(
    ({ unit, count }) => count === sum(journeys.map(({ from }) => held(from, unit))),
  );
  const shares = journeys.map(({ troops, ...way }) => {
    const wanted = troops.wanted
      .map((each) => ({ ...each, count: held(way.from, each.unit) }))
      .filter(({ count }) => count > 0);
    return { ...way, troops: { ...troops, wanted } };
  });
  return takesAll && shares.every(({ troops }) => troops.wanted.length > 0) ? shares : refuseSplit(journeys);
}

function refuseSplit(journeys: readonly Journey[]): never {
  return refuse('axis-allies.each-or-all', { places: journeys.map(({ from }) => placeName(from)) });
}
