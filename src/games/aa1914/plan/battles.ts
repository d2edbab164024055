/** The `attack` and `abort` orders, and the battles that a plan comes to. */

import { phrase } from '../../../base/phrase.ts';
import { countOf, sizeOf } from '../../axis-allies/force.ts';
import { enforce, refuse } from '../../axis-allies/refusal.ts';
import { placeName } from '../../axis-allies/report-parts.ts';
import { WARSHIPS } from '../board/pieces.ts';
import type { Abort, Attack, SeaTactics } from '../orders/order.ts';
import { isolationBar } from './borders.ts';
import type { Plan } from './plan.ts';

export function planAttack(plan: Plan, line: number, { place, tactics }: Attack): void {
  enforce(isolationBar(plan.start, plan.mover));
  if (plan.start.world.isSea(place)) checkSeaAttack(plan, place);
  else checkLandAttack(plan, place, tactics);
  const earlier = plan.attacks.get(place);
  plan.attacks.set(place, { line, tactics: { ...earlier?.tactics, ...tactics } });
}

/** S1 */
function checkSeaAttack(plan: Plan, id: string): void {
  const zone = placeName(id);
  if (!plan.start.hasEnemies(id, plan.mover)) refuse(phrase('aa1914.no-enemy', { place: zone }), 'S1');
  if (countOf(plan.gathered(id), WARSHIPS) === 0) refuse(phrase('aa1914.no-warship', { zone }), 'S1');
}

/** V4, R6 */
function checkLandAttack(plan: Plan, id: string, tactics: SeaTactics): void {
  const place = placeName(id);
  if (Object.keys(tactics).length > 0) refuse(phrase('aa1914.one-round-only', { place }), 'L1');
  if (plan.start.at(id).shared) refuse(phrase('aa1914.shared-peace', { place }), 'R6');
  if (!isDefended(plan, id)) refuse(phrase('aa1914.no-enemy', { place }), 'V4');
  if (!willStandIn(plan, id)) refuse(phrase('aa1914.nobody-to-attack-with', { place }), 'L1');
}

function isDefended({ start, mover }: Plan, id: string): boolean {
  return start.hasEnemies(id, mover) || start.wouldResist(id, mover);
}

function willStandIn(plan: Plan, id: string): boolean {
  return sizeOf(plan.gathered(id)) > 0 || plan.transports.some((transport) => transport.landsIn === id);
}

/** M4 */
export function planAbort(plan: Plan, line: number, { place, below }: Abort): void {
  if (!plan.transports.some((transport) => transport.landsIn === place)) {
    refuse(phrase('aa1914.no-landing', { place: placeName(place) }), 'M4');
  }
  plan.aborts.set(place, { line, below });
}

/** Section X: an assault or a reinforcement, and not a landing among friends. */
export function isOpposed({ start, mover }: Plan, id: string): boolean {
  return start.at(id).contested || start.isHostileTerritory(id, mover);
}

/** V4: whether the mover's units will fight in a territory, if any are there. */
export function meansBattle(plan: Plan, id: string): boolean {
  return isDefended(plan, id) && (plan.attacks.has(id) || plan.start.isHostileTerritory(id, plan.mover));
}

/** The territories where the plan brings a battle, if nothing is lost on the way. */
export function landBattles(plan: Plan): string[] {
  const places = new Set([...plan.touched(), ...plan.attacks.keys()]);
  return [...places].filter((id) => !plan.start.world.isSea(id) && meansBattle(plan, id) && willStandIn(plan, id));
}

/** The zones that the plan attacks (S1), or must clear in order to land (X1). */
export function seaBattles(plan: Plan): string[] {
  const { start, mover } = plan;
  const ordered = [...plan.attacks.keys()].filter((id) => start.world.isSea(id));
  const implied = plan.landings().flatMap(({ zone }) => (start.isHostileZone(zone, mover) ? [zone] : []));
  return [...new Set([...ordered, ...implied])];
}
