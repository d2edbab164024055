/** Raising troops and ships (A2, G2, R1 to R5, H1 to H3, F1, F2). */

import { counted, named, phrase } from '../../base/phrase.ts';
import { isMusterPlace, manpower, manpowerOf, warshipCount } from './capacity.ts';
import { addAll, adjust, type Counts, covers, only, removeAll, totalOf, without } from './counts.ts';
import { type Amount, exact, sumOf } from './exact.ts';
import { lacksTransport, missingArmy } from './marching.ts';
import type { OrderOf } from './order.ts';
import { armyKey } from './position.ts';
import { theGoods, thePlace, theUnits } from './speech.ts';
import { type Attempt, setback, type Turn } from './turn.ts';
import type { World } from './world.ts';

function priceOf(world: World, units: Readonly<Counts>): Amount {
  return sumOf(Object.entries(units).map(([unit, count]) => exact(world.unit(unit).price).times(count)));
}

export function goodsFor(world: World, units: Readonly<Counts>): Counts {
  const goods: Counts = {};
  for (const [unit, count] of Object.entries(units)) {
    for (const [good, each] of Object.entries(world.unit(unit).goods)) adjust(goods, good, each * count);
  }
  return goods;
}

function barToType(turn: Turn, nation: string, unit: string, count: number, held: Readonly<Counts>): Attempt {
  const { world } = turn;
  const { offers, limits } = turn.nation(nation);
  const name = named('unit', unit);
  if (!Number.isInteger(count) && Number.isInteger(held[unit] ?? 0))
    return setback('R3', 'melchior.no-damaged', { unit: name });
  if (world.isMercenary(unit)) {
    if (count <= (offers[unit] ?? 0)) return undefined;
    return setback('H2', 'melchior.no-offer', { units: counted({ [unit]: count }), offers: theUnits(world, offers) });
  }
  const [limit, used] = [limits[unit] ?? 0, turn.used(nation, 'limits', unit)];
  if (world.unit(unit).kind !== 'land' || used + count <= limit) return undefined;
  return setback('R1', 'melchior.over-limit', { unit: name, limit, used });
}

function barToPurchase(turn: Turn, nation: string, units: Readonly<Counts>, held: Readonly<Counts>): Attempt {
  const { world } = turn;
  for (const [unit, count] of Object.entries(units)) {
    const bar = barToType(turn, nation, unit, count, held);
    if (bar) return bar;
  }
  const lacking = without(goodsFor(world, units), turn.nation(nation).goods);
  if (totalOf(lacking) > 0) return setback('R1', 'melchior.no-goods', { goods: theGoods(lacking) });
  const needed = manpowerOf(world, units);
  const { ceiling, used } = manpower(turn, nation);
  if (needed > 0 && used + needed > ceiling) return setback('E3', 'melchior.no-manpower', { needed, used, ceiling });
  return turn.lacksMoney(nation, priceOf(world, units));
}

/** Pays for units that are to join `held`, or says why it can't be done. */
function purchase(turn: Turn, nation: string, units: Readonly<Counts>, held: Readonly<Counts>): Attempt {
  const bar = barToPurchase(turn, nation, units, held);
  if (bar) return bar;
  const { world } = turn;
  const { goods, offers } = turn.nation(nation);
  turn.charge(nation, phrase('melchior.money-units', { units: theUnits(world, units) }), priceOf(world, units));
  for (const [good, count] of Object.entries(goodsFor(world, units))) goods[good] = (goods[good] ?? 0) - count;
  removeAll(offers, units);
  addAll(turn.book(nation, 'limits'), units);
  turn.record({ type: 'gained', nation, units });
  return undefined;
}

export function notLandUnits(world: World, units: Readonly<Counts>): Attempt {
  return covers(world.unitsOfKind(units, 'land'), units) ? undefined : setback('A1', 'melchior.not-land');
}

/** G1. */
export function noGarrisonThere(turn: Turn, nation: string, place: string): Attempt {
  if (turn.world.isCity(place) && turn.isHome(nation, place)) return undefined;
  return setback('G1', 'melchior.no-garrison', { place: thePlace(place) });
}

export function recruit(turn: Turn, nation: string, { units, into, at }: OrderOf<'recruit'>): Attempt {
  const ships = notLandUnits(turn.world, units);
  if (ships) return ships;
  if ('garrison' in into) return recruitGarrison(turn, nation, units, into.garrison);
  return recruitArmy(turn, nation, units, into.army, at);
}

function recruitGarrison(turn: Turn, nation: string, units: Readonly<Counts>, city: string): Attempt {
  const limit = turn.world.figures.garrisonIntake;
  const isFull = turn.used(nation, 'garrisons', city) + totalOf(units) > limit;
  const bar =
    noGarrisonThere(turn, nation, city) ??
    (isFull ? setback('G2', 'melchior.garrison-full', { place: thePlace(city), limit }) : undefined) ??
    purchase(turn, nation, units, turn.garrison(nation, city));
  if (bar) return bar;
  turn.use(nation, 'garrisons', totalOf(units), city);
  turn.station(nation, city, units);
  return undefined;
}

