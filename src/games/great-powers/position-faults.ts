/** What the schema can't see in a position: ids that the scenario lacks, and parts that contradict each other. */

import type { Fault } from '../../kit/faults.ts';
import { sizeOf } from './forces.ts';
import { type Army, familyOf, flagOf, type Motion, type Position, powerOf, provinceOf, seaOf } from './position.ts';
import { armyAt, armyIds, guardPost, provincesOf } from './realm.ts';
import { allegianceOf, familiesOf, type World } from './world.ts';

type Path = Fault['path'];

function among(ids: readonly string[], what: string, id: string | undefined, path: Path): Fault[] {
  return id === undefined || ids.includes(id) ? [] : [{ path, message: `"${id}" is not ${what}` }];
}

function rosterFaults(ids: readonly string[], what: string, records: object, key: string): Fault[] {
  return [
    ...Object.keys(records).flatMap((id) => among(ids, what, id, [key, id])),
    ...ids.flatMap((id) => faultIf(!Object.hasOwn(records, id), [key, id], `${id} is missing`)),
  ];
}

function armyIdFaults(world: World, id: string | undefined, path: Path): Fault[] {
  if (id === undefined || (/-[1-9]\d{0,2}$/.test(id) && world.powers.includes(flagOf(id)))) return [];
  return [{ path, message: `"${id}" is not an army's id, which is a power and a number: ${world.powers[0]}-1` }];
}

export function idFaults(world: World, position: Position): Fault[] {
  const rosters = [
    ...rosterFaults(world.powers, 'a power', position.powers, 'powers'),
    ...rosterFaults(world.families, 'a family', position.families, 'families'),
  ];
  if (rosters.length > 0) return rosters;
  return [
    ...position.order.flatMap((id, index) => among(world.powers, 'a power', id, ['order', index])),
    ...position.winners.flatMap((id, index) => among(world.families, 'a family', id, ['winners', index])),
    ...world.powers.flatMap((id) => powerIdFaults(world, position, id)),
    ...world.provinces.flatMap((place) => provinceIdFaults(world, position, place)),
    ...world.seas.flatMap((id) =>
      among(world.powers, 'a power', seaOf(position, id).control, ['spaces', id, 'control']),
    ),
    ...Object.entries(position.armies).flatMap(([id, army]) => [
      ...armyIdFaults(world, id, ['armies', id]),
      ...among(world.provinces, 'a province', army.at, ['armies', id, 'at']),
      ...among(world.families, 'a family', army.commander, ['armies', id, 'commander']),
    ]),
  ];
}

function powerIdFaults(world: World, position: Position, id: string): Fault[] {
  const { capital, ruler, motions } = powerOf(position, id);
  return [
    ...among(world.provinces, 'a province', capital, ['powers', id, 'capital']),
    ...among(familiesOf(world, id), `a family of ${id}`, ruler, ['powers', id, 'ruler']),
    ...motions.flatMap((motion, index) => motionIdFaults(world, id, motion, ['powers', id, 'motions', index])),
  ];
}

function motionIdFaults(world: World, power: string, motion: Motion, path: Path): Fault[] {
  const places = [...('places' in motion ? motion.places : []), ...('place' in motion ? [motion.place] : [])];
  return [
    ...among(familiesOf(world, power), `a family of ${power}`, motion.by, [...path, 'by']),
    ...among(world.families, 'a family', 'family' in motion ? motion.family : undefined, [...path, 'family']),
    ...armyIdFaults(world, 'army' in motion ? motion.army : undefined, [...path, 'army']),
    ...places.flatMap((place) => among(world.provinces, 'a province', place, path)),
  ];
}

function provinceIdFaults(world: World, position: Position, place: string): Fault[] {
  const province = provinceOf(position, place);
  const powerKeys = ['owner', 'patron', 'occupier'] as const;
  const familyKeys = ['governor', 'post'] as const;
  return [
    ...powerKeys.flatMap((key) => among(world.powers, 'a power', province[key], ['spaces', place, key])),
    ...familyKeys.flatMap((key) => among(world.families, 'a family', province[key], ['spaces', place, key])),
    ...armyIdFaults(world, province.siege, ['spaces', place, 'siege']),
  ];
}

