/** What the map shows of each space. */

import type { MapMark, MapState, SpaceState } from '../../../kit/index.ts';
import { byId, phrase } from '../../../kit/index.ts';
import { holdingsIn } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { WARSHIPS } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';

export function mapState(now: Situation): MapState {
  return { spaces: byId(now.world.spaces, (space) => spaceOnMap(now, space)), legend: phrase('aa1914.map-legend') };
}

function spaceOnMap(now: Situation, { id, type, capital }: Space): SpaceState {
  const { contested, closed, shared } = now.at(id);
  const bases = now.world.bases.filter((base) => (base.territory === id || base.zone === id) && now.works(base));
  const marks: MapMark[] = [];
  if (capital) marks.push('capital');
  if (bases.length > 0) marks.push(type === 'sea' ? 'mines' : 'base');
  if (closed || shared) marks.push('closed');
  return { contested, marks, ...holdingsIn(now, id, type === 'sea' ? WARSHIPS : ['infantry']) };
}
