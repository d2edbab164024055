/** What a scenario's files must agree on, beyond each one's own shape. */

import type { Fault } from '../../../kit/faults.ts';
import {
  chartFaults,
  eachOnce,
  idsOf,
  mustBe,
  type Path,
  seatingFaults,
  unless,
} from '../../axis-allies/scenario-parts.ts';
import { isShip, POWERS, SIDES, UNITS, type Unit } from './pieces.ts';
import type { ScenarioFiles, Space, UnitFigures } from './scenario.ts';

type Spaces = ReadonlyMap<string, Space>;

const NEEDED_FIGURES: Readonly<Record<Unit, readonly (keyof UnitFigures)[]>> = {
  infantry: ['attack', 'defence', 'attack_supported'],
  artillery: ['attack', 'defence', 'with_air_supremacy', 'coastal_fire'],
  tank: ['attack', 'defence', 'attack_supported'],
  fighter: ['attack', 'defence', 'air_battle'],
  battleship: ['attack', 'defence', 'bombard'],
  cruiser: ['attack', 'defence'],
  submarine: ['attack', 'defence'],
  transport: ['capacity'],
};

export function scenarioFaults({ map, units, powers }: ScenarioFiles): Fault[] {
  const spaces = new Map(map.spaces.map((space) => [space.id, space]));
  return [
    ...map.spaces.flatMap((space, index) => spaceFaults(space, ['map', 'spaces', index], spaces)),
    ...chartFaults(map.spaces, spaces),
    ...seaFaults(map, spaces),
    ...eachOnce(UNITS, idsOf(units.units), ['units', 'units']),
    ...units.units.flatMap((unit, index) => unitFaults(unit, ['units', 'units', index])),
    ...powerFaults(powers, spaces),
  ];
}

function spaceFaults(space: Space, path: Path, spaces: Spaces): Fault[] {
  const { minor } = space;
  const isBare = !space.owner && !minor && !space.capital && space.ipc === 0;
  return [
    ...unless(space.type === 'land' || isBare, path, 'a sea zone has no owner, capital, minor or ipc'),
    ...unless(!(minor && space.owner), [...path, 'owner'], "a minor's territory starts with no owner (N5)"),
    ...(minor?.status === 'colony' ? mustBe('land', minor.of, [...path, 'minor', 'of'], spaces) : []),
  ];
}

function seaFaults(map: ScenarioFiles['map'], spaces: Spaces): Fault[] {
  const touching = (one: string, other: string, path: Path): Fault[] =>
    unless(spaces.get(one)?.neighbours.includes(other) ?? true, path, `"${one}" doesn't touch "${other}"`);
  const bases = map.naval_bases.flatMap(({ territory, zone }, index) => {
    const path = ['map', 'naval_bases', index];
    return [
      ...mustBe('land', territory, [...path, 'territory'], spaces),
      ...mustBe('sea', zone, [...path, 'zone'], spaces),
      ...touching(territory, zone, path),
    ];
  });
  const canals = map.canals.flatMap(({ between, territory }, index) => {
    const path = ['map', 'canals', index];
    return [
      ...between.flatMap((zone) => mustBe('sea', zone, [...path, 'between'], spaces)),
      ...mustBe('land', territory, [...path, 'territory'], spaces),
      ...touching(...between, path),
    ];
  });
  const hunted = map.submarine_warfare_zones.flatMap((zone, index) =>
    mustBe('sea', zone, ['map', 'submarine_warfare_zones', index], spaces),
  );
  return [...bases, ...canals, ...hunted];
}

function unitFaults(unit: UnitFigures, path: Path): Fault[] {
  const troopClass = unit.id === 'fighter' ? 'air' : 'land';
  const ownClass = isShip(unit.id) ? 'sea' : troopClass;
  return [
    ...unless(unit.class === ownClass, [...path, 'class'], `the class of "${unit.id}" is "${ownClass}"`),
    ...unless(ownClass !== 'land' || unit.move === 1, [...path, 'move'], 'a land unit moves 1 (V1)'),
    ...NEEDED_FIGURES[unit.id].flatMap((key) => unless(unit[key], [...path, key], `"${unit.id}" needs this figure`)),
  ];
}

function powerFaults({ turn_order, sides, powers, seats }: ScenarioFiles['powers'], spaces: Spaces): Fault[] {
  const homes = powers.flatMap(({ id, capital, places_in }, index) => {
    const path = ['powers', 'powers', index];
    const isMarked = spaces.get(capital)?.capital === id && spaces.get(capital)?.owner === id;
    return [
      ...unless(isMarked, [...path, 'capital'], `the map must give "${capital}" the owner and capital "${id}"`),
      ...unless(places_in.includes(capital), [...path, 'places_in'], `must include the capital, "${capital}" (P3)`),
      ...places_in.flatMap((place) => mustBe('land', place, [...path, 'places_in'], spaces)),
    ];
  });
  return [
    ...eachOnce(POWERS, turn_order, ['powers', 'turn_order']),
    ...eachOnce(POWERS, idsOf(powers), ['powers', 'powers']),
    ...eachOnce(SIDES, idsOf(sides), ['powers', 'sides']),
    ...homes,
    ...seatingFaults(seats),
  ];
}