export function consistencyFaults(world: World, position: Position): Fault[] {
  const { order, stage, winners } = position;
  return [
    ...faultIf(order.length === 0 && stage !== 'over', ['order'], 'with no power left, the stage must be "over"'),
    ...faultIf(winners.length > 0 && stage !== 'over', ['winners'], 'there are winners only when the stage is "over"'),
    ...world.powers.flatMap((id) => powerFaults(world, position, id)),
    ...world.provinces.flatMap((place) => provinceFaults(world, position, place)),
    ...world.seas.flatMap((place) => seaFaults(world, position, place)),
    ...armyIds(position).flatMap((id) => armyFaults(world, position, id, position.armies[id] as Army)),
  ];
}

function powerFaults(world: World, position: Position, id: string): Fault[] {
  const { out, capital, motions } = powerOf(position, id);
  const places = position.order.filter((each) => each === id).length;
  const owned = provincesOf(world, position, id);
  const isEarlyOrLate = motions.length > 0 && position.stage !== 'council';
  return [
    ...faultIf(!out && places !== 1, ['order'], `${id} must stand in the turn order once`),
    ...faultIf(out && places > 0, ['order'], `${id} is out, so it leaves the turn order (G7)`),
    ...faultIf(owned.length > 0 && !owned.includes(capital), ['powers', id, 'capital'], `${id} doesn't own ${capital}`),
    ...faultIf(isEarlyOrLate, ['powers', id, 'motions'], 'there are motions only in the stage "council"'),
  ];
}

function provinceFaults(world: World, position: Position, place: string): Fault[] {
  const { owner, patron, occupier, governor, revolt } = provinceOf(position, place);
  const at = (key: string): Path => ['spaces', place, key];
  const longest = world.tables.revolt.turnsToSecede;
  return [
    ...faultIf(owner && patron, at('patron'), 'a province with an owner has no patron (G3)'),
    ...faultIf(owner && owner === occupier, at('occupier'), `${owner} can't occupy its own province (O3)`),
    ...faultIf(
      governor && allegianceOf(world, governor) !== owner,
      at('governor'),
      "a governor is of the owner's families (D4)",
    ),
    ...faultIf(revolt > 0 && !owner, at('revolt'), 'only a province with an owner revolts (V1)'),
    ...faultIf(revolt > longest, at('revolt'), `a revolt lasts at most ${longest} turns (V5)`),
  ];
}

function seaFaults(world: World, position: Position, place: string): Fault[] {
  const { control, fleet } = seaOf(position, place);
  const { maxFleet } = world.tables;
  const path = ['spaces', place, 'fleet'];
  if (!control) return faultIf(fleet > 0, path, 'name the power of this fleet under "control" (N1)');
  return faultIf(fleet < 1 || fleet > maxFleet, path, `a fleet has 1 to ${maxFleet} squadrons (N1)`);
}

function armyFaults(world: World, position: Position, id: string, { at, commander, units }: Army): Fault[] {
  const path = (key: string): Path => ['armies', id, key];
  const most = world.tables.unitsPerArmy;
  const other = armyAt(position, at);
  const guards = units.guard ?? 0;
  return [
    ...faultIf(other !== id, path('at'), `${other} is in ${at} too, and a province holds one army (M1)`),
    ...faultIf(allegianceOf(world, commander) !== flagOf(id), path('commander'), `${commander} is of another power`),
    ...faultIf(sizeOf(units) < 1 || sizeOf(units) > most, path('units'), `an army has 1 to ${most} units (A7)`),
    ...faultIf(guards > 0 && !familyOf(position, commander).guard, path('units'), `${commander} has no guard (U4)`),
    ...faultIf(
      guards > 1 || (guards > 0 && guardPost(position, commander) !== id),
      path('units'),
      'a family has one guard (U4)',
    ),
  ];
}

function faultIf(isWrong: unknown, path: Fault['path'], message: string): Fault[] {
  return isWrong ? [{ path, message }] : [];
}
