/** Who meets whom, and on what terms: from a position to the facts of a battle (B1). */

import { sizeOf, sum } from '../../../../kit/index.ts';
import { personName } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import type { Attributes } from '../../world/attributes.ts';
import { type Counts, dealt, greatestBy } from '../../world/counts.ts';
import { armyKey, NATIVES, nationOfArmy } from '../../world/pieces.ts';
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

function armyTroop(now: Situation, key: string): Troop {
  const nation = nationOfArmy(key);
  return { ...troopOf('army', nation, now.nation(nation), now.army(key).units), army: key };
}

type Muster = Pick<Side, 'lead' | 'troops'>;

export function column(now: Situation, lead: string, armies: readonly string[]): Muster {
  return { lead, troops: armies.map((key) => armyTroop(now, key)) };
}

export function fleet(now: Situation, lead: string, ships: Readonly<Counts>): Muster {
  return { lead, troops: [troopOf('fleet', lead, now.nation(lead), ships)] };
}

/** These nations' armies in a space, then their garrisons or fleets. */
function troopsAt(now: Situation, nations: readonly string[], space: string): Troop[] {
  const kind = now.world.isSea(space) ? 'fleet' : 'garrison';
  const armies = now.armiesAt(space).filter((key) => nations.includes(nationOfArmy(key)));
  const guards = nations.map((nation) => troopOf(kind, nation, now.nation(nation), now.guard(nation, space)));
  return [...armies.map((key) => armyTroop(now, key)), ...guards.filter((troop) => sizeOf(troop.units) > 0)];
}

/** Y1: those who meet an entry into a grey province. */
export function nativesOf(now: Situation, place: string): Counts {
  const space = now.world.space(place);
  const cycle = space.kind === 'province' && space.natives ? now.world.tables.natives[space.natives] : undefined;
  return dealt(cycle ?? [], Math.ceil(now.sizeOf(place) / 2));
}

/** Those who turn out only when a place is entered: an AI state's army (Y3), militia (L1) and natives (Y1). */
function levies(now: Situation, invader: string, place: string): Troop[] {
  const { world } = now;
  const controller = now.controller(place);
  const space = world.space(place);
  if (controller === undefined) {
    const natives = nativesOf(now, place);
    return sizeOf(natives) > 0 ? [troopOf('natives', NATIVES, world.tables.nationDefaults, natives)] : [];
  }
  if (!now.areEnemies(invader, controller) || now.armiesOf(controller, place).length > 0) return [];
  const stateArmy = armyKey(controller, 1);
  if (!world.isPlayer(controller) && now.position.armies[stateArmy]) return [armyTroop(now, stateArmy)];
  const isFeudalHome = space.kind === 'province' && now.isHome(controller, place) && now.hasTrait(controller, 'feudal');
  if (!isFeudalHome || now.space(place).militiaSpent) return [];
  return [troopOf('militia', controller, now.nation(controller), { [world.tables.militia]: now.sizeOf(place) })];
}

