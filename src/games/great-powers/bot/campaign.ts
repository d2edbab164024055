/** Where the bot sends its armies. */

import { sum } from '../../../base/collections.ts';
import { battleEnds } from '../combat.ts';
import { landScore } from '../economy.ts';
import { armyForce, type Force, nativeForce, sizeOf, weakest, withoutUnits, withUnits } from '../forces.ts';
import { armyOf, flagOf, provinceOf } from '../position.ts';
import {
  causesAttrition,
  commandsOf,
  enemyArmyAt,
  hasHostileNatives,
  holderOf,
  holdsAlly,
  holdsEnemy,
} from '../realm.ts';
import { endOf, lawfulRoutes, type Route } from '../routes.ts';
import { revoltChance } from '../stages/revolts.ts';
import { isSea, neighbours } from '../world.ts';
import { type Plan, rankedBy } from './plan.ts';

// Rough worths, in points of the final score.
const WORTH = { province: 6, relief: 2, tribe: 3.5, revolt: 6, unit: 0.6, battle: 1, frontier: 0.2, step: 0.05 };
/** A war between equals only leaves the minors to the others, so it takes a lead of more provinces than this. */
const TOLERATED_LEAD = 2;
/** A province taken from a power that is running away with the game counts for more. */
const RUNAWAY_SHARE = 1.5;
/** How far chance may sway a choice, so that allied bots don't all march on one province. */
const WHIM = 0.3;

export function planMoves(plan: Plan): void {
  const { world, position, family, power } = plan.at;
  const claimed = new Set<string>();
  for (const army of commandsOf(position, family)) {
    const start = armyOf(position, army).at;
    const force = reinforced(plan, army);
    const routes = lawfulRoutes(world, position, power, start).filter(
      (route) =>
        !claimed.has(endOf(route)) && !holdsAlly(position, endOf(route), power) && isClearOnTheWay(plan, route),
    );
    const shortest = routes.filter(
      (route, index) => routes.findIndex((other) => isSameAssault(plan, route, other)) === index,
    );
    const [best = [start]] = rankedBy(
      [[start], ...shortest],
      (route) => worthOf(plan, army, force, route) * (1 + plan.chance() * WHIM),
    );
    claimed.add(endOf(best));
    if (best.length > 1) plan.add({ type: 'move', army, route: best });
  }
}

function reinforced({ at, orders }: Plan, army: string): Force {
  const force = armyForce(at.world, at.position, army);
  const sent = orders.flatMap((order) => (order.type === 'assign' && order.army === army ? [order.units] : []));
  return { ...force, units: sent.reduce((units, added) => withUnits(units, added), force.units) };
}

function isLanding({ at }: Plan, route: Route): boolean {
  return route.length > 1 && isSea(at.world, route.at(-2) as string);
}

function isSameAssault(plan: Plan, one: Route, other: Route): boolean {
  return endOf(one) === endOf(other) && isLanding(plan, one) === isLanding(plan, other);
}

function enemyIn({ at: { world, position, power } }: Plan, place: string): Force | undefined {
  const army = enemyArmyAt(position, place, power);
  if (army) return armyForce(world, position, army);
  const province = provinceOf(position, place);
  return hasHostileNatives(province, power) ? nativeForce(world, province.natives) : undefined;
}

function isClearOnTheWay({ at: { world, position, power } }: Plan, route: Route): boolean {
  return route.slice(1, -1).every((place) => isSea(world, place) || !holdsEnemy(position, place, power));
}

function worthOf(plan: Plan, army: string, force: Force, route: Route): number {
  const place = endOf(route);
  const defender = route.length > 1 ? enemyIn(plan, place) : undefined;
  const journey = (route.length - 1) * WORTH.step;
  if (!defender) return worthOfStaying(plan, army, place, sizeOf(force.units)) - journey;

  const landing = isLanding(plan, route);
  const engagement = {
    attacker: force,
    defender,
    isLanding: landing,
    cornered: { attacker: landing, defender: false },
  };
  const ends = battleEnds(plan.at.world.tables, engagement);
  const worths = ends.map(({ winner, losses }) => {
    const cost = losses.attacker * WORTH.unit;
    if (winner === 'defender') return -WORTH.battle - cost;
    const left = sizeOf(withoutUnits(force.units, weakest(force, losses.attacker)));
    return WORTH.battle - cost + worthOfStaying(plan, army, place, left);
  });
  return sum(worths) / ends.length - journey;
}

/** Of ending the turn in a province with so many units. */
function worthOfStaying(plan: Plan, army: string, place: string, units: number): number {
  const { world, position, power } = plan.at;
  const province = provinceOf(position, place);
  const attrition = causesAttrition(province, power) ? world.tables.attritionUnits : 0;
  if (units <= attrition) return -WORTH.province;
  if (holderOf(province) === power) {
    const unrest = province.revolt > 0 ? 1 : revoltChance(world.tables, province) / 3;
    const isBesieged = province.siege !== undefined && flagOf(province.siege) !== power;
    if (isBesieged) return WORTH.relief;
    const targets = neighbours(world, place, 'province').filter(
      (next) => holderOf(provinceOf(position, next)) !== power,
    );
    return (province.owner === power ? unrest * WORTH.revolt : 0) + Math.min(2, targets.length) * WORTH.frontier;
  }
  const cost = attrition * WORTH.unit;
  if (world.tables.turnsToTake[province.kind] === 1) return WORTH.tribe - cost;
  if (province.siege === army) return 2 * WORTH.province - cost;
  const canFinish = plan.turnsLeft > 0 && units > 2 * attrition;
  return (canFinish ? WORTH.province * rivalry(plan, province.owner) : 0) - 2 * cost;
}

function rivalry({ at: { world, position, power } }: Plan, owner: string | undefined): number {
  if (owner === undefined || owner === power) return 1;
  const lead = landScore(world, position, owner) - landScore(world, position, power);
  return lead > TOLERATED_LEAD * world.tables.score.province ? RUNAWAY_SHARE : 0;
}
