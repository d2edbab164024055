/** The standings. */

import type { Standings, Table } from '../../../kit/index.ts';
import { byKey, holderName, named, phrase, placeName, seatName, sideName, sum } from '../../../kit/index.ts';
import { headings, standingsByIncome } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { boardsOf, citiesNeeded, citiesOf } from '../rules/turn/victory.ts';
import { economyName } from '../world/names.ts';
import { type BoardId, leaningTo, NEUTRAL, SIDES } from '../world/pieces.ts';
import { incomeDue, specialRows } from './sheets.ts';

export function standings(now: Situation): Standings {
  const { world } = now;
  const incomes = byKey(world.powers, (power) => sum(world.economiesOf(power).map(({ id }) => incomeDue(now, id))));
  const cities = boardsOf(world).map((board) => cityTable(now, board));
  const politics = [warTable(now), specialTable(now), neutralTable(now), trustTable(now)];
  return standingsByIncome(now, incomes, [economyTable(now), ...cities, ...politics]);
}

/** G23: the parts of the figures that the first table gives for a whole power. */
function economyTable(now: Situation): Table {
  const halves = now.world.economies.filter(({ board }) => board);
  const rows = halves.map(({ id }) => [economyName(id), incomeDue(now, id), now.moneyOf(id)]);
  const columns = [phrase('aa1940-global.column-economy'), ...headings('income', 'treasury')];
  return { title: phrase('aa1940-global.standings-economies'), columns, rows };
}

function cityTable(now: Situation, board: BoardId): Table {
  const rows = SIDES.map((side) => {
    const cities = citiesOf(now, side, board).map((id) => named('city', id));
    return [sideName(side), cities.length, cities];
  });
  const needed = citiesNeeded(now.world, board);
  const title = now.world.isGlobal
    ? phrase('aa1940-global.standings-cities', { needed, board: named('board', board) })
    : phrase('aa1940.standings-cities', { needed });
  return { title, columns: [], rows };
}

function specialTable(now: Situation): Table {
  const { powers, exiles } = now.world;
  const colonies = exiles.map(({ id }) => [holderName(id), now.territoriesOf(id).map(placeName)] as const);
  const rows = [
    ...powers.flatMap((power) => specialRows(now, power)),
    ...colonies.filter(([, held]) => held.length > 0),
  ];
  return { title: phrase('aa1940-global.standings-east'), columns: [], rows };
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
