/** Building and razing (Z4 to Z6). */

import { named, phrase } from '../../base/phrase.ts';
import { plain, sumOf } from './exact.ts';
import { clearCity, liftOccupation, loseCapital } from './occupation.ts';
import type { OrderOf } from './order.ts';
import type { Realm } from './realm.ts';
import type { Building } from './scenario.ts';
import { thePlace } from './speech.ts';
import { type Attempt, setback, type Turn } from './turn.ts';
import type { World } from './world.ts';

export function notHome(realm: Realm, nation: string, place: string, rule: string): Attempt {
  return realm.isHome(nation, place) ? undefined : setback(rule, 'melchior.not-home', { place: thePlace(place) });
}

function suits(world: World, { where }: Building, place: string): boolean {
  if (where === 'any') return true;
  if (where === 'province') return world.isProvince(place);
  return world.isCity(place) && (where === 'city' || world.seasBy(place).length > 0);
}

function barToBuilding(turn: Turn, nation: string, { building: id, place }: OrderOf<'build'>): Attempt {
  const building = turn.world.building(id);
  const values = { building: named('building', id), place: thePlace(place) };
  const isOutpost = building.abroad && turn.controller(place) === nation && !turn.space(place).razed;
  if (!isOutpost && !turn.isHome(nation, place)) return notHome(turn, nation, place, 'Z6');
  if (!suits(turn.world, building, place))
    return setback('Z6', 'melchior.wrong-site', { ...values, where: building.where });
  if (building.needsTrait && !turn.hasTrait(nation, building.needsTrait)) {
    return setback('Z6', 'melchior.needs-trait', { ...values, trait: phrase(`melchior.trait-${building.needsTrait}`) });
  }
  if (turn.space(place).buildings?.includes(id)) return setback('Z6', 'melchior.already-built', values);
  return turn.lacksMoney(nation, building.price);
}

export function build(turn: Turn, nation: string, order: OrderOf<'build'>): Attempt {
  const bar = barToBuilding(turn, nation, order);
  if (bar) return bar;
  const { building, place } = order;
  const { price, wall } = turn.world.building(building);
  const space = turn.space(place);
  const kept = (space.buildings ?? []).filter((old) => !(wall && turn.world.building(old).wall));
  space.buildings = [...kept, building];
  turn.charge(
    nation,
    phrase('melchior.building-at', { building: named('building', building), place: thePlace(place) }),
    price,
  );
  turn.record({ type: 'built', nation, place, building });
  return undefined;
}

export function demolish(turn: Turn, nation: string, { building, place }: OrderOf<'demolish'>): Attempt {
  const space = turn.space(place);
  const abroad = notHome(turn, nation, place, 'Z6');
  if (abroad) return abroad;
  if (!space.buildings?.includes(building)) {
    return setback('Z6', 'melchior.not-built', { building: named('building', building), place: thePlace(place) });
  }
  space.buildings = space.buildings.filter((each) => each !== building);
  if (space.buildings.length === 0) delete space.buildings;
  turn.record({ type: 'demolished', nation, place, building });
  return undefined;
}

export function mayRaze(realm: Realm, nation: string): boolean {
  const isRuthless = realm.hasTrait(nation, 'horde') || realm.hasTrait(nation, 'vandal');
  return isRuthless || realm.nation(nation).piety > realm.world.figures.razePiety;
}

function razingCost(realm: Realm, nation: string): number {
  const { razeCost, terrorRazeCost } = realm.world.figures;
  if (realm.hasTrait(nation, 'horde')) return 0;
  return realm.hasTrait(nation, 'terror') ? terrorRazeCost : razeCost;
}

export function raze(turn: Turn, nation: string, { place }: OrderOf<'raze'>): Attempt {
  const { world } = turn;
  const space = turn.space(place);
  const province = world.provinceOf(place);
  const state = turn.nation(nation);
  if (!world.isCity(place) || space.occupier !== nation)
    return setback('Z4', 'melchior.raze-unoccupied', { place: thePlace(place) });
  if (turn.controller(province) !== nation)
    return setback('Z4', 'melchior.not-controlled', { place: thePlace(province) });
  if (turn.used(nation, 'razed') > 0) return setback('Z4', 'melchior.raze-once');
  if (!mayRaze(turn, nation))
    return setback('Z4', 'melchior.raze-piety', { piety: state.piety, least: world.figures.razePiety });

  turn.use(nation, 'razed', 1);
  state.piety = Math.max(0, plain(sumOf([state.piety, -razingCost(turn, nation)])));
  liftOccupation(space);
  clearCity(turn, place);
  loseCapital(turn, place);
  delete space.buildings;
  space.size = 0;
  space.razed = true;
  for (const key of turn.armiesAt(place)) turn.army(key).at = province;
  turn.record({ type: 'razed', nation, other: space.owner ?? nation, place });
  return undefined;
}

export function rebuild(turn: Turn, nation: string, { place }: OrderOf<'rebuild'>): Attempt {
  const space = turn.space(place);
  const price = turn.world.figures.rebuildPrice;
  if (!space.razed || space.owner !== nation) return setback('Z5', 'melchior.not-razed', { place: thePlace(place) });
  const bar = notHome(turn, nation, turn.world.provinceOf(place), 'Z5') ?? turn.lacksMoney(nation, price);
  if (bar) return bar;
  turn.charge(nation, phrase('melchior.money-rebuild', { place: thePlace(place) }), price);
  delete space.razed;
  space.size = 1;
  turn.record({ type: 'rebuilt', nation, place });
  return undefined;
}
