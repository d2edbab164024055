/** What minefields are likely to cost. */

import { type Forecast, forceOf, groupBy, phrase, placeName, type Route, sumOf } from '../../../kit/index.ts';
import { chanceOfAtLeast, hitChances } from '../../axis-allies/index.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { MINE_HITS_ON } from '../rules/turn/movement.ts';
import { troops } from '../world/names.ts';
import { type Piece, WARSHIPS } from '../world/pieces.ts';

/** Like ships on one route. */
interface Convoy {
  readonly piece: Piece;
  readonly count: number;
  readonly route: Route;
}

/** M1, M2: one forecast for each route that has mines on it. */
export function mineForecasts(plan: Plan): Forecast[] {
  const warships = plan.voyages.flatMap(({ units, path }) =>
    WARSHIPS.filter((piece) => units[piece]).map((piece) => ({ piece, count: units[piece] ?? 0, route: path })),
  );
  const transports = plan.sailingTransports.map(({ route }): Convoy => ({ piece: 'transport', count: 1, route }));
  return [...groupBy([...warships, ...transports], ({ route }) => route.join()).values()].flatMap((ships) => {
    const [{ route }] = ships;
    const fields = plan.traveller('transport').minefieldsOn(route);
    return fields.length > 0 ? [mineForecast(route, fields, ships)] : [];
  });
}

function mineForecast(route: Route, fields: readonly string[], ships: readonly Convoy[]): Forecast {
  const hits = hitChances([{ count: fields.length, target: MINE_HITS_ON }]);
  const sinking = ({ piece }: Convoy): number => chanceOfAtLeast(hits, piece === 'battleship' ? 2 : 1);
  const allSurvive = ships.reduce((chance, convoy) => chance * (1 - sinking(convoy)) ** convoy.count, 1);
  const expected = ships.reduce((sum, convoy) => sum + sinking(convoy) * convoy.count, 0);
  const force = troops(sumOf(ships.map(({ piece, count }) => forceOf(piece, count))));
  const risk = { each: chanceOfAtLeast(hits, 1), any: 1 - allSurvive, expected: Number(expected.toFixed(2)) };
  return {
    title: phrase('aa1914.forecast-mines', { force, route: route.map(placeName) }),
    notes: [phrase('aa1914.forecast-mine-risk', { zones: fields.map(placeName), ...risk })],
  };
}
