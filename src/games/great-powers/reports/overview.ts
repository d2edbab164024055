/** The whole game at a glance: rankings and the map. */

import type { MapMark, MapState, SpaceState, Standings, Table } from '../../../kit/index.ts';
import { byId, byKey, holderName, phrase, seatName, sizeOf, sum } from '../../../kit/index.ts';
import type { Army, Sea } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { combatantOf, combatPower } from '../rules/combat.ts';
import { scoreOf } from '../rules/economy.ts';
import { flagOf, NATIVES } from '../world/pieces.ts';
import { table } from './sheets.ts';

export function standings(view: Situation): Standings {
  const { world } = view;
  const best = (power: string): number =>
    view.power(power).out ? 0 : Math.max(...world.familiesOf(power).map((family) => scoreOf(view, family)));
  const tables = [familyRanking(view), powerRanking(view)];
  return { tables, measure: phrase('great-powers.measure'), scores: byKey(world.powers, best) };
}

function familyRanking(view: Situation): Table {
  const families = view.precedence.map((id) => ({ id, score: scoreOf(view, id), ...view.family(id) }));
  families.sort((a, b) => b.score - a.score || b.treasury - a.treasury);
  const rows = families.map(({ id, score, influence, treasury }) => {
    const name = phrase('great-powers.family-of', { family: seatName(id), power: holderName(view.world.powerOf(id)) });
    return [name, score, influence, treasury];
  });
  return table(phrase('great-powers.standings-families'), rows, 'family', 'score', 'influence', 'talents');
}

function powerRanking(view: Situation): Table {
  const rows = view.position.order.map((power) => {
    const strength = sum(view.armiesOf(power).map((army) => combatPower(combatantOf(view, army)) * 10)) / 10;
    return [holderName(power), view.calmProvincesOf(power).length, view.freeClientsOf(power).length, strength];
  });
  return table(phrase('great-powers.standings-powers'), rows, 'state-power', 'calm', 'clients', 'power');
}

export function mapState(view: Situation): MapState {
  const spaces = byId(view.world.files.map.spaces, ({ id, type }): SpaceState => {
    if (type === 'wild') return { marks: ['closed'] };
    return type === 'sea' ? seaState(view.sea(id)) : provinceState(view, id);
  });
  return { spaces, legend: phrase('great-powers.legend') };
}

function seaState({ control, fleet }: Sea): SpaceState {
  return control ? { owner: control, forces: [{ holder: control, size: String(fleet) }] } : {};
}

function provinceState(view: Situation, place: string): SpaceState {
  const { owner, patron, occupier, siege, revolt, natives, kind, buildings } = view.province(place);
  const army = view.armyAt(place);
  const marks: MapMark[] = [];
  if (owner && view.power(owner).capital === place) marks.push('capital');
  if (buildings.includes('port')) marks.push('base');
  if (siege) marks.push('siege');
  if (revolt > 0) marks.push('revolt');
  const forces = [
    ...(army ? [{ holder: flagOf(army), size: armySize(view.army(army)) }] : []),
    ...(natives > 0 ? [{ holder: NATIVES, size: String(natives) }] : []),
  ];
  // A client keeps its own colour, and shows its patron's as an occupied province does.
  const colours = { owner: owner ?? (kind === 'barbarian' ? NATIVES : undefined), occupier: occupier ?? patron };
  return { ...colours, marks, forces };
}

function armySize({ units }: Army): string {
  return `${sizeOf(units)}${units.guard ? '*' : ''}`;
}
