/** The battles that a plan comes to. */

import { sizeOf } from '../../../../kit/index.ts';
import type { Plan } from './plan.ts';

export function isDefended({ start, mover }: Plan, id: string): boolean {
  return start.hasEnemies(id, mover) || start.wouldResist(id, mover);
}

export function willStandIn(plan: Plan, id: string): boolean {
  return sizeOf(plan.gathered(id)) > 0 || plan.transports.some((transport) => transport.landsIn === id);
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
