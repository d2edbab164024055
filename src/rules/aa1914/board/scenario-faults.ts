/** What a scenario's files must agree on, beyond each one's own shape. */

import type { Fault } from '../../overlay.ts';
import { isShip, POWERS, SIDES, UNITS, type Unit } from './pieces.ts';
import type { ScenarioFiles, Space, UnitFigures } from './scenario.ts';

type Path = Fault['path'];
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
    ...unreachable(map.spaces, spaces),
    ...seaFaults(map, spaces),
    ...eachOnce(UNITS, idsOf(units.units), ['units', 'units']),
    ...units.units.flatMap((unit, index) => unitFaults(unit, ['units', 'units', index])),
    ...powerFaults(powers, spaces),
  ];
}

function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map((item) => item.id);
}

function unless(holds: unknown, path: Path, message: string): Fault[] {
  return holds ? [] : [{ path, message }];
}

function eachOnce(wanted: readonly string[], given: readonly string[], path: Path): Fault[] {
  return wanted.flatMap((id) => {
    const times = given.filter((each) => each === id).length;
    return unless(times === 1, path, `"${id}" must stand here once, and stands ${times} times`);
  });
}

function mustBe(type: Space['type'], id: string, path: Path, spaces: Spaces): Fault[] {
  const kind = type === 'land' ? 'territory' : 'sea zone';
  return unless(spaces.get(id)?.type === type, path, `"${id}" is not a ${kind} of the map`);
}

function spaceFaults(space: Space, path: Path, spaces: Spaces): Fault[] {
  const { id, minor } = space;
  const borders = space.neighbours.flatMap((other, index) => {
    const at = [...path, 'neighbours', index];
    const neighbour = spaces.get(other);
    if (!neighbour || other === id) return [{ path: at, message: `"${other}" is not another space of the map` }];
    return unless(
      neighbour.neighbours.includes(id),
      at,
      `a one-way border: add "${id}" to the neighbours of "${other}"`,
    );
  });
  const isBare = !space.owner && !minor && !space.capital && space.ipc === 0;
  return [
    ...unless(spaces.get(id) === space, [...path, 'id'], `two spaces have the id "${id}"`),
    ...borders,
    ...unless(space.type === 'land' || isBare, path, 'a sea zone has no owner, capital, minor or ipc'),
    ...unless(!(minor && space.owner), [...path, 'owner'], "a minor's territory starts with no owner (N5)"),
    ...(minor?.status === 'colony' ? mustBe('land', minor.of, [...path, 'minor', 'of'], spaces) : []),
  ];
}

function unreachable(listed: readonly Space[], spaces: Spaces): Fault[] {
  const start = listed[0]?.id ?? '';
  const reached = new Set([start]);
  for (const id of reached) {
    for (const neighbour of spaces.get(id)?.neighbours ?? []) reached.add(neighbour);
  }
  return listed.flatMap(({ id }, index) =>
    unless(reached.has(id), ['map', 'spaces', index], `"${id}" can't be reached from "${start}"; give it a border`),
  );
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
  const seatings = Object.entries(seats).flatMap(([players, groups]) => {
    const path = ['powers', 'seats', players];
    return [
      ...unless(groups.length === Number(players), path, `must list ${players} players, and lists ${groups.length}`),
      ...eachOnce([...new Set(groups.flat())], groups.flat(), path),
    ];
  });
  return [
    ...eachOnce(POWERS, turn_order, ['powers', 'turn_order']),
    ...eachOnce(POWERS, idsOf(powers), ['powers', 'powers']),
    ...eachOnce(SIDES, idsOf(sides), ['powers', 'sides']),
    ...homes,
    ...seatings,
  ];
}
