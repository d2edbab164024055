/** Who meets whom, and on what terms: from a position to the facts of a battle (B1). */

import { type Battle, CITY, type Ground, type Leader, type Side, type Troop } from './battle.ts';
import { supplyLimit } from './capacity.ts';
import { type Counts, dealt, greatestBy, totalOf } from './counts.ts';
import { type Attributes, armyKey, NATIVES, nationOfArmy } from './position.ts';
import type { Realm } from './realm.ts';
import { thePerson } from './speech.ts';
import type { World } from './world.ts';

export interface Engagement {
  readonly kind: 'attack' | 'raid' | 'clash' | 'hunt';
  readonly place: string;
  /** Where the attack came from. A clash or a hunt starts on the spot. */
  readonly from?: string;
  readonly battle: Battle;
}

export function troopOf(kind: Troop['kind'], nation: string, attributes: Attributes, units: Readonly<Counts>): Troop {
  const { org, navalOrg, strengthBonus, traits } = attributes;
  return { kind, nation, units: { ...units }, org, navalOrg, strengthBonus, nordic: traits.includes('nordic') };
}

export function armyTroop(realm: Realm, key: string): Troop {
  const nation = nationOfArmy(key);
  return { ...troopOf('army', nation, realm.nation(nation), realm.army(key).units), army: key };
}

export function fleetTroop(realm: Realm, nation: string, ships: Readonly<Counts>): Troop {
  return troopOf('fleet', nation, realm.nation(nation), ships);
}

/** These nations' armies in a space, then their garrisons or fleets. */
function troopsAt(realm: Realm, nations: readonly string[], space: string): Troop[] {
  const kind = realm.world.isSea(space) ? 'fleet' : 'garrison';
  const armies = realm.armiesAt(space).filter((key) => nations.includes(nationOfArmy(key)));
  const guards = nations.map((nation) => troopOf(kind, nation, realm.nation(nation), realm.guard(nation, space)));
  return [...armies.map((key) => armyTroop(realm, key)), ...guards.filter((troop) => totalOf(troop.units) > 0)];
}

/** Those who turn out only when a place is entered: an AI state's army (Y3), militia (L1) and natives (Y1). */
function levies(realm: Realm, invader: string, place: string): Troop[] {
  const { world } = realm;
  const controller = realm.controller(place);
  const space = world.space(place);
  if (controller === undefined) {
    const cycle = space.kind === 'province' && space.natives ? world.tables.natives[space.natives] : undefined;
    const natives = dealt(cycle ?? [], Math.ceil(realm.sizeOf(place) / 2));
    return totalOf(natives) > 0 ? [troopOf('natives', NATIVES, world.tables.nationDefaults, natives)] : [];
  }
  if (!realm.areEnemies(invader, controller) || realm.armiesOf(controller, place).length > 0) return [];
  const stateArmy = armyKey(controller, 1);
  if (!world.isPlayer(controller) && realm.position.armies[stateArmy]) return [armyTroop(realm, stateArmy)];
  const isFeudalHome =
    space.kind === 'province' && realm.isHome(controller, place) && realm.hasTrait(controller, 'feudal');
  if (!isFeudalHome || realm.space(place).militiaSpent) return [];
  return [troopOf('militia', controller, realm.nation(controller), { [world.tables.militia]: realm.sizeOf(place) })];
}

export function fortsIn(realm: Realm, place: string): string[] {
  return (realm.space(place).buildings ?? []).filter((id) => realm.world.building(id).fort > 0);
}

export function groundOf(world: World, place: string, size: number): Ground {
  const space = world.space(place);
  if (space.kind === 'sea') {
    return { atSea: true, terrain: space.water, climate: '', width: world.tables.seaWidth[space.water] ?? 0 };
  }
  const { terrain, climate } = world.countryside(place);
  if (space.kind === 'city') return { atSea: false, terrain: CITY, climate, width: size };
  return { atSea: false, terrain, climate, width: world.tables.terrain[terrain]?.width ?? 0 };
}

/** K1. */
function leaderOf(realm: Realm, troops: readonly Troop[]): Leader | undefined {
  const ids = troops.flatMap(({ army }) => (army && realm.army(army).commander) ?? []);
  const best = greatestBy(ids, (id) => realm.commander(id).skill);
  if (best === undefined) return undefined;
  const commander = realm.commander(best);
  return { person: thePerson(best, commander), skill: commander.skill, perk: commander.perk };
}

/** U2, U3. */
function beyondSupply(realm: Realm, nation: string, place: string, leader: Leader | undefined): number {
  const { world } = realm;
  if (!world.isPlayer(nation) || realm.space(place).owner === nation) return 0;
  const limit = supplyLimit(realm, nation) + (world.perk(leader?.perk)?.supply ?? 0);
  return Math.max(0, world.distance(world.homeOf(nation), place) - limit);
}

function sideOf(realm: Realm, lead: string, troops: readonly Troop[], place: string): Side {
  const attributes = realm.position.nations[lead] ?? { ...realm.world.tables.nationDefaults, unpaid: false };
  const side = {
    lead,
    troops,
    morale: attributes.morale,
    tactics: [...attributes.tactics],
    unpaid: attributes.unpaid ?? false,
  };
  if (realm.world.isSea(place)) return { ...side, widthBonus: attributes.navalWidthBonus, beyondSupply: 0 };
  const leader = leaderOf(realm, troops);
  return { ...side, leader, widthBonus: attributes.widthBonus, beyondSupply: beyondSupply(realm, lead, place, leader) };
}

