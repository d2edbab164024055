/** What the map shows of each space. */

import type { MapMark, MapState, SpaceState } from '../../../kit/index.ts';
import { byKey, phrase } from '../../../kit/index.ts';
import { Situation } from '../position/situation.ts';
import { totalsIn, type View } from '../position/view.ts';
import { fortsIn } from '../rules/battle/engagement.ts';
import type { World } from '../world/world.ts';

export function mapState(world: World, view: View): MapState {
  const situation = new Situation(world, view);
  const own = totalsIn(view);
  const capitals = Object.values({ ...view.foreign, ...view.nations }).map(({ capital }) => capital);
  const stateOf = (id: string): SpaceState => {
    const { owner, occupier, razed, raided } = situation.space(id);
    const signs: [MapMark, boolean | undefined][] = [
      ['capital', capitals.includes(id) && owner !== undefined && world.isPlayer(owner)],
      ['fort', fortsIn(situation, id).length > 0],
      ['base', situation.buildingsIn([id]).some(({ launches }) => launches.includes('warship'))],
      ['ruin', razed],
      ['revolt', raided],
    ];
    const totals = Object.entries({ ...own[id], ...view.sightings[id] });
    const forces = totals.map(([holder, total]) => ({ holder, size: String(total) }));
    return { owner, occupier, marks: signs.flatMap(([mark, isSo]) => (isSo ? mark : [])), forces };
  };
  return { spaces: byKey(world.spaces, stateOf), legend: phrase('melchior.legend') };
}
