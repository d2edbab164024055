/** The bot in `actions`: reinforce, march, and turn what money is left into influence. */

import type { Order } from '../order.ts';
import { armyOf, familyOf, type Improvement, powerOf, provinceOf, seaOf, type Unit } from '../position.ts';
import { armiesOf, calmProvincesOf, commandsOf, guardPost, isRuler } from '../realm.ts';
import { revoltChance } from '../stages/revolts.ts';
import { isSea } from '../world.ts';
import { planMoves } from './campaign.ts';
import { type Plan, rankedBy } from './plan.ts';

/** A trading post must have this many turns left to pay its way. */
const POST_PAYS_AFTER = 6;
const RESTLESS = 0.15;

export function planActions(plan: Plan): void {
  const { world, position, family, power } = plan.at;
  const { guard, hired } = familyOf(position, family);
  const own = commandsOf(position, family);
  if (guard && !guardPost(position, family)) {
    const byRoom = rankedBy(own, (army) => plan.roomIn(army));
    plan.addFirst(byRoom.map((army) => ({ type: 'assign', army, units: { guard: 1 } })));
  }
  distribute(plan, own, 'mercenary', hired);
  if (isRuler(world, position, family))
    distribute(plan, armiesOf(position, power), 'militia', powerOf(position, power).levies);
  planMoves(plan);
  planFleets(plan);
  planWorks(plan);
}

/** Besiegers first, and then the emptiest. */
function distribute(plan: Plan, armies: readonly string[], unit: Unit, count: number): void {
  const { position } = plan.at;
  const isBesieging = (army: string): boolean => provinceOf(position, armyOf(position, army).at).siege === army;
  let left = count;
  for (const army of rankedBy(armies, (each) => plan.roomIn(each) + Number(isBesieging(each)))) {
    const sent = Math.min(left, plan.roomIn(army));
    if (sent > 0 && plan.add({ type: 'assign', army, units: { [unit]: sent } })) left -= sent;
  }
}

function planFleets(plan: Plan): void {
  const { world, position, power } = plan.at;
  const { maxFleet } = world.tables;
  const crossed = plan.orders.flatMap((order) =>
    order.type === 'move' ? order.route.filter((place) => isSea(world, place)) : [],
  );
  for (const place of new Set(crossed)) {
    if (seaOf(position, place).fleet < maxFleet - 1) plan.add({ type: 'fleet', squadrons: 1, place });
  }
  const foreign = world.seas.filter((place) => seaOf(position, place).control !== power);
  const raids = rankedBy(foreign, (place) => plan.chance() - seaOf(position, place).fleet).flatMap((place): Order[] => {
    const { fleet } = seaOf(position, place);
    const squadrons = fleet === 0 ? 1 : fleet + 2;
    return squadrons <= maxFleet && (fleet === 0 || plan.chance() < 0.25) ? [{ type: 'fleet', squadrons, place }] : [];
  });
  plan.addFirst(raids);
}

function planWorks(plan: Plan): void {
  const { world, position, family, power } = plan.at;
  const unrest = (place: string): number => revoltChance(world.tables, provinceOf(position, place));
  const places = rankedBy(calmProvincesOf(world, position, power), (place) => unrest(place) + plan.chance() / 20);
  const sites = (improvement: Improvement, among = places): Order[] =>
    among.map((place) => ({ type: 'build', improvement, place }));
  const needsGuard = !familyOf(position, family).guard && commandsOf(position, family).length > 0 && plan.turnsLeft > 2;
  const savings = needsGuard ? Math.floor(world.tables.costs.guard / 2) : 0;
  const wishes: Order[][] = [
    places.map((place) => ({ type: 'games', place })),
    plan.turnsLeft > 0
      ? sites(
          'temple',
          places.filter((place) => unrest(place) > RESTLESS),
        )
      : [],
    plan.turnsLeft >= POST_PAYS_AFTER ? sites('post') : [],
    ...(['road', 'road', 'port', 'temple', 'port', 'temple'] as const).map((improvement) => sites(improvement)),
  ];
  for (const wish of wishes) {
    if (plan.talents > savings + world.tables.costs.games - 1) plan.addFirst(wish);
  }
}
