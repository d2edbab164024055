/** What a turn's orders are likely to bring. It knows the mover's own standing orders, and nobody else's. */

import {
  type Forecast,
  forceOf,
  groupBy,
  type Phrase,
  phrase,
  placeName,
  plus,
  plusForces,
  pooled,
  type Route,
  sizeOf,
  sumOf,
} from '../../../kit/index.ts';
import { chanceOfAtLeast, Effort, FORECAST_BATTLES, hitChances } from '../../axis-allies/index.ts';
import type { Choices } from '../rules/choices.ts';
import { type Landing, type Plan, unitsLanding } from '../rules/plan/plan.ts';
import { bombardments } from '../rules/turn/landings.ts';
import { MINE_HITS_ON } from '../rules/turn/movement.ts';
import { troops } from '../world/names.ts';
import { type Force, type Forces, type Piece, WARSHIPS } from '../world/pieces.ts';
import { landOdds } from './land-odds.ts';
import { seaOdds } from './sea-odds.ts';

/** Like ships on one route. */
interface Convoy {
  readonly piece: Piece;
  readonly count: number;
  readonly route: Route;
}

/** What every battle's forecast starts from. */
interface Outlook {
  readonly plan: Plan;
  readonly choices: Choices;
  readonly landings: readonly Landing[];
  readonly effort: Effort;
}

export function forecast(plan: Plan, choices: Choices): Forecast[] {
  const outlook = { plan, choices, landings: plan.landings(), effort: new Effort(FORECAST_BATTLES) };
  const mines = mineForecasts(plan);
  const zones = plan.seaBattles();
  const assaults = outlook.landings.filter(({ to }) => isBeachDefended(plan, to));
  const guns = bombardments(assaults, (zone) => plan.gathered(zone), new Set(zones));
  const isChancy = mines.length > 0 || zones.length > 0;
  return [
    ...mines,
    ...zones.map((zone) => seaForecast(outlook, zone, mines.length > 0)),
    ...plan.landBattles().map((place) => landForecast(outlook, place, guns.get(place) ?? 0, isChancy)),
  ];
}

/** M1, M2: one forecast for each route that has mines on it. */
function mineForecasts(plan: Plan): Forecast[] {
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

function seaForecast({ plan, choices, landings, effort }: Outlook, zone: string, isMined: boolean): Forecast {
  const { start, mover } = plan;
  const transports = plan.transports.filter((each) => each.owner === mover && each.zone === zone).length;
  const fleet: Force = { ...plan.gathered(zone), transport: transports };
  const defenders = start.enemyForces(zone, mover);
  const tactics = plan.attacks.get(zone)?.tactics ?? {};
  const setting = { attackers: plusForces({}, { [mover]: fleet }), defenders, tactics };
  const reckoned = effort.onBattle(() => seaOdds({ world: start.world, place: zone, choices }, setting, effort));
  const isInTheWay = start.isHostileZone(zone, mover) && landings.some((landing) => landing.zone === zone);
  return {
    title: titleOf('sea', zone, fleet, defenders),
    odds: reckoned?.odds,
    notes: [
      phrase(reckoned ? 'aa1914.forecast-default-orders' : 'axis-allies.odds-too-large'),
      ...(isMined ? [phrase('aa1914.forecast-if-all-arrive')] : []),
      ...(isInTheWay && reckoned ? [phrase('aa1914.forecast-cleared', { chance: reckoned.cleared })] : []),
    ],
  };
}

function landForecast(outlook: Outlook, place: string, battleships: number, isChancy: boolean): Forecast {
  const { plan, choices, landings, effort } = outlook;
  const { start, mover } = plan;
  const landed = unitsLanding(landings, place);
  const attackers = plus(plan.gathered(place), landed);
  const defenders = plusForces(start.enemyForces(place, mover), armyToRise(plan, place));
  const isAssault = isBeachDefended(plan, place) && sizeOf(landed) > 0;
  const assault = isAssault ? { landed, battleships } : undefined;
  const setting = { attackers, defenders, assault, flown: plan.arriving(place).fighter };
  const odds = effort.onBattle(() => landOdds({ world: start.world, place, choices }, mover, setting, effort));
  const notes = [
    ...(isChancy && sizeOf(landed) > 0 ? [phrase('aa1914.forecast-if-all-arrive')] : []),
    ...(odds ? [] : [phrase('axis-allies.odds-too-large')]),
    ...(odds && battleships > 0 ? [phrase('aa1914.forecast-default-orders')] : []),
  ];
  return { title: titleOf(isAssault ? 'assault' : 'land', place, attackers, defenders), odds, notes };
}

/** X4, X5. A minor's army rises only after the landings (G2). */
function isBeachDefended({ start, mover }: Plan, place: string): boolean {
  return start.isHostileTerritory(place, mover) && start.hasEnemies(place, mover);
}

/** N1: the army that a minor would raise against the mover. */
function armyToRise({ start, mover }: Plan, place: string): Forces {
  const power = start.patronOf(place) ?? start.sponsorsOf(place, mover)[0];
  return power && start.wouldResist(place, mover) ? { [power]: start.world.minorArmy(place) } : {};
}

function titleOf(kind: 'sea' | 'assault' | 'land', place: string, attackers: Force, defenders: Forces): Phrase {
  const forces = { attackers: troops(attackers), defenders: troops(pooled(defenders)) };
  return phrase(`aa1914.forecast-${kind}`, { place: placeName(place), ...forces });
}
