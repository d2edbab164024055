/** What a turn's orders are likely to bring. It knows the mover's own standing orders, and nobody else's. */

import type { Forecast, Phrase } from '../../../kit/index.ts';
import { groupBy, phrase, placeName, plus, plusForces, pooled, sizeOf, sum, tally } from '../../../kit/index.ts';
import { chanceOfAtLeast, Effort, FORECAST_BATTLES, hitChances } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Choices } from '../rules/choices.ts';
import { type Landing, type Plan, unitsLanding } from '../rules/plan/plan.ts';
import { bombardments } from '../rules/turn/landings.ts';
import { MINE_HITS_ON, type Vessel, vesselsOf } from '../rules/turn/movement.ts';
import { troops } from '../world/names.ts';
import type { Force, Forces, Power } from '../world/pieces.ts';
import { landOdds } from './land-odds.ts';
import { seaOdds } from './sea-odds.ts';

/** What every battle's forecast starts from. */
interface Outlook {
  readonly plan: Plan;
  readonly choices: Choices;
  readonly landings: readonly Landing[];
  readonly effort: Effort;
}

export function forecast(plan: Plan, choices: Choices): Forecast[] {
  const outlook = { plan, choices, landings: plan.landings(), effort: new Effort(FORECAST_BATTLES) };
  const voyages = groupBy(vesselsOf(plan), ({ route }) => route.join());
  const mines = [...voyages.values()].flatMap((ships) => mineForecast(plan, ships));
  const zones = plan.seaBattles();
  const assaults = outlook.landings.filter(({ to }) => plan.start.hasDefendedBeach(to, plan.mover));
  const guns = bombardments(assaults, (zone) => plan.gathered(zone), new Set(zones));
  const isChancy = mines.length > 0 || zones.length > 0;
  return [
    ...mines,
    ...zones.map((zone) => seaForecast(outlook, zone, mines.length > 0)),
    ...plan.landBattles().map((place) => landForecast(outlook, place, guns.get(place) ?? 0, isChancy)),
  ];
}

/** M1, M2: for the ships of one route, if it has mines on it. */
function mineForecast(plan: Plan, ships: readonly [Vessel, ...Vessel[]]): Forecast[] {
  const [{ route }] = ships;
  const fields = plan.traveller('transport').minefieldsOn(route);
  if (fields.length === 0) return [];
  const hits = hitChances([{ count: fields.length, target: MINE_HITS_ON }]);
  const sinkings = ships.map(({ piece }) => chanceOfAtLeast(hits, piece === 'battleship' ? 2 : 1));
  const allSurvive = sinkings.reduce((chance, sinking) => chance * (1 - sinking), 1);
  const risk = { each: chanceOfAtLeast(hits, 1), any: 1 - allSurvive, expected: Number(sum(sinkings).toFixed(2)) };
  const force = troops(tally(ships.map(({ piece }) => piece)));
  const title = phrase('aa1914.forecast-mines', { force, route: route.map(placeName) });
  return [{ title, notes: [phrase('aa1914.forecast-mine-risk', { zones: fields.map(placeName), ...risk })] }];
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
  const defenders = plusForces(start.enemyForces(place, mover), armyToRise(start, mover, place));
  const isAssault = start.hasDefendedBeach(place, mover) && sizeOf(landed) > 0;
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

/** N1: the army that a minor would raise against the mover. */
export function armyToRise(start: Situation, mover: Power, place: string): Forces {
  const power = start.patronOf(place) ?? start.sponsorsOf(place, mover)[0];
  return power && start.wouldResist(place, mover) ? { [power]: start.world.minorArmy(place) } : {};
}

function titleOf(kind: 'sea' | 'assault' | 'land', place: string, attackers: Force, defenders: Forces): Phrase {
  const forces = { attackers: troops(attackers), defenders: troops(pooled(defenders)) };
  return phrase(`aa1914.forecast-${kind}`, { place: placeName(place), ...forces });
}
