/** The tables of a balance sheet and of the standings that both games have. */

import { type Phrase, phrase, type Value } from '../../../base/phrase.ts';
import type { Standings, Table } from '../../../kit/views.ts';
import { placeName, powerName } from './report-parts.ts';

export function columns(...codes: readonly string[]): Phrase[] {
  return codes.map((code) => phrase(code));
}

export function placesOrNowhere(ids: readonly string[]): Value {
  return ids.length > 0 ? ids.map(placeName) : phrase('axis-allies.sheet-nowhere');
}

export function treasuryTable(money: number, income: number, more: Table['rows']): Table {
  const rows = [[phrase('axis-allies.sheet-in-hand'), money], [phrase('axis-allies.sheet-income'), income], ...more];
  return { title: phrase('axis-allies.sheet-treasury'), columns: [], rows };
}

/** Each row is a place and its units. */
export function forcesTable(rows: Table['rows']): Table {
  const headings = columns('axis-allies.column-place', 'axis-allies.column-units');
  return { title: phrase('axis-allies.sheet-forces'), columns: headings, rows };
}

/** Each row is a unit, its price, its strength, and how many the power can afford. */
export function priceTable(rows: Table['rows']): Table {
  const headings = columns(
    'axis-allies.column-unit',
    'axis-allies.column-price',
    'axis-allies.column-strength',
    'axis-allies.column-affordable',
  );
  return { title: phrase('axis-allies.sheet-prices'), columns: headings, rows };
}

export interface PowerStanding {
  readonly power: string;
  readonly income: number;
  readonly money: number;
  readonly strength: number;
}

/** The powers by income, and then the game's own tables. */
export function standingsByIncome(powers: readonly PowerStanding[], more: readonly Table[]): Standings {
  const ranked = powers.toSorted((a, b) => b.income - a.income);
  const table: Table = {
    title: phrase('axis-allies.standings-powers'),
    columns: columns(
      'axis-allies.column-power',
      'axis-allies.column-income',
      'axis-allies.column-treasury',
      'axis-allies.column-units',
    ),
    rows: ranked.map(({ power, income, money, strength }) => [powerName(power), income, money, strength]),
  };
  const scores = Object.fromEntries(powers.map(({ power, income }) => [power, income]));
  return { tables: [table, ...more], measure: phrase('axis-allies.standings-measure'), scores };
}

/** A counter on the map: "12", or "12+2" where there are other units besides the main ones. */
export function counterSize(main: number, total: number): string {
  return total > main ? `${main}+${total - main}` : `${main}`;
}
