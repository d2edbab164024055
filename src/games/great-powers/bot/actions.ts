/** The bot in `actions`: reinforce, march, and turn what money is left into influence. */

import { distinct, rankedBy } from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import type { Improvement, Unit } from '../world/pieces.ts';
import { planMoves } from './campaign.ts';
import type { Staff } from './staff.ts';

/** A trading post must have this many turns left to pay its way. */
const POST_PAYS_AFTER = 6;
const RESTLESS = 0.15;

export function planActions(staff: Staff): void {
  const { now, family, power } = staff;
  if (staff.hasGuardInReserve) {
    const byRoom = rankedBy(staff.commands, (army) => staff.roomIn(army));
    staff.giveFirst(byRoom.map((army) => ({ verb: 'assign', army, units: { guard: 1 } })));
  }
  distribute(staff, staff.commands, 'mercenary', now.family(family).hired);
  if (now.isRuler(family)) distribute(staff, now.armiesOf(power), 'militia', now.power(power).levies);
  planMoves(staff);
  planFleets(staff);
  planWorks(staff);
}

/** Besiegers first, and then the emptiest. */
function distribute(staff: Staff, armies: readonly string[], unit: Unit, count: number): void {
  const isBesieging = (army: string): boolean => staff.now.province(staff.now.army(army).at).siege === army;
  let left = count;
  for (const army of rankedBy(armies, (each) => staff.roomIn(each) + Number(isBesieging(each)))) {
    const sent = Math.min(left, staff.roomIn(army));
    if (sent > 0 && staff.give({ verb: 'assign', army, units: { [unit]: sent } })) left -= sent;
  }
}

function planFleets(staff: Staff): void {
  const { now, power, chance, tables } = staff;
  const crossed = staff.orders.flatMap((order) => (order.verb === 'move' ? order.route : []));
  for (const place of distinct(crossed).filter((each) => now.world.isSea(each))) {
    if (now.sea(place).fleet < tables.maxFleet - 1) staff.give({ verb: 'fleet', squadrons: 1, place });
  }
  const foreign = now.world.seas.filter((place) => now.sea(place).control !== power);
  const raids = rankedBy(foreign, (place) => chance() - now.sea(place).fleet).flatMap((place): Order[] => {
    const { fleet } = now.sea(place);
    const squadrons = fleet === 0 ? 1 : fleet + 2;
    const isWanted = squadrons <= tables.maxFleet && (fleet === 0 || chance() < 0.25);
    return isWanted ? [{ verb: 'fleet', squadrons, place }] : [];
  });
  staff.giveFirst(raids);
}

function planWorks(staff: Staff): void {
  const { now, family, power, turnsLeft, tables } = staff;
  const places = rankedBy(now.calmProvincesOf(power), (place) => staff.unrestIn(place) + staff.chance() / 20);
  const restless = places.filter((place) => staff.unrestIn(place) > RESTLESS);
  const sites = (improvement: Improvement, among = places): Order[] =>
    among.map((place) => ({ verb: 'build', improvement, place }));
  const needsGuard = !now.family(family).guard && staff.commands.length > 0 && turnsLeft > 2;
  const savings = needsGuard ? Math.floor(tables.costs.guard / 2) : 0;
  const wishes: Order[][] = [
    places.map((place) => ({ verb: 'hold', place })),
    turnsLeft > 0 ? sites('temple', restless) : [],
    turnsLeft >= POST_PAYS_AFTER ? sites('post') : [],
    ...(['road', 'road', 'port', 'temple', 'port', 'temple'] as const).map((improvement) => sites(improvement)),
  ];
  for (const wish of wishes) {
    if (staff.talentsLeft >= savings + tables.costs.games) staff.giveFirst(wish);
  }
}
