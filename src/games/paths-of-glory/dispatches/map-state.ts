import type { Board, MapMark, MapState, SpaceState } from '../../../kit/views.ts';
import type { Game } from '../game.ts';
import { isClosed, occupant, stateOf, unitsIn } from '../ground.ts';
import type { Scene } from '../position.ts';
import type { Space } from '../scenario.ts';
import { SIDES } from '../sides.ts';
import { say } from '../speech.ts';

const FORT_MARKS = { intact: ['fort'], besieged: ['fort', 'siege'], destroyed: ['ruin'] } as const;

export function boardOf(game: Game): Board {
  const spaces = game.spaces.map(({ id, lonlat }) => ({
    id,
    kind: 'site' as const,
    lonlat,
    neighbours: game.neighbours(id),
  }));
  return { spaces, holders: SIDES };
}

function marksOf(scene: Scene, { id, vp }: Space): MapMark[] {
  const { fort, trench } = stateOf(scene, id);
  const marks: MapMark[] = fort ? [...FORT_MARKS[fort]] : [];
  if (scene.game.nations.some((nation) => nation.capitals.includes(id))) marks.push('capital');
  if (vp) marks.push('objective');
  if (trench) marks.push('trench');
  if (isClosed(scene, id)) marks.push('closed');
  return marks;
}

function spaceState(scene: Scene, space: Space): SpaceState {
  const units = unitsIn(scene, space.id);
  const armies = units.filter((counter) => scene.game.isArmy(counter)).length;
  const holder = occupant(scene, space.id);
  const size = armies === units.length ? String(armies) : `${armies}+${units.length - armies}`;
  return {
    ...(!isClosed(scene, space.id) && { owner: stateOf(scene, space.id).control }),
    marks: marksOf(scene, space),
    ...(holder && { forces: [{ holder, size }] }),
  };
}

export function mapState(scene: Scene): MapState {
  const spaces = scene.game.spaces.map((space) => [space.id, spaceState(scene, space)]);
  return { spaces: Object.fromEntries(spaces), legend: say('map-legend') };
}
