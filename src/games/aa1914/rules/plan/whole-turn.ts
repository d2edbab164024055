/** The rules that judge a submission as a whole: G6, V2, V7, X1 to X3 and R6. */

import { countOf, only, placeName, plus, type Remark, refusal, sizeOf, sumOf } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { troops } from '../../world/names.ts';
import { ESCORTS, LAND_UNITS, type Power, WARSHIPS } from '../../world/pieces.ts';
import { type Landing, type Plan, unitsLanding } from './plan.ts';

export const SERBIA = 'serbia';

export function wholeTurnFaults(plan: Plan): Remark[] {
  const landings = plan.landings();
  const territories = [...plan.touched()].filter((id) => !plan.world.isSea(id));
  return [
    ...sparedSerbia(plan, landings),
    ...territories.flatMap((id) => territoryFaults(plan, id, landings)),
    ...unescortedTransports(plan),
    ...landings.flatMap((landing) => landingFaults(plan, landing)),
  ];
}

/** G6 */
export function mustAttackSerbia(start: Situation, power: Power): boolean {
  if (power !== 'austria' || start.position.round !== 1 || !start.world.has(SERBIA)) return false;
  return start.isDefendedAgainst(SERBIA, power);
}

function sparedSerbia(plan: Plan, landings: readonly Landing[]): Remark[] {
  if (!mustAttackSerbia(plan.start, plan.mover)) return [];
  const attackers = plus(plan.gathered(SERBIA), unitsLanding(landings, SERBIA));
  return sizeOf(attackers) > 0 && plan.meansBattle(SERBIA) ? [] : [refusal('aa1914.serbia-first', {}, 'G6')];
}

/** V2, X3, R6: each asks for infantry. */
function territoryFaults(plan: Plan, id: string, landings: readonly Landing[]): Remark[] {
  if (plan.unmoved(id).infantry || plan.arriving(id).infantry) return [];
  const place = placeName(id);
  const landed = unitsLanding(landings, id);
  const force = sumOf([plan.gathered(id), landed, plan.recruitsFor(id)]);
  if (sizeOf(force) > 0 && !force.infantry)
    return [refusal('aa1914.guns-alone', { place, force: troops(force) }, 'V2')];
  const joining = only(plan.arriving(id), LAND_UNITS);
  if (sizeOf(landed) > 0 && plan.isOpposed(id) && sizeOf(joining) > 0) {
    return [refusal('aa1914.overland-needs-infantry', { place, force: troops(joining) }, 'X3')];
  }
  return !force.infantry && abandonsShared(plan, id) ? [refusal('aa1914.shared-needs-infantry', { place }, 'R6')] : [];
}

/** R6: whether the mover's infantry was its side's last in a shared territory. */
function abandonsShared({ start, mover }: Plan, id: string): boolean {
  if (!start.at(id).shared || start.world.sideOf(mover) !== 'central') return false;
  const guards = start.world.powersOf('central').filter((power) => start.forceOf(power, id).infantry);
  return guards.length === 1 && guards[0] === mover;
}

/** V7 */
function unescortedTransports(plan: Plan): Remark[] {
  const entered = new Set(plan.sailingTransports.map(({ zone }) => zone));
  const hostile = [...entered].filter((zone) => plan.start.isHostileZone(zone, plan.mover));
  const unescorted = hostile.filter((zone) => countOf(plan.gathered(zone), ESCORTS) === 0);
  return unescorted.map((zone) => refusal('aa1914.needs-escort', { zone: placeName(zone) }, 'V7'));
}

/** X1, X2 */
function landingFaults(plan: Plan, { zone, to }: Landing): Remark[] {
  const { start, mover } = plan;
  const values = { zone: placeName(zone), place: placeName(to) };
  const fleet = plan.gathered(zone);
  if (start.isHostileZone(zone, mover) && countOf(fleet, WARSHIPS) === 0) {
    return [refusal('aa1914.landing-needs-warship', values, 'X1')];
  }
  const isStalked = start.isHostileTerritory(to, mover) && start.hasEnemies(zone, mover, ['submarine']);
  return isStalked && countOf(fleet, ESCORTS) === 0 ? [refusal('aa1914.assault-needs-escort', values, 'X2')] : [];
}