function barToLevy(turn: Turn, nation: string, place: string, levied: number): Attempt {
  if (levied === 0) return undefined;
  if (!isMusterPlace(turn, nation, place)) return setback('A2', 'melchior.no-muster', { place: thePlace(place) });
  const [size, used] = [turn.sizeOf(place), turn.used(nation, 'levy', place)];
  return used + levied <= size
    ? undefined
    : setback('R2', 'melchior.over-levy', { place: thePlace(place), size, used });
}

function recruitArmy(turn: Turn, nation: string, units: Readonly<Counts>, slot: number, at?: string): Attempt {
  const { world, position } = turn;
  const key = armyKey(nation, slot);
  const army = position.armies[key];
  const place = army?.at ?? at;
  if (place === undefined) return missingArmy(turn, nation, slot);
  if (at !== undefined && at !== place)
    return setback('A2', 'melchior.army-elsewhere', { army: slot, place: thePlace(place) });
  // H3: mercenaries draw on a place only when they create the army.
  const levied = totalOf(army ? only(units, (unit) => !world.isMercenary(unit)) : units);
  const embarked = world.isSea(place) ? totalOf(units) : 0;
  const bar =
    barToLevy(turn, nation, place, levied) ??
    (embarked > 0 ? lacksTransport(turn, nation, embarked) : undefined) ??
    (army ? undefined : noFreeSlot(turn, nation, slot)) ??
    purchase(turn, nation, units, army?.units ?? {});
  if (bar) return bar;
  turn.use(nation, 'levy', levied, place);
  turn.use(nation, 'transport', embarked);
  position.armies[key] ??= { at: place, units: {}, losses: 0 };
  addAll(position.armies[key].units, units);
  return undefined;
}

/** A1: an army above the limit may live on, but is not raised again. */
export function noFreeSlot(turn: Turn, nation: string, army: number): Attempt {
  const limit = turn.nation(nation).armyLimit;
  return army <= limit ? undefined : setback('A1', 'melchior.no-slot', { army, limit });
}

/** R5. */
export function reinforce(turn: Turn, nation: string, { army: slot, units }: OrderOf<'reinforce'>): Attempt {
  const { world } = turn;
  const key = armyKey(nation, slot);
  const army = turn.position.armies[key];
  if (!army) return missingArmy(turn, nation, slot);
  const count = totalOf(units);
  const limit = world.figures.reinforcement;
  if (world.isSea(army.at)) return setback('R5', 'melchior.army-at-sea', { army: slot });
  if (Object.keys(units).some((unit) => world.isMercenary(unit) || !army.units[unit])) {
    return setback('R5', 'melchior.reinforce-type', { army: slot });
  }
  if (turn.used(nation, 'reinforced', key) + count > limit) return setback('R5', 'melchior.reinforce-limit', { limit });
  if (count > army.losses) return setback('R5', 'melchior.reinforce-losses', { army: slot, losses: army.losses });
  const bar = purchase(turn, nation, units, army.units);
  if (bar) return bar;
  turn.use(nation, 'reinforced', count, key);
  army.losses -= count;
  addAll(army.units, units);
  return undefined;
}

function barToLaunch(turn: Turn, nation: string, { units, city, zone }: OrderOf<'launch'>): Attempt {
  const { world } = turn;
  const { fleetLimit, shipsPerTurn } = turn.nation(nation);
  if (!turn.isHome(nation, city)) return setback('F1', 'melchior.not-home', { place: thePlace(city) });
  const slips: readonly string[] = world.isCity(city) ? turn.buildingsIn([city]).flatMap((each) => each.launches) : [];
  const unbuildable = Object.keys(units).find((unit) => !slips.includes(world.unit(unit).kind));
  if (unbuildable)
    return setback('F1', 'melchior.no-shipyard', { place: thePlace(city), unit: named('unit', unbuildable) });
  const isOwnCoast = (sea: string): boolean => world.provincesBy(sea).some((each) => turn.space(each).owner === nation);
  if (zone !== undefined && !(world.isSea(zone) && isOwnCoast(zone))) {
    return setback('F2', 'melchior.far-zone', { place: thePlace(zone) });
  }
  if (turn.used(nation, 'ships') + totalOf(units) > shipsPerTurn)
    return setback('F1', 'melchior.ships-a-turn', { limit: shipsPerTurn });
  const warships = totalOf(world.unitsOfKind(units, 'warship'));
  const isOver = warships > 0 && warshipCount(turn, nation) + warships > fleetLimit;
  return isOver ? setback('F1', 'melchior.fleet-limit', { limit: fleetLimit }) : undefined;
}

export function launch(turn: Turn, nation: string, order: OrderOf<'launch'>): Attempt {
  const { units, city, zone = city } = order;
  const warships = turn.world.unitsOfKind(units, 'warship');
  const merchants = turn.world.unitsOfKind(units, 'merchant');
  const held = { ...turn.world.unitsOfKind(turn.stationed(nation, zone), 'merchant'), ...turn.warships(nation, city) };
  const bar = barToLaunch(turn, nation, order) ?? purchase(turn, nation, units, held);
  if (bar) return bar;
  turn.use(nation, 'ships', totalOf(units));
  turn.station(nation, city, warships);
  turn.station(nation, zone, merchants);
  return undefined;
}
