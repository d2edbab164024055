/** Where the bot sends its armies. */

import { endOf, groupBy, type Route, rankedBy, sizeOf, sum } from '../../../kit/index.ts';
import { causesAttrition, holderOf, type Situation } from '../position/situation.ts';
import { battleEnds, type Combatant, combatantOf, defenderOf } from '../rules/combat.ts';
import { landScore } from '../rules/economy.ts';
import { lawfulRoutes } from '../rules/routes.ts';
import { flagOf } from '../world/pieces.ts';
import type { Staff } from './staff.ts';

// Rough worths, in points of the final score.
const WORTH = { province: 6, relief: 2, tribe: 3.5, revolt: 6, unit: 0.6, battle: 1, frontier: 0.2, step: 0.05 };
/** A war between equals only leaves the minors to the others, so it takes a lead of more provinces than this. */
const TOLERATED_LEAD = 2;
/** A province taken from a power that is running away with the game counts for more. */
const RUNAWAY_SHARE = 1.5;
/** How far chance may sway a choice, so that allied bots don't all march on one province. */
const WHIM = 0.3;

export function planMoves(staff: Staff): void {
  const { now, power } = staff;
  const claimed = new Set<string>();
  const isClear = (place: string): boolean => now.world.isSea(place) || !now.holdsEnemy(place, power);
  const isOpen = (route: Route): boolean =>
    !claimed.has(endOf(route)) && !now.holdsAlly(endOf(route), power) && route.slice(1, -1).every(isClear);
  for (const army of staff.commands) {
    const start = now.army(army).at;
    const attacker = { ...combatantOf(now, army), units: staff.unitsOf(army) };
    const routes = shortestAssaults(now, lawfulRoutes(now, power, start).filter(isOpen));
    const worth = (route: Route): number => worthOfRoute(staff, army, attacker, route) * (1 + staff.chance() * WHIM);
    const [best = [start]] = rankedBy([[start], ...routes], worth);
    claimed.add(endOf(best));
    if (best.length > 1) staff.give({ verb: 'move', army, route: best });
  }
}

function endsInLanding({ world }: Situation, route: Route): boolean {
  return world.isSea(route.at(-2) as string);
}

/** Of the routes to one province, the first by land and the first by sea. */
function shortestAssaults(now: Situation, routes: readonly Route[]): Route[] {
  const assaults = groupBy(routes, (route) => `${endOf(route)} ${endsInLanding(now, route)}`);
  return [...assaults.values()].map(([shortest]) => shortest);
}

function worthOfRoute(staff: Staff, army: string, attacker: Combatant, route: Route): number {
  const place = endOf(route);
  const size = sizeOf(attacker.units);
  const defender = route.length > 1 ? defenderOf(staff.now, place, staff.power) : undefined;
  const journey = (route.length - 1) * WORTH.step;
  if (!defender) return worthOfStaying(staff, army, place, size) - journey;

  const isLanding = endsInLanding(staff.now, route);
  const cornered = { attacker: isLanding, defender: false };
  const worths = battleEnds(staff.tables, { attacker, defender, isLanding, cornered }).map(({ winner, losses }) => {
    const cost = losses.attacker * WORTH.unit;
    if (winner === 'defender') return -WORTH.battle - cost;
    return WORTH.battle - cost + worthOfStaying(staff, army, place, size - losses.attacker);
  });
  return sum(worths) / worths.length - journey;
}

/** Of ending the turn in a province with so many units. */
function worthOfStaying(staff: Staff, army: string, place: string, units: number): number {
  const { now, power, tables } = staff;
  const province = now.province(place);
  const attrition = causesAttrition(province, power) ? tables.attritionUnits : 0;
  if (units <= attrition) return -WORTH.province;
  if (holderOf(province) === power) {
    const unrest = province.revolt > 0 ? 1 : staff.unrestIn(place) / 3;
    const isBesieged = province.siege !== undefined && flagOf(province.siege) !== power;
    if (isBesieged) return WORTH.relief;
    const targets = now.world.neighbours(place, 'province').filter((next) => holderOf(now.province(next)) !== power);
    return (province.owner === power ? unrest * WORTH.revolt : 0) + Math.min(2, targets.length) * WORTH.frontier;
  }
  const cost = attrition * WORTH.unit;
  if (tables.turnsToTake[province.kind] === 1) return WORTH.tribe - cost;
  if (province.siege === army) return 2 * WORTH.province - cost;
  const canFinish = staff.turnsLeft > 0 && units > 2 * attrition;
  return (canFinish ? WORTH.province * rivalry(staff, province.owner) : 0) - 2 * cost;
}

function rivalry({ now, power, tables }: Staff, owner: string | undefined): number {
  if (owner === undefined || owner === power) return 1;
  const lead = landScore(now, owner) - landScore(now, power);
  return lead > TOLERATED_LEAD * tables.score.province ? RUNAWAY_SHARE : 0;
}