/** B1. */
function leadOf(realm: Realm, attacker: string, place: string, troops: readonly Troop[]): string {
  const controller = realm.controller(place);
  if (controller !== undefined && realm.areEnemies(attacker, controller)) return controller;
  const strength = (nation: string): number =>
    troops.reduce((sum, troop) => sum + (troop.nation === nation ? totalOf(troop.units) : 0), 0);
  return greatestBy(
    troops.map((troop) => troop.nation),
    strength,
  ) as string;
}

/** A battle with nothing to cross, no walls and no flat: a clash, or one at sea. */
function openBattle(realm: Realm, place: string, attacker: Side, defender: Side): Battle {
  const ground = groundOf(realm.world, place, realm.sizeOf(place));
  return { attacker, defender, ground, storm: false, fromDesert: false, blockade: false, naturalDefence: 0, forts: [] };
}

export function crossingOf(world: World, from: string, to: string): Battle['crossing'] {
  if (world.isSea(from)) return 'landing';
  if (world.straitBetween(from, to)) return 'strait';
  return world.hasRiver(from, to) ? 'river' : undefined;
}

/** Adds what the way in and the place itself bring. `isHeld` says that the place is held against the attacker. */
function assault(realm: Realm, battle: Battle, from: string, place: string, isHeld: boolean): Battle {
  const { world } = realm;
  const nation = battle.attacker.lead;
  const crossing = crossingOf(world, from, place);
  const storm = isHeld && world.isCity(place);
  const isBlockaded = world
    .seasBy(place)
    .some((sea) => totalOf(realm.warships(nation, sea)) >= world.figures.blockadeShips);
  const isArid = world.isProvince(from) && world.tables.terrain[world.countryside(from).terrain]?.arid === true;
  const isCovered = crossing === 'landing' && world.isCity(place);
  return {
    ...battle,
    storm,
    crossing,
    fromDesert: isArid && !realm.hasTrait(nation, 'southern'),
    blockade: storm && crossing !== 'landing' && isBlockaded && realm.hasTrait(nation, 'blockade'),
    naturalDefence: world.isCity(place) ? 0 : (world.tables.terrain[battle.ground.terrain]?.defence ?? 0),
    forts: isHeld ? fortsIn(realm, place) : [],
    escort: isCovered ? fleetTroop(realm, nation, realm.warships(nation, from)) : undefined,
  };
}

/** The battle that a force meets on entering a space, if any. */
export function attackOn(
  realm: Realm,
  nation: string,
  troops: readonly Troop[],
  from: string,
  place: string,
): Engagement | undefined {
  const isHeld = realm.areEnemies(nation, realm.controller(place));
  const defenders = [...troopsAt(realm, realm.enemiesAt(nation, place), place), ...levies(realm, nation, place)];
  if (defenders.length === 0 && !(isHeld && fortsIn(realm, place).length > 0)) return undefined;
  const defender = sideOf(realm, leadOf(realm, nation, place, defenders), defenders, place);
  const battle = openBattle(realm, place, sideOf(realm, nation, troops, place), defender);
  return {
    kind: 'attack',
    place,
    from,
    battle: realm.world.isSea(place) ? battle : assault(realm, battle, from, place, isHeld),
  };
}

/** P3. */
export function raidOn(realm: Realm, key: string, place: string): Engagement | undefined {
  const owner = realm.space(place).owner as string;
  const defenders = troopsAt(realm, [owner], place);
  if (defenders.length === 0 && fortsIn(realm, place).length === 0) return undefined;
  const from = realm.army(key).at;
  const raider = sideOf(realm, nationOfArmy(key), [armyTroop(realm, key)], place);
  const battle = openBattle(realm, place, raider, sideOf(realm, owner, defenders, place));
  return { kind: 'raid', place, from, battle: assault(realm, battle, from, place, true) };
}

/** X5. */
export function clashIn(realm: Realm, nation: string, place: string): Engagement | undefined {
  const troops = troopsAt(realm, [nation], place);
  const defenders = troopsAt(realm, realm.enemiesAt(nation, place), place);
  if (troops.length === 0 || defenders.length === 0) return undefined;
  const defender = sideOf(realm, leadOf(realm, nation, place, defenders), defenders, place);
  return { kind: 'clash', place, battle: openBattle(realm, place, sideOf(realm, nation, troops, place), defender) };
}

/** P6. */
export function huntIn(realm: Realm, hunter: string, pirate: string, sea: string): Engagement | undefined {
  if ([hunter, pirate].some((nation) => totalOf(realm.warships(nation, sea)) === 0)) return undefined;
  const fleet = (nation: string): Side =>
    sideOf(realm, nation, [fleetTroop(realm, nation, realm.warships(nation, sea))], sea);
  return { kind: 'hunt', place: sea, battle: openBattle(realm, sea, fleet(hunter), fleet(pirate)) };
}
