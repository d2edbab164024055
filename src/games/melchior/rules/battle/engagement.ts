/** Who meets whom, and on what terms: from a position to the facts of a battle (B1). */

import { sizeOf, sum } from '../../../../kit/index.ts';
import { armyKey, nationOfArmy, personName } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { type Attributes, NATIVES } from '../../world/attributes.ts';
import { type Counts, dealt, greatestBy } from '../../world/counts.ts';
import type { World } from '../../world/world.ts';
import { supplyLimit } from '../capacity.ts';
import { type Battle, CITY, type Ground, type Leader, type Side, type Troop } from './battle.ts';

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

export function armyTroop(situation: Situation, key: string): Troop {
  const nation = nationOfArmy(key);
  return { ...troopOf('army', nation, situation.nation(nation), situation.army(key).units), army: key };
}

export function fleetTroop(situation: Situation, nation: string, ships: Readonly<Counts>): Troop {
  return troopOf('fleet', nation, situation.nation(nation), ships);
}

/** These nations' armies in a space, then their garrisons or fleets. */
function troopsAt(situation: Situation, nations: readonly string[], space: string): Troop[] {
  const kind = situation.world.isSea(space) ? 'fleet' : 'garrison';
  const armies = situation.armiesAt(space).filter((key) => nations.includes(nationOfArmy(key)));
  const guards = nations.map((nation) =>
    troopOf(kind, nation, situation.nation(nation), situation.guard(nation, space)),
  );
  return [...armies.map((key) => armyTroop(situation, key)), ...guards.filter((troop) => sizeOf(troop.units) > 0)];
}

/** Those who turn out only when a place is entered: an AI state's army (Y3), militia (L1) and natives (Y1). */
function levies(situation: Situation, invader: string, place: string): Troop[] {
  const { world } = situation;
  const controller = situation.controller(place);
  const space = world.space(place);
  if (controller === undefined) {
    const cycle = space.kind === 'province' && space.natives ? world.tables.natives[space.natives] : undefined;
    const natives = dealt(cycle ?? [], Math.ceil(situation.sizeOf(place) / 2));
    return sizeOf(natives) > 0 ? [troopOf('natives', NATIVES, world.tables.nationDefaults, natives)] : [];
  }
  if (!situation.areEnemies(invader, controller) || situation.armiesOf(controller, place).length > 0) return [];
  const stateArmy = armyKey(controller, 1);
  if (!world.isPlayer(controller) && situation.position.armies[stateArmy]) return [armyTroop(situation, stateArmy)];
  const isFeudalHome =
    space.kind === 'province' && situation.isHome(controller, place) && situation.hasTrait(controller, 'feudal');
  if (!isFeudalHome || situation.space(place).militiaSpent) return [];
  return [
    troopOf('militia', controller, situation.nation(controller), { [world.tables.militia]: situation.sizeOf(place) }),
  ];
}

