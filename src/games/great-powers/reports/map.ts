/** What the map shows of each space. */

import type { MapMark, MapState, SpaceState } from '../../../kit/index.ts';
import { byId, phrase, sizeOf } from '../../../kit/index.ts';
import type { Army, Sea } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { flagOf, NATIVES } from '../world/pieces.ts';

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
