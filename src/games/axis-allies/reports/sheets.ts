/** What the balance sheets and the standings of both games have. */

import { type Phrase, phrase, type Seat, type Standings, seatName, sizeOf, type Table } from '../../../kit/index.ts';
import type { BaseSituation } from '../position/situation.ts';

type Column =
  'place' | 'owner' | 'power' | 'income' | 'treasury' | 'units' | 'unit' | 'price' | 'strength' | 'affordable';

/** Those that both games have. */
export function headings(...columns: readonly Column[]): Phrase[] {
  return columns.map((column) => phrase(`axis-allies.column-${column}`));
}

export function treasuryTable(money: number, income: number, more: Table['rows']): Table {
  const rows = [[phrase('axis-allies.sheet-in-hand'), money], [phrase('axis-allies.sheet-income'), income], ...more];
  return { title: phrase('axis-allies.sheet-treasury'), columns: [], rows };
}

/** Each row is a place and its units. */
export function forcesTable(power: Seat, rows: Table['rows']): Table {
  return { title: phrase('axis-allies.sheet-forces'), columns: headings('place', 'units'), rows, listsHolder: power };
}

/** Each row is a unit, its price, its strength, and how many the power can afford. */
export function priceTable(rows: Table['rows']): Table {
  const columns = headings('unit', 'price', 'strength', 'affordable');
  return { title: phrase('axis-allies.sheet-prices'), columns, rows };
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
  const rows = ranked.map(([power, income]) => [seatName(power), income, now.wealthOf(power), strengthOf(now, power)]);
  const columns = headings('power', 'income', 'treasury', 'units');
  const powers = { title: phrase('axis-allies.standings-powers'), columns, rows };
  const tables = [powers, ...more].filter((each) => each.rows.length > 0);
  return { tables, measure: phrase('axis-allies.standings-measure'), scores: incomes };
}
