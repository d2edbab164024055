/** The whole game at a glance: rankings and the map. */

import { sum } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Board, MapMark, MapState, SpaceState, Standings } from '../../../kit/views.ts';
import { scoreOf } from '../economy.ts';
import { armyForce, combatPower, sizeOf } from '../forces.ts';
import { familyName, powerName } from '../mentions.ts';
import { armyOf, familyOf, flagOf, type Position, powerOf, provinceOf, seaOf } from '../position.ts';
import { armiesOf, armyAt, calmProvincesOf, freeClientsOf, precedence } from '../realm.ts';
import { NATIVES } from '../scenario.ts';
import { allegianceOf, familiesOf, type World } from '../world.ts';
import { table } from './sheet.ts';

export function boardOf(world: World): Board {
  const spaces = [...world.spaces.values()].map(({ id, type, at, adjacent }) => ({
    id,
    kind: type === 'sea' ? ('sea' as const) : ('land' as const),
    lonlat: at,
    neighbours: adjacent,
  }));
  return { spaces, holders: [...world.powers, NATIVES] };
}

export function standingsOf(world: World, position: Position): Standings {
  const score = (family: string): number => scoreOf(world, position, family);
  const treasury = (family: string): number => familyOf(position, family).treasury;
  const ranked = precedence(world, position).sort((a, b) => score(b) - score(a) || treasury(b) - treasury(a));
  const families = table(
    phrase('great-powers.standings-families'),
    [
      'great-powers.column-family',
      'great-powers.column-score',
      'great-powers.column-influence',
      'great-powers.column-talents',
    ],
    ranked.map((family) => [
      phrase('great-powers.family-of', { family: familyName(family), power: powerName(allegianceOf(world, family)) }),
      score(family),
      familyOf(position, family).influence,
      treasury(family),
    ]),
  );
  const powers = table(
    phrase('great-powers.standings-powers'),
    [
      'great-powers.column-state-power',
      'great-powers.column-calm',
      'great-powers.column-clients',
      'great-powers.column-power',
    ],
    position.order.map((power) => [
      powerName(power),
      calmProvincesOf(world, position, power).length,
      freeClientsOf(world, position, power).length,
      sum(armiesOf(position, power).map((army) => combatPower(armyForce(world, position, army)) * 10)) / 10,
    ]),
  );
  const best = (power: string): number =>
    powerOf(position, power).out ? 0 : Math.max(...familiesOf(world, power).map(score));
  return {
    tables: [families, powers],
    measure: phrase('great-powers.measure'),
    scores: Object.fromEntries(world.powers.map((power) => [power, best(power)])),
  };
}

export function mapStateOf(world: World, position: Position): MapState {
  const spaces: Record<string, SpaceState> = {};
  for (const { id, type } of world.spaces.values()) {
    if (type === 'wild') spaces[id] = { marks: ['closed'] };
    else spaces[id] = type === 'sea' ? seaState(position, id) : provinceState(position, id);
  }
  return { spaces, legend: phrase('great-powers.legend') };
}

function seaState(position: Position, place: string): SpaceState {
  const { control, fleet } = seaOf(position, place);
  return control ? { owner: control, forces: [{ holder: control, size: String(fleet) }] } : {};
}

function provinceState(position: Position, place: string): SpaceState {
  const { owner, patron, occupier, siege, revolt, natives, kind, buildings } = provinceOf(position, place);
  const army = armyAt(position, place);
  const marks: MapMark[] = [];
  if (owner && powerOf(position, owner).capital === place) marks.push('capital');
  if (buildings.includes('port')) marks.push('base');
  if (siege) marks.push('siege');
  if (revolt > 0) marks.push('revolt');
  const forces = [
    ...(army ? [{ holder: flagOf(army), size: armySize(position, army) }] : []),
    ...(natives > 0 ? [{ holder: NATIVES, size: String(natives) }] : []),
  ];
  // A client keeps its own colour, and shows its patron's as an occupied province does.
  const colours = { owner: owner ?? (kind === 'barbarian' ? NATIVES : undefined), occupier: occupier ?? patron };
  return { ...colours, marks, forces };
}

function armySize(position: Position, army: string): string {
  const { units } = armyOf(position, army);
  return `${sizeOf(units)}${units.guard ? '*' : ''}`;
}
