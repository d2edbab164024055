/** What the schema can't see in a position: ids that the scenario lacks, and parts that contradict each other. */

import { type Faults, sizeOf } from '../../../kit/index.ts';
import { flagOf } from '../world/pieces.ts';
import type { Tables } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import type { Power, Province, Sea } from './position.ts';
import type { Situation } from './situation.ts';

type IdList = 'powers' | 'families' | 'provinces';

function mustBeIn(world: World, list: IdList, id: string | undefined, faults: Faults): boolean {
  return id === undefined || faults.require(world[list].includes(id), `great-powers-faults.not-in-${list}`, { id });
}

function mustBeFamilyOf(world: World, power: string, id: string, faults: Faults): void {
  faults.require(world.familiesOf(power).includes(id), 'great-powers-faults.not-family-of', { id, power });
}

function mustBeArmy({ powers }: World, id: string, faults: Faults): void {
  const isWellMade = /-[1-9]\d{0,2}$/.test(id) && powers.includes(flagOf(id));
  faults.require(isWellMade, 'great-powers-faults.not-an-army', { id, example: `${powers[0]}-1` });
}

export function checkPositionIds(now: Situation, faults: Faults): void {
  const { world, position } = now;
  const rosters = (['powers', 'families'] as const).map((list) => checkRoster(now, list, faults.at(list)));
  if (rosters.includes(false)) return;
  for (const [index, id] of position.order.entries()) mustBeIn(world, 'powers', id, faults.at('order', index));
  for (const [index, id] of position.winners.entries()) mustBeIn(world, 'families', id, faults.at('winners', index));
  for (const id of world.powers) checkPowerIds(world, id, now.power(id), faults.at('powers', id));
  for (const id of world.provinces) checkProvinceIds(world, now.province(id), faults.at('spaces', id));
  for (const id of world.seas) mustBeIn(world, 'powers', now.sea(id).control, faults.at('spaces', id, 'control'));
  for (const [id, { at, commander }] of Object.entries(position.armies)) {
    mustBeArmy(world, id, faults.at('armies', id));
    mustBeIn(world, 'provinces', at, faults.at('armies', id, 'at'));
    mustBeIn(world, 'families', commander, faults.at('armies', id, 'commander'));
  }
}

/** Says whether the position has a record for each of the scenario's, and for no other. */
function checkRoster({ world, position }: Situation, list: 'powers' | 'families', faults: Faults): boolean {
  const given = Object.keys(position[list]);
  const missing = world[list].filter((id) => !given.includes(id));
  const strangers = given.filter((id) => !mustBeIn(world, list, id, faults.at(id)));
  for (const id of missing) faults.at(id).add('great-powers-faults.missing', { id });
  return strangers.length + missing.length === 0;
}

function checkPowerIds(world: World, id: string, { capital, ruler, motions }: Power, faults: Faults): void {
  mustBeIn(world, 'provinces', capital, faults.at('capital'));
  mustBeFamilyOf(world, id, ruler, faults.at('ruler'));
  for (const [index, motion] of motions.entries()) {
    const item = faults.at('motions', index);
    mustBeFamilyOf(world, id, motion.by, item.at('by'));
    if ('family' in motion) mustBeIn(world, 'families', motion.family, item.at('family'));
    if ('army' in motion) mustBeArmy(world, motion.army, item.at('army'));
    if ('place' in motion) mustBeIn(world, 'provinces', motion.place, item);
    if ('places' in motion) for (const place of motion.places) mustBeIn(world, 'provinces', place, item);
  }
}

function checkProvinceIds(world: World, province: Province, faults: Faults): void {
  for (const key of ['owner', 'patron', 'occupier'] as const) mustBeIn(world, 'powers', province[key], faults.at(key));
  for (const key of ['governor', 'post'] as const) mustBeIn(world, 'families', province[key], faults.at(key));
  if (province.siege !== undefined) mustBeArmy(world, province.siege, faults.at('siege'));
}

export function checkPosition(now: Situation, faults: Faults): void {
  const { order, stage, winners } = now.position;
  faults.at('order').require(order.length > 0 || stage === 'over', 'great-powers-faults.no-power-left');
  faults.at('winners').require(winners.length === 0 || stage === 'over', 'great-powers-faults.early-winners');
  for (const id of now.world.powers) checkPower(now, id, faults);
  for (const id of now.world.provinces) checkProvince(now.world, now.province(id), faults.at('spaces', id));
  for (const id of now.world.seas) checkSea(now.tables, now.sea(id), faults.at('spaces', id, 'fleet'));
  for (const id of now.armies) checkArmy(now, id, faults.at('armies', id));
}

function checkPower(now: Situation, power: string, faults: Faults): void {
  const { out, capital, motions } = now.power(power);
  const turns = now.position.order.filter((each) => each === power).length;
  const owned = now.provincesOf(power);
  const hasCapital = owned.length === 0 || owned.includes(capital);
  const isInTime = motions.length === 0 || now.position.stage === 'council';
  faults.at('order').require(out || turns === 1, 'great-powers-faults.not-in-order', { power });
  faults.at('order').require(!out || turns === 0, 'great-powers-faults.out-in-order', { power });
  faults.at('powers', power, 'capital').require(hasCapital, 'great-powers-faults.foreign-capital', { power, capital });
  faults.at('powers', power, 'motions').require(isInTime, 'great-powers-faults.untimely-motions');
}

function checkProvince(world: World, { owner, patron, occupier, governor, revolt }: Province, faults: Faults): void {
  const most = world.tables.revolt.turnsToSecede;
  faults.at('patron').require(!(owner && patron), 'great-powers-faults.owned-client');
  if (owner) faults.at('occupier').require(owner !== occupier, 'great-powers-faults.own-occupier', { power: owner });
  faults.at('governor').require(!governor || world.powerOf(governor) === owner, 'great-powers-faults.foreign-governor');
  faults.at('revolt').require(revolt === 0 || owner, 'great-powers-faults.ownerless-revolt');
  faults.at('revolt').require(revolt <= most, 'great-powers-faults.long-revolt', { most });
}

function checkSea({ maxFleet: most }: Tables, { control, fleet }: Sea, faults: Faults): void {
  if (control) faults.require(fleet >= 1 && fleet <= most, 'great-powers-faults.fleet-size', { most });
  else faults.require(fleet === 0, 'great-powers-faults.ownerless-fleet');
}

function checkArmy(now: Situation, id: string, faults: Faults): void {
  const { at: place, commander: family, units } = now.army(id);
  const most = now.tables.unitsPerArmy;
  const other = now.armyAt(place) ?? id;
  const isOwnFamily = now.world.powerOf(family) === flagOf(id);
  faults.at('at').require(other === id, 'great-powers-faults.two-armies', { other, place });
  faults.at('commander').require(isOwnFamily, 'great-powers-faults.foreign-commander', { family });
  faults.at('units').require(sizeOf(units) >= 1 && sizeOf(units) <= most, 'great-powers-faults.army-size', { most });
  if (!units.guard) return;
  faults.at('units').require(now.family(family).guard, 'great-powers-faults.no-guard', { family });
  faults.at('units').require(units.guard === 1 && now.guardPost(family) === id, 'great-powers-faults.two-guards');
}
