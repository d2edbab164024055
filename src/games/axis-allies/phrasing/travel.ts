/** Puts troops on the move into the order language: as a move, a raid, or a passage by sea. */

import { distinct, groupBy, lineOf, type Written } from '../../../kit/index.ts';
import type { Itinerary } from '../orders/places.ts';
import type { Movers } from '../orders/travel.ts';
import type { Selection, UnitRequest } from '../orders/units.ts';
import type { Dialect } from './dialect.ts';
import { forceIn, isWithin, requestsOf } from './holdings.ts';
import type { Journey, Setting } from './journeys.ts';
import { type Troops, unclear } from './troops.ts';

interface Trip extends Itinerary, Movers {
  readonly verb: 'move' | 'raid' | 'load' | 'unload' | 'ship';
  /** The clause that belongs after the way. */
  readonly tail?: Written;
}

/** Troops that would have to march farther than this mean to go by sea. Nearer, the writer may have misread the map. */
const LONGEST_MISREADING = 4;

export function travelLines(journeys: readonly Journey[], setting: Setting): string[] {
  const { clause, dialect } = setting;
  const trips = journeys.flatMap((journey) => tripsOf(journey, setting));
  // Troops from several places may share a transport.
  const groups = groupBy(trips, (trip) => (trip.verb === 'ship' ? trip.to : trip));
  const lines = [...groups.values()].map((group) => {
    const [{ verb, to, via, tail }] = group;
    const pickups = group.map(({ units, but, from }) =>
      lineOf([listOf(units), but && ['but', listOf(but)], 'from', from]),
    );
    return lineOf([
      verb,
      pickups.join(' and '),
      verb === 'load' ? 'onto' : 'to',
      to,
      via && ['via', via.join(', ')],
      tail,
    ]);
  });
  const targets = clause.deed === 'attack' ? distinct(trips.map(({ to }) => to)) : [];
  return [...lines, ...targets.filter((place) => dialect.needsAttack?.(place)).map((place) => `attack ${place}`)];
}

export function listOf(units: Selection): string {
  return units === 'all' ? units : units.map(({ count, state, unit }) => lineOf([count, state, unit])).join(', ');
}

/** Whether land units on this way could only be aboard a transport. */
export function crossesWater({ from, to, via = [] }: Itinerary, dialect: Dialect): boolean {
  const { world } = dialect.situation;
  if ([from, ...via, to].some((id) => world.isSea(id))) return true;
  const hasCoasts = [from, to].every((id) => world.zonesBy(id).length > 0);
  return hasCoasts && !world.touches(from, to) && !isWithin(LONGEST_MISREADING, from, to, 'infantry', dialect);
}

function tripsOf({ troops, ...way }: Journey, setting: Setting): Trip[] {
  const { clause, dialect } = setting;
  const { units, but } = moversOf(troops, way.from, dialect);
  const move: Trip = { verb: 'move', units, but, ...way };
  if (clause.deed === 'raid') return [{ ...move, verb: 'raid', tail: clause.facility && ['on', clause.facility] }];
  const verb = seaVerb(move, setting);
  if (units === 'all') return [{ ...move, verb: verb !== 'move' && isAllCargo(move, setting) ? verb : 'move' }];

  const cargo = units.filter(({ unit }) => dialect.kinds.cargo.includes(unit));
  const others = units.filter((request) => !cargo.includes(request));
  if (cargo.length === 0) return [move];
  if (verb === 'move')
    return dialect.situation.world.isSea(way.from) && others.length > 0
      ? [{ ...move, units: others, tail: ['with', listOf(cargo)] }]
      : [move];
  // The transports are the means, and aircraft find their own way.
  const flying = others.filter(({ unit }) => unit !== 'transport');
  return [{ ...move, verb, units: cargo }, ...(flying.length > 0 ? [{ ...move, units: flying, via: undefined }] : [])];
}

/** In "the fleet but the transport", the transport is neither asked for nor left. */
function moversOf(troops: Troops, from: string, dialect: Dialect): Movers {
  const staying = requestsOf(troops.but, from, dialect);
  if (troops.wanted.length === 0) return { units: 'all', but: staying.length > 0 ? staying : undefined };
  const isWhole = ({ count, state }: UnitRequest): boolean => count === 'all' && !state;
  const whole = staying.filter(isWhole).map(({ unit }) => unit);
  const units = requestsOf(troops.wanted, from, dialect).filter(({ unit }) => !whole.includes(unit));
  const but = staying.filter((request) => !isWhole(request));
  return units.length > 0 ? { units, but: but.length > 0 ? but : undefined } : unclear();
}

/** How cargo would go this way. */
function seaVerb(trip: Trip, { clause: { deed, isAfloat }, dialect }: Setting): Trip['verb'] {
  const { world } = dialect.situation;
  const { from, to, via, units } = trip;
  if (world.isSea(from)) return world.isSea(to) ? 'move' : 'unload';
  if (world.isSea(to)) return deed === 'load' || (deed !== 'ship' && !via && world.touches(from, to)) ? 'load' : 'ship';
  if (deed === 'load') unclear();
  const lists = (kinds: readonly string[]): boolean =>
    units !== 'all' && units.some(({ unit }) => kinds.includes(unit));
  if (isAfloat || deed === 'ship' || deed === 'unload' || lists(['transport'])) return 'ship';
  const hasTroops = units === 'all' || lists(dialect.kinds.land);
  return hasTroops && (deed === 'land' || crossesWater(trip, dialect)) ? 'ship' : 'move';
}

/** "Everything" goes by transport only if the line says so, or nothing there could fly instead. */
function isAllCargo({ from }: Trip, { clause: { deed, isAfloat }, dialect }: Setting): boolean {
  const { air, cargo } = dialect.kinds;
  const force = forceIn(from, dialect);
  const couldFly = air.some((unit) => force[unit] && !cargo.includes(unit));
  return isAfloat || deed === 'load' || deed === 'unload' || deed === 'ship' || !couldFly;
}
