/** The bot's war on land. Every column it sends has infantry, and it leaves no guns without (V2). */

import { forceOf, idsOf, minus, only, plus, pooled, sizeOf, sumOf } from '../../../kit/index.ts';
import { attackFire, defenceFire } from '../rules/combat/land.ts';
import { unitsLanding } from '../rules/plan/plan.ts';
import { mustAttackSerbia, SERBIA } from '../rules/plan/whole-turn.ts';
import { type Fire, type Force, type Piece, TROOPS } from '../world/pieces.ts';
import type { Staff } from './staff.ts';

const ONE_INFANTRY = forceOf<Piece>('infantry');
/** An invasion must deal at least so many losses for each that it takes. */
const INVASION_TRADE = 1.5;
/** The same for an attack in a contested territory, where waiting earns nothing. */
const TRENCH_TRADE = 0.9;

export function meanHits(fires: readonly Fire[]): number {
  return fires.reduce((hits, { count, target }) => hits + (count * target) / 6, 0);
}

function defendersOf({ now, world, power }: Staff, id: string): Force {
  return now.wouldResist(id, power) ? world.minorArmy(id) : pooled(now.enemyForces(id, power));
}

/** Whether one round there is expected to cost the enemy `trade` times what it costs the attacker, or to clear it. */
function isWorthAttacking(staff: Staff, id: string, force: Force, trade: number): boolean {
  const { world, power } = staff;
  const enemy = defendersOf(staff, id);
  const edge = (force.fighter ?? 0) - (enemy.fighter ?? 0);
  const dealt = meanHits(attackFire(world, power, force, edge > 0));
  const taken = Math.max(0, meanHits(defenceFire(world, { [power]: enemy }, edge < 0)) - (force.tank ?? 0));
  const nerve = 0.85 + 0.3 * staff.chance();
  return dealt * nerve >= Math.min(taken * trade, sizeOf(enemy));
}

/** The units in a territory that are free to leave it, as a column that has infantry. */
export function freeColumn({ plan, now }: Staff, id: string): Force {
  const force = only(plan.unmoved(id), TROOPS);
  // R6: a shared territory keeps its guard.
  const column = now.at(id).shared && force.infantry ? minus(force, ONE_INFANTRY) : force;
  return column.infantry ? column : {};
}

export function directArmy(staff: Staff): void {
  const { world, now, power, fronts } = staff;
  const camps = idsOf(world.territories).filter((id) => now.at(id).units[power]);
  if (mustAttackSerbia(now, power)) invadeSerbia(staff);
  const resting = camps.filter((id) => !now.at(id).contested && !guardsCapital(staff, id));
  for (const id of resting) claimEmptyNeighbours(staff, id);
  const neighbours = new Set(resting.flatMap((id) => fronts.roadsFrom(id)));
  const targets = [...neighbours].filter((id) => now.isHostileTerritory(id, power));
  for (const id of targets.sort((a, b) => fronts.pull(a) - fronts.pull(b))) invade(staff, id, resting);
  for (const id of resting) marchToTheFront(staff, id);
}

/** G6 */
function invadeSerbia(staff: Staff): void {
  const columns = staff.world.space(SERBIA).neighbours.map((id) => ({ id, column: freeColumn(staff, id) }));
  for (const { id, column } of columns.sort((a, b) => sizeOf(b.column) - sizeOf(a.column))) {
    if (sizeOf(column) > 0 && staff.move(column, id, SERBIA)) break;
  }
  if (staff.now.at(SERBIA).contested) staff.give({ verb: 'attack', place: SERBIA, tactics: {} });
}

/** A capital's garrison stays at home while an enemy that could beat what else is there stands next door. */
function guardsCapital(staff: Staff, id: string): boolean {
  const { world, now, power, fronts } = staff;
  if (!world.space(id).capital) return false;
  const raiders = fronts.roadsFrom(id).filter((each) => !now.at(each).contested);
  const threat = sizeOf(sumOf(raiders.map((each) => pooled(now.enemyForces(each, power)))));
  return threat * 1.5 > sizeOf(now.forceOf(power, id));
}

/** One infantry each is enough for empty enemy land, colonies and friendly minors. */
function claimEmptyNeighbours(staff: Staff, from: string): void {
  const { now, plan, power, fronts } = staff;
  for (const id of fronts.roadsFrom(from)) {
    const column = freeColumn(staff, from);
    const isUnclaimed = now.at(id).owner === null || now.isHostileTerritory(id, power);
    const isEmpty = sizeOf(defendersOf(staff, id)) + sizeOf(plan.arriving(id)) === 0;
    const canSpareOne = (column.infantry ?? 0) > 1 || sizeOf(column) === 1;
    if (isUnclaimed && isEmpty && canSpareOne) staff.move(ONE_INFANTRY, from, id);
  }
}

function invade(staff: Staff, id: string, camps: readonly string[]): void {
  const { world, fronts, plan } = staff;
  // An army with a better fight to march to is not drawn aside.
  const near = camps.filter((camp) => world.touches(camp, id) && fronts.pull(id) <= fronts.pull(camp) + 0.5);
  const columns = near
    .map((from) => ({ from, column: freeColumn(staff, from) }))
    .filter(({ column }) => column.infantry);
  const force = sumOf([plan.arriving(id), ...columns.map(({ column }) => column)]);
  if (columns.length === 0 || !isWorthAttacking(staff, id, force, INVASION_TRADE)) return;
  for (const { from, column } of columns) staff.move(column, from, id);
}

function marchToTheFront(staff: Staff, from: string): void {
  const { now, power, fronts } = staff;
  const column = freeColumn(staff, from);
  if (sizeOf(column) === 0) return;
  const roads = fronts
    .roadsFrom(from)
    .filter((id) => !now.isHostileTerritory(id, power) && !now.withdrawalRefusal(power, from, id))
    .filter((id) => fronts.pull(id) < fronts.pull(from))
    .map((id) => ({ id, cost: fronts.pull(id) + 0.3 * staff.chance() }));
  const [best] = roads.sort((a, b) => a.cost - b.cost);
  if (best) staff.move(column, from, best.id);
}

/** V4: the optional battles, once every reinforcement is on its way. */
export function pressAttacks(staff: Staff): void {
  const { world, now, plan } = staff;
  const landings = plan.landings();
  for (const { id } of world.territories) {
    if (!now.at(id).contested || plan.attacks.has(id)) continue;
    const force = plus(plan.gathered(id), unitsLanding(landings, id));
    if (force.infantry && isWorthAttacking(staff, id, force, TRENCH_TRADE)) {
      staff.give({ verb: 'attack', place: id, tactics: {} });
    }
  }
}
