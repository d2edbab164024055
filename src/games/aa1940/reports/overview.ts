/** The standings and the map. */

import type { MapMark, MapState, SpaceState, Standings, Table } from '../../../kit/index.ts';
import { byId, byKey, holderName, named, phrase, placeName, seatName, sideName } from '../../../kit/index.ts';
import { headings, holdingsIn, standingsByIncome } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { citiesOf } from '../rules/turn/objectives.ts';
import { LAND, leaningTo, NEUTRAL, SIDES, WARSHIPS } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';
import { incomeDue } from './sheets.ts';

export function standings(now: Situation): Standings {
  const incomes = byKey(now.world.powers, (power) => incomeDue(now, power));
  return standingsByIncome(now, incomes, [cityTable(now), warTable(now), neutralTable(now), trustTable(now)]);
}

function cityTable(now: Situation): Table {
  const rows = SIDES.map((side) => {
    const cities = citiesOf(now, side).map((id) => named('city', id));
    return [sideName(side), cities.length, cities];
  });
  return { title: phrase('aa1940.standings-cities', { needed: now.world.options.victory_cities }), columns: [], rows };
}

function warTable(now: Situation): Table {
  const wars = Object.entries(now.position.wars).filter(([, enemies]) => enemies.length > 0);
  const rows = wars.map(([power, enemies]) => [seatName(power), enemies.map(seatName)]);
  return { title: phrase('aa1940.standings-wars'), columns: [], rows };
}

/** N1. Every other neutral is strict. */
function neutralTable(now: Situation): Table {
  const rows = SIDES.flatMap((side) => {
    const leaning = now.world.territories.filter(({ id }) => now.at(id).neutral === leaningTo(side));
    return leaning.length > 0 ? [[sideName(side), leaning.map(({ id }) => placeName(id))]] : [];
  });
  return { title: phrase('aa1940.standings-neutrals'), columns: [], rows };
}

/** L6 */
function trustTable(now: Situation): Table {
  const rows = now.world.territories.flatMap(({ id }) => {
    const original = now.heldInTrustFor(id);
    return original ? [[placeName(id), holderName(now.at(id).owner ?? NEUTRAL), seatName(original)]] : [];
  });
  const columns = [...headings('place', 'owner'), phrase('aa1940.column-original')];
  return { title: phrase('aa1940.standings-trust'), columns, rows };
}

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