export function fortsIn(situation: Situation, place: string): string[] {
  return (situation.space(place).buildings ?? []).filter((id) => situation.world.building(id).fort > 0);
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
function leaderOf(situation: Situation, troops: readonly Troop[]): Leader | undefined {
  const ids = troops.flatMap(({ army }) => (army && situation.army(army).commander) ?? []);
  const best = greatestBy(ids, (id) => situation.commander(id).skill);
  if (best === undefined) return undefined;
  const commander = situation.commander(best);
  return { person: personName(best, commander), skill: commander.skill, perk: commander.perk };
}

/** U2, U3. */
function beyondSupply(situation: Situation, nation: string, place: string, leader: Leader | undefined): number {
  const { world } = situation;
  if (!world.isPlayer(nation) || situation.space(place).owner === nation) return 0;
  const limit = supplyLimit(situation, nation) + (world.perk(leader?.perk)?.supply ?? 0);
  return Math.max(0, world.distance(world.homeOf(nation), place) - limit);
}

function sideOf(situation: Situation, lead: string, troops: readonly Troop[], place: string): Side {
  const attributes = situation.position.nations[lead] ?? { ...situation.world.tables.nationDefaults, unpaid: false };
  const { morale, tactics, unpaid = false } = attributes;
  const side = { lead, troops, morale, tactics: [...tactics], unpaid };
  if (situation.world.isSea(place)) return { ...side, widthBonus: attributes.navalWidthBonus, beyondSupply: 0 };
  const leader = leaderOf(situation, troops);
  return {
    ...side,
    leader,
    widthBonus: attributes.widthBonus,
    beyondSupply: beyondSupply(situation, lead, place, leader),
  };
}

/** B1. */
function leadOf(situation: Situation, attacker: string, place: string, troops: readonly Troop[]): string {
  const controller = situation.controller(place);
  if (controller !== undefined && situation.areEnemies(attacker, controller)) return controller;
  const nations = troops.map((troop) => troop.nation);
  const strength = (nation: string): number =>
    sum(troops.map((each) => (each.nation === nation ? sizeOf(each.units) : 0)));
  return greatestBy(nations, strength) as string;
}

/** A battle with nothing to cross, no walls and no flat: a clash, or one at sea. */
function openBattle(situation: Situation, place: string, attacker: Side, defender: Side): Battle {
  const ground = groundOf(situation.world, place, situation.sizeOf(place));
  return { attacker, defender, ground, storm: false, fromDesert: false, blockade: false, naturalDefence: 0, forts: [] };
}

export function crossingOf(world: World, from: string, to: string): Battle['crossing'] {
  if (world.isSea(from)) return 'landing';
  if (world.straitBetween(from, to)) return 'strait';
  return world.hasRiver(from, to) ? 'river' : undefined;
}

/** Adds what the way in and the place itself bring. `isHeld` says that the place is held against the attacker. */
function assault(situation: Situation, battle: Battle, from: string, place: string, isHeld: boolean): Battle {
  const { world } = situation;
  const nation = battle.attacker.lead;
  const crossing = crossingOf(world, from, place);
  const storm = isHeld && world.isCity(place);
  const isBlockaded = world
    .seasBy(place)
    .some((sea) => sizeOf(situation.warships(nation, sea)) >= world.figures.blockadeShips);
  const isArid = world.isProvince(from) && world.tables.terrain[world.countryside(from).terrain]?.arid === true;
  const isCovered = crossing === 'landing' && world.isCity(place);
  return {
    ...battle,
    storm,
    crossing,
    fromDesert: isArid && !situation.hasTrait(nation, 'southern'),
    blockade: storm && crossing !== 'landing' && isBlockaded && situation.hasTrait(nation, 'blockade'),
    naturalDefence: world.isCity(place) ? 0 : (world.tables.terrain[battle.ground.terrain]?.defence ?? 0),
    forts: isHeld ? fortsIn(situation, place) : [],
    escort: isCovered ? fleetTroop(situation, nation, situation.warships(nation, from)) : undefined,
  };
}

/** The battle that a force meets on entering a space, if any. */
export function attackOn(
  situation: Situation,
  nation: string,
  troops: readonly Troop[],
  from: string,
  place: string,
): Engagement | undefined {
  const isHeld = situation.areEnemies(nation, situation.controller(place));
  const defenders = [
    ...troopsAt(situation, situation.enemiesAt(nation, place), place),
    ...levies(situation, nation, place),
  ];
  if (defenders.length === 0 && !(isHeld && fortsIn(situation, place).length > 0)) return undefined;
  const defender = sideOf(situation, leadOf(situation, nation, place, defenders), defenders, place);
  const open = openBattle(situation, place, sideOf(situation, nation, troops, place), defender);
  const battle = situation.world.isSea(place) ? open : assault(situation, open, from, place, isHeld);
  return { kind: 'attack', place, from, battle };
}

/** P3. */
export function raidOn(situation: Situation, key: string, place: string): Engagement | undefined {
  const owner = situation.space(place).owner as string;
  const defenders = troopsAt(situation, [owner], place);
  if (defenders.length === 0 && fortsIn(situation, place).length === 0) return undefined;
  const from = situation.army(key).at;
  const raider = sideOf(situation, nationOfArmy(key), [armyTroop(situation, key)], place);
  const battle = openBattle(situation, place, raider, sideOf(situation, owner, defenders, place));
  return { kind: 'raid', place, from, battle: assault(situation, battle, from, place, true) };
}

/** X5. */
export function clashIn(situation: Situation, nation: string, place: string): Engagement | undefined {
  const troops = troopsAt(situation, [nation], place);
  const defenders = troopsAt(situation, situation.enemiesAt(nation, place), place);
  if (troops.length === 0 || defenders.length === 0) return undefined;
  const defender = sideOf(situation, leadOf(situation, nation, place, defenders), defenders, place);
  return {
    kind: 'clash',
    place,
    battle: openBattle(situation, place, sideOf(situation, nation, troops, place), defender),
  };
}

/** P6. */
export function huntIn(situation: Situation, hunter: string, pirate: string, sea: string): Engagement | undefined {
  if ([hunter, pirate].some((nation) => sizeOf(situation.warships(nation, sea)) === 0)) return undefined;
  const fleet = (nation: string): Side =>
    sideOf(situation, nation, [fleetTroop(situation, nation, situation.warships(nation, sea))], sea);
  return { kind: 'hunt', place: sea, battle: openBattle(situation, sea, fleet(hunter), fleet(pirate)) };
}
