/** Q7: what the defenders do if they give no answer. */

import { isLand, type Power, type Unit } from '../../../world/pieces.ts';
import type { Defence, Flight, Kamikaze } from '../../../world/written-combat.ts';
import { blindnessOf, canSee, hasDestroyer, weigh } from '../../combat/fire.ts';
import { ofType } from '../../piece.ts';
import type { Plan } from '../../plan/plan.ts';
import { kamikazeTargets } from '../kamikazes.ts';
import { raidersIn } from '../raids.ts';
import { MOST_FROM_A_BASE, menaces, piecesIn } from '../scramble.ts';
import type { Alert, OpenChoice } from './alert.ts';

const TOKENS_A_SHIP = 2;
const SHIPS_STRUCK: readonly Unit[] = [
  'cruiser',
  'destroyer',
  'damaged-carrier',
  'carrier',
  'damaged-battleship',
  'battleship',
];

type ChoiceOfPower = OpenChoice & { readonly power: Power };

export function defaultDefence(alert: Alert): Defence {
  const { threats, standing } = alert;
  const open = alert.plan.world.powers.flatMap((power) => alert.openTo(power).map((choice) => ({ ...choice, power })));
  const flights = [...standing];
  for (const zone of threats.scrambleZones) flights.push(...scramblesTo(alert, zone, open, flights));
  for (const base of threats.raids) flights.push(...interceptionsIn(alert, base, open, flights));
  const zones = open.flatMap((choice) => (choice.verb === 'kamikaze' ? [choice.zone] : []));
  return { flights: flights.slice(standing.length), kamikazes: kamikazesIn(alert.plan, zones) };
}

/** Q7.1 */
function scramblesTo(alert: Alert, zone: string, open: readonly ChoiceOfPower[], earlier: readonly Flight[]): Flight[] {
  const { plan, step } = alert;
  const wishes = plan.world.territoriesBy(zone).flatMap((base) => {
    const isOpen = (power: Power): boolean =>
      open.some((each) => each.verb === 'scramble' && each.power === power && each.base === base && each.zone === zone);
    return alert
      .precedenceAt(base)
      .filter(isOpen)
      .map((power) => ({ power, base, zone, most: MOST_FROM_A_BASE }));
  });
  const already = earlier.filter((flight) => flight.zone === zone);
  if (plan.isLandingZone(zone) && menaces(plan, zone) === 0) {
    const singly = wishes.map((wish) => ({ ...wish, most: 1 }));
    return already.length > 0 ? [] : alert.granted(singly, earlier).slice(0, 1);
  }
  const isBesieged = (base: string): boolean => plan.attackersIn(base).some(({ unit }) => isLand(unit));
  const flights = alert.granted(
    wishes.filter(({ base }) => !isBesieged(base)),
    earlier,
  );
  const attackers = plan.attackersIn(zone);
  const defenders = [...step.defendersIn(zone), ...piecesIn([...already, ...flights])];
  const couldHit = attackers.some(({ unit }) => canSee(blindnessOf('fighter', hasDestroyer(defenders)), unit));
  const areHeavier = weigh(plan.world, defenders, 'defence') >= weigh(plan.world, attackers, 'attack');
  return couldHit && areHeavier ? flights : [];
}

/** Q7.2 */
function interceptionsIn(
  alert: Alert,
  base: string,
  open: readonly ChoiceOfPower[],
  earlier: readonly Flight[],
): Flight[] {
  const { plan } = alert;
  const choosers = open.filter((choice) => choice.verb === 'intercept' && choice.base === base);
  const flights = alert.granted(
    choosers.map(({ power }) => ({ power, base, most: Infinity })),
    earlier,
  );
  const areEnough = piecesIn(flights).length >= raidersIn(plan, base).length;
  return areEnough && plan.attackingForce(base).length === 0 ? flights : [];
}

/** Q7.3 */
function kamikazesIn(plan: Plan, zones: readonly string[]): Kamikaze[] {
  const { world, board } = plan;
  const isDear = (place: string): boolean =>
    world.space(place).victory_city !== undefined && board.at(place).owner === world.kamikazePower;
  const invaded = zones.filter((zone) =>
    plan.landings.some((landing) => landing.zone === zone && isDear(landing.place)),
  );
  const targets = invaded.flatMap((zone) =>
    SHIPS_STRUCK.flatMap((ship) => ofType(kamikazeTargets(plan, zone), ship).map(() => ({ zone, ship }))),
  );
  const left = (struck: number): number => (board.position.kamikaze ?? 0) - struck * TOKENS_A_SHIP;
  return targets
    .map((target, struck) => ({ ...target, tokens: Math.min(TOKENS_A_SHIP, left(struck)) }))
    .filter(({ tokens }) => tokens > 0);
}
