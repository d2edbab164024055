/** What the map shows of each space. */

import type { Board, BoardSpace, Feature, MapMark, MapState, SpaceState } from '../../../kit/index.ts';
import { byId, byKey, phrase, sizeOf } from '../../../kit/index.ts';
import type { Army, Sea } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { flagOf, NATIVES, numberOf } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

const BUILDING_SIGNS = {
  road: { sign: 'road', meaning: phrase('map.road') },
  temple: { sign: 'temple', meaning: phrase('map.temple') },
  port: { sign: 'base', meaning: phrase('map.port') },
} as const;

export function boardOf(world: World): Board {
  const spaces = world.files.map.spaces.map(({ id, type, at, adjacent }): BoardSpace => {
    return { id, kind: type === 'sea' ? 'sea' : 'land', lonlat: at, neighbours: adjacent };
  });
  return { spaces, holders: [...world.powers, NATIVES], flags: byKey(world.families, (id) => world.powerOf(id)) };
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
  const { owner, patron, occupier, siege, revolt, natives, kind, buildings, post } = view.province(place);
  const army = view.armyAt(place);
  const marks: MapMark[] = [];
  if (owner && view.power(owner).capital === place) marks.push('capital');
  if (siege) marks.push('siege');
  if (revolt > 0) marks.push('revolt');
  const forces = [
    ...(army ? [{ holder: flagOf(army), number: numberOf(army), size: armySize(view.army(army)) }] : []),
    ...(natives > 0 ? [{ holder: NATIVES, size: String(natives) }] : []),
  ];
  const features: Feature[] = buildings.map((building) => BUILDING_SIGNS[building]);
  if (post) features.push({ sign: 'market', meaning: phrase('map.trading-post') });
  return { owner: owner ?? (kind === 'barbarian' ? NATIVES : undefined), occupier, patron, marks, features, forces };
}

function armySize({ units }: Army): string {
  return `${sizeOf(units)}${units.guard ? '*' : ''}`;
}
