/** What the balance sheets and the standings of both games have. */

import { phrase, phrases, type Seat, type Standings, seatName, sizeOf, type Table } from '../../../kit/index.ts';
import type { BaseSituation } from '../position/situation.ts';

export function treasuryTable(money: number, income: number, more: Table['rows']): Table {
  const rows = [[phrase('axis-allies.sheet-in-hand'), money], [phrase('axis-allies.sheet-income'), income], ...more];
  return { title: phrase('axis-allies.sheet-treasury'), columns: [], rows };
}

/** Each row is a place and its units. */
export function forcesTable(rows: Table['rows']): Table {
  const headings = phrases('axis-allies.column-place', 'axis-allies.column-units');
  return { title: phrase('axis-allies.sheet-forces'), columns: headings, rows };
}

/** Each row is a unit, its price, its strength, and how many the power can afford. */
export function priceTable(rows: Table['rows']): Table {
  const headings = phrases(
    'axis-allies.column-unit',
    'axis-allies.column-price',
    'axis-allies.column-strength',
    'axis-allies.column-affordable',
  );
  return { title: phrase('axis-allies.sheet-prices'), columns: headings, rows };
}

/** The units that a power has on the board, with those aboard transports. */
function strengthOf(now: BaseSituation, power: Seat): number {
  let strength = 0;
  for (const { id } of now.world.spaces) {
    const { units, cargo } = now.at(id);
    if (units[power]) strength += sizeOf(units[power]);
    for (const load of cargo) strength += sizeOf(load.units[power]);
  }
  return strength;
}

/** The powers by income, and then those of the game's own tables that have anything in them. */
export function standingsByIncome(now: BaseSituation, incomes: Standings['scores'], more: readonly Table[]): Standings {
  const ranked = Object.entries(incomes).sort(([, a], [, b]) => b - a);
  const table: Table = {
    title: phrase('axis-allies.standings-powers'),
    columns: phrases(
      'axis-allies.column-power',
      'axis-allies.column-income',
      'axis-allies.column-treasury',
      'axis-allies.column-units',
    ),
    rows: ranked.map(([power, income]) => [seatName(power), income, now.moneyOf(power), strengthOf(now, power)]),
  };
  const tables = [table, ...more].filter(({ rows }) => rows.length > 0);
  return { tables, measure: phrase('axis-allies.standings-measure'), scores: incomes };
}
