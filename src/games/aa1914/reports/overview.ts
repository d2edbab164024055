/** The standings and the map. */

import type { MapMark, MapState, SpaceState, Standings, Table, Value } from '../../../kit/index.ts';
import { byId, byKey, phrase, placeName, seatName } from '../../../kit/index.ts';
import { headings, holdingsIn, standingsByIncome } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { WARSHIPS } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';
import { incomeDue } from './sheets.ts';

export function standings(now: Situation): Standings {
  const incomes = byKey(now.world.powers, (power) => incomeDue(now, power));
  return standingsByIncome(now, incomes, [capitalsInDanger(now)]);
}

function capitalsInDanger(now: Situation): Table {
  const rows = now.world.powers.flatMap((power): Value[][] => {
    const capital = now.world.capitalOf(power);
    const { owner, contested } = now.at(capital);
    if (owner === power && !contested) return [];
    const holder = owner ? seatName(owner) : phrase('aa1914.sheet-nobody');
    return [[placeName(capital), contested ? phrase('aa1914.sheet-contested', { place: holder }) : holder]];
  });
  return { title: phrase('aa1914.standings-capitals'), columns: headings('place', 'owner'), rows };
}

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
