/** The tables and the map of a game that only gives its figures. */

import { mapValues } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import type { Rules, Seat } from '../contract.ts';
import { seatName } from '../reports/names.ts';
import type { Table } from '../views.ts';
import type { AnyGame } from './definition.ts';

export function reportDefaults(game: AnyGame): Pick<Rules, 'balanceSheet' | 'standings' | 'mapState'> {
  const measure = phrase('kit.points');
  const tablesOf = (view: unknown, seats: readonly Seat[]): Table[] => {
    const figures = [...(game.figures?.(view) ?? []), ...(game.scores ? [[measure, game.scores(view)] as const] : [])];
    const columns = [phrase('kit.seat'), ...figures.map(([title]) => title)];
    const rows = seats.map((seat) => [seatName(seat), ...figures.map(([, bySeat]) => bySeat[seat] ?? null)]);
    return figures.length > 0 ? [{ title: phrase('kit.figures'), columns, rows }] : [];
  };
  return {
    balanceSheet: (view, seat) => tablesOf(view, [seat]),
    standings: (view) => ({ tables: tablesOf(view, game.seats), measure, scores: game.scores?.(view) ?? {} }),
    mapState: (view) => ({
      spaces: mapValues(game.owners?.(view) ?? {}, (owner) => ({ owner })),
      legend: phrase('kit.legend'),
    }),
  };
}
