/** What the map shows of each space. */

import type { MapMark, MapState } from '../../../kit/index.ts';
import { byId, phrase } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Space } from '../world/scenario.ts';

const FORT_MARKS = { intact: ['fort'], besieged: ['fort', 'siege'], destroyed: ['ruin'] } as const;

function spaceOnMap(situation: Situation, { id, vp }: Space): MapState['spaces'][string] {
  const { world } = situation;
  const { control, fort, trench, units = [] } = situation.at(id);
  const isClosed = situation.isClosed(id);
  const marks: MapMark[] = fort ? [...FORT_MARKS[fort]] : [];
  if (world.isCapital(id)) marks.push('capital');
  if (vp) marks.push('objective');
  if (trench) marks.push('trench');
  if (isClosed) marks.push('closed');
  const armies = units.filter((counter) => world.isArmy(counter)).length;
  const size = armies === units.length ? String(armies) : `${armies}+${units.length - armies}`;
  const holder = situation.occupant(id);
  return { ...(!isClosed && { owner: control }), marks, ...(holder && { forces: [{ holder, size }] }) };
}

export function mapState(situation: Situation): MapState {
  const spaces = byId(situation.world.spaces, (space) => spaceOnMap(situation, space));
  return { spaces, legend: phrase('paths-of-glory.map-legend') };
}
