/** What a turn's orders are likely to bring. It knows the mover's own standing orders, and nobody else's. */

import { type Forecast, type Phrase, phrase, placeName, plus, plusForces, pooled, sizeOf } from '../../../kit/index.ts';
import { Effort, FORECAST_BATTLES } from '../../axis-allies/index.ts';
import type { Choices } from '../rules/choices.ts';
import { type Landing, type Plan, unitsLanding } from '../rules/plan/plan.ts';
import { bombardments } from '../rules/turn/landings.ts';
import { troops } from '../world/names.ts';
import type { Force, Forces } from '../world/pieces.ts';
import { landOdds } from './land-odds.ts';
import { mineForecasts } from './mines.ts';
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
