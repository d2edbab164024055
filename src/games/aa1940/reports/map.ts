/** What the map shows of each space. */

import type { MapMark, MapState, SpaceState } from '../../../kit/index.ts';
import { byId, phrase } from '../../../kit/index.ts';
import { holdingsIn } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { LAND, WARSHIPS } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';

export function mapState(now: Situation): MapState {
  return { spaces: byId(now.world.spaces, (space) => spaceOnMap(now, space)), legend: phrase('aa1940.map-legend') };
}

function spaceOnMap(now: Situation, { id, type, victory_city }: Space): SpaceState {
  const marks: MapMark[] = [];
  if (now.world.powers.some((power) => now.capitalOf(power) === id)) marks.push('capital');
  else if (victory_city) marks.push('objective');
  if (now.facilityIn(id, 'factory')) marks.push('factory');
  if (now.facilityIn(id, 'naval-base')) marks.push('base');
  return { marks, ...holdingsIn(now, id, type === 'sea' ? WARSHIPS : LAND) };
}