export function fortsIn(now: Situation, place: string): string[] {
  return (now.space(place).buildings ?? []).filter((id) => now.world.building(id).fort > 0);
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
function leaderOf(now: Situation, troops: readonly Troop[]): Leader | undefined {
  const ids = troops.flatMap(({ army }) => (army && now.army(army).commander) ?? []);
  const best = greatestBy(ids, (id) => now.commander(id).skill);
  if (best === undefined) return undefined;
  const commander = now.commander(best);
  return { person: personName(best, commander), skill: commander.skill, perk: commander.perk };
}

/** U2, U3. */
function beyondSupply(now: Situation, nation: string, place: string, leader: Leader | undefined): number {
  const { world } = now;
  if (!world.isPlayer(nation) || now.space(place).owner === nation) return 0;
  const limit = supplyLimit(now, nation) + (world.perk(leader?.perk)?.supply ?? 0);
  return Math.max(0, world.distance(world.homeOf(nation), place) - limit);
}

function sideOf(now: Situation, { lead, troops }: Muster, place: string): Side {
  const attributes = now.position.nations[lead] ?? { ...now.world.tables.nationDefaults, unpaid: false };
  const { morale, tactics, unpaid = false } = attributes;
  const side = { lead, troops, morale, tactics: [...tactics], unpaid };
  if (now.world.isSea(place)) return { ...side, widthBonus: attributes.navalWidthBonus, beyondSupply: 0 };
  const leader = leaderOf(now, troops);
  return { ...side, leader, widthBonus: attributes.widthBonus, beyondSupply: beyondSupply(now, lead, place, leader) };
}

/** B1. */
function musterAgainst(now: Situation, attacker: string, place: string, troops: readonly Troop[]): Muster {
  const controller = now.controller(place);
  if (controller !== undefined && now.areEnemies(attacker, controller)) return { lead: controller, troops };
  const nations = troops.map((troop) => troop.nation);
  const strength = (nation: string): number =>
    sum(troops.map((each) => (each.nation === nation ? sizeOf(each.units) : 0)));
  return { lead: greatestBy(nations, strength) as string, troops };
}

/** A battle with nothing to cross, no walls and no flat: a clash, or one at sea. */
function openBattle(now: Situation, place: string, attack: Muster, defence: Muster): Battle {
  const [attacker, defender] = [sideOf(now, attack, place), sideOf(now, defence, place)];
  const ground = groundOf(now.world, place, now.sizeOf(place));
  return { attacker, defender, ground, storm: false, fromDesert: false, blockade: false, naturalDefence: 0, forts: [] };
}

export function crossingOf(world: World, from: string, to: string): Battle['crossing'] {
  if (world.isSea(from)) return 'landing';
  if (world.straitBetween(from, to)) return 'strait';
  return world.hasRiver(from, to) ? 'river' : undefined;
}

/** Adds what the way in and the place itself bring. `isHeld` says that the place is held against the attacker. */
function assault(now: Situation, battle: Battle, from: string, place: string, isHeld: boolean): Battle {
  const { world } = now;
  const nation = battle.attacker.lead;
  const crossing = crossingOf(world, from, place);
  const storm = isHeld && world.isCity(place);
  const isBlockaded = world.seasBy(place).some((sea) => now.warshipsAt(nation, sea) >= world.figures.blockadeShips);
  const isArid = world.isProvince(from) && world.tables.terrain[world.countryside(from).terrain]?.arid === true;
  const isCovered = crossing === 'landing' && world.isCity(place);
  return {
    ...battle,
    storm,
    crossing,
    fromDesert: isArid && !now.hasTrait(nation, 'southern'),
    blockade: storm && crossing !== 'landing' && isBlockaded && now.hasTrait(nation, 'blockade'),
    naturalDefence: world.isCity(place) ? 0 : (world.tables.terrain[battle.ground.terrain]?.defence ?? 0),
    forts: isHeld ? fortsIn(now, place) : [],
    escort: isCovered ? fleet(now, nation, now.warships(nation, from)).troops[0] : undefined,
  };
}

/** The battle that a force meets on entering a space, if any. */
export function attackOn(now: Situation, attack: Muster, from: string, place: string): Engagement | undefined {
  const nation = attack.lead;
  const isHeld = now.areEnemies(nation, now.controller(place));
  const defenders = [...troopsAt(now, now.enemiesAt(nation, place), place), ...levies(now, nation, place)];
  if (defenders.length === 0 && !(isHeld && fortsIn(now, place).length > 0)) return undefined;
  const open = openBattle(now, place, attack, musterAgainst(now, nation, place, defenders));
  const battle = now.world.isSea(place) ? open : assault(now, open, from, place, isHeld);
  return { kind: 'attack', place, from, battle };
}

/** P3. */
export function raidOn(now: Situation, key: string, place: string): Engagement | undefined {
  const lead = now.space(place).owner as string;
  const troops = troopsAt(now, [lead], place);
  if (troops.length === 0 && fortsIn(now, place).length === 0) return undefined;
  const from = now.army(key).at;
  const open = openBattle(now, place, column(now, nationOfArmy(key), [key]), { lead, troops });
  return { kind: 'raid', place, from, battle: assault(now, open, from, place, true) };
}

/** X5. */
export function clashIn(now: Situation, lead: string, place: string): Engagement | undefined {
  const troops = troopsAt(now, [lead], place);
  const defenders = troopsAt(now, now.enemiesAt(lead, place), place);
  if (troops.length === 0 || defenders.length === 0) return undefined;
  const battle = openBattle(now, place, { lead, troops }, musterAgainst(now, lead, place, defenders));
  return { kind: 'clash', place, battle };
}

/** P6. */
export function huntIn(now: Situation, hunter: string, pirate: string, sea: string): Engagement | undefined {
  if ([hunter, pirate].some((nation) => now.warshipsAt(nation, sea) === 0)) return undefined;
  const fleetOf = (nation: string): Muster => fleet(now, nation, now.warships(nation, sea));
  return { kind: 'hunt', place: sea, battle: openBattle(now, sea, fleetOf(hunter), fleetOf(pirate)) };
}
