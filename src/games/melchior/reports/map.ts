/** What the map shows of each space, from a view. */

import type {
  Board,
  BoardSpace,
  Feature,
  MapForce,
  MapMark,
  MapState,
  Passage,
  SpaceState,
  TerrainSign,
} from '../../../kit/index.ts';
import { byKey, named, phrase, sizeOf, sum } from '../../../kit/index.ts';
import { Situation } from '../position/situation.ts';
import type { View } from '../position/view.ts';
import { fortsIn } from '../rules/battle/engagement.ts';
import { nationOfArmy, slotOfArmy } from '../world/pieces.ts';
import type { MapSpace } from '../world/scenario.ts';
import type { World } from '../world/world.ts';

const BOARD_KINDS = { province: 'land', city: 'site', sea: 'sea' } as const;
const TERRAIN_SIGNS: readonly TerrainSign[] = [
  'forest',
  'jungle',
  'hills',
  'mountain',
  'swamp',
  'desert',
  'steppe',
  'tundra',
];

export function boardOf(world: World): Board {
  const { spaces, rivers, straits, aiStates } = world.map;
  // B4: a strait costs an attacker what a river does.
  const crossings = [...rivers, ...straits.map(({ between }) => between)];
  return {
    spaces: Object.entries(spaces).map(([id, space]) => boardSpace(world, id, space)),
    holders: [...world.seats, ...Object.keys(aiStates)],
    passages: crossings.map((between): Passage => ({ between, kind: 'river', meaning: phrase('map.river') })),
  };
}

function boardSpace(world: World, id: string, space: MapSpace): BoardSpace {
  const point = { id, kind: BOARD_KINDS[space.kind], lonlat: space.lonLat, neighbours: space.adjacent };
  if (space.kind === 'sea') return { ...point, number: space.number };
  return space.kind === 'province' ? { ...point, features: terrainSign(world, space.terrain) } : point;
}

/** Open country has no sign. A scenario's own kind of rough ground is drawn as mountains. */
function terrainSign(world: World, terrain: string): Feature[] {
  const isRough = (world.tables.terrain[terrain]?.defence ?? 0) > 0;
  const sign = TERRAIN_SIGNS.find((each) => each === terrain) ?? (isRough ? 'mountain' : undefined);
  return sign ? [{ sign, meaning: named('terrain', terrain) }] : [];
}

export function mapState(world: World, view: View): MapState {
  const situation = new Situation(world, view);
  const capitals = Object.values({ ...view.foreign, ...view.nations }).map(({ capital }) => capital);
  const stateOf = (id: string): SpaceState => {
    const { owner, occupier, razed, raided } = situation.space(id);
    const signs: [MapMark, boolean | undefined][] = [
      ['capital', capitals.includes(id) && owner !== undefined && world.isPlayer(owner)],
      ['base', situation.buildingsIn([id]).some(({ launches }) => launches.includes('warship'))],
      ['ruin', razed],
      ['revolt', raided],
    ];
    const figure = sum(fortsIn(situation, id).map((building) => world.building(building).fort));
    const features: Feature[] = figure > 0 ? [{ sign: 'fort', figure, meaning: phrase('map.fortifications') }] : [];
    const marks = signs.flatMap(([mark, isSo]) => (isSo ? mark : []));
    return { owner, occupier, marks, features, forces: forcesIn(view, id) };
  };
  return { spaces: byKey(world.spaces, stateOf), legend: phrase('melchior.legend') };
}

/** The audience's armies and garrisons one by one, and of others only a total (N4). */
function forcesIn(view: View, id: string): MapForce[] {
  const armies = Object.entries(view.armies).filter(([, { at }]) => at === id);
  const garrisons = Object.entries(view.spaces[id]?.units ?? {});
  return [
    ...armies.map(([key, { units }]) => ({
      holder: nationOfArmy(key),
      number: slotOfArmy(key),
      size: String(sizeOf(units)),
    })),
    ...garrisons.map(([holder, units]) => ({ holder, size: String(sizeOf(units)) })),
    ...Object.entries(view.sightings[id] ?? {}).map(([holder, total]) => ({ holder, size: String(total) })),
  ];
}
