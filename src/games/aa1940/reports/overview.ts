/** The standings. */

import type { Standings, Table } from '../../../kit/index.ts';
import { byKey, holderName, named, phrase, placeName, seatName, sideName } from '../../../kit/index.ts';
import { headings, standingsByIncome } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { citiesOf } from '../rules/turn/objectives.ts';
import { leaningTo, NEUTRAL, SIDES } from '../world/pieces.ts';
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
