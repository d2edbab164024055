import { countOf, enforce, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { readPlaceAfter, refuseAt, writePlace } from '../../../axis-allies/index.ts';
import type { SeaTactics } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { WARSHIPS } from '../../world/pieces.ts';
import { readTactics, restateTactics, writeTactics } from '../tactics.ts';
import type { Verb } from '../vocabulary.ts';

/** V4, S1 */
export const attack: Verb<'attack'> = {
  words: { en: ['attack'], ru: ['атака', 'атаковать', 'атакую'], ko: ['공격'] },
  help: phrase('aa1914.help-attack'),
  read: (line) => ({ verb: 'attack', place: readPlaceAfter(line, 'in'), tactics: readTactics(line) }),
  write: ({ place, tactics }, out) => [out.verb, writePlace(out, place), writeTactics(out, tactics)],
  restate: ({ place, tactics }) =>
    phrase('aa1914.order-attack', { place: placeName(place), clauses: restateTactics(tactics) }),
  check(plan, { place, tactics }, line) {
    enforce(plan.start.isolationRefusal(plan.mover));
    if (plan.world.isSea(place)) checkSeaAttack(plan, place);
    else checkLandAttack(plan, place, tactics);
    const earlier = plan.attacks.get(place);
    plan.attacks.set(place, { line, tactics: { ...earlier?.tactics, ...tactics } });
  },
};

/** S1 */
function checkSeaAttack(plan: Plan, id: string): void {
  const zone = placeName(id);
  if (!plan.start.hasEnemies(id, plan.mover)) refuse('aa1914.no-enemy', { place: zone }, 'S1');
  if (countOf(plan.gathered(id), WARSHIPS) === 0) refuse('aa1914.no-warship', { zone }, 'S1');
}

/** V4, R6 */
function checkLandAttack(plan: Plan, id: string, tactics: SeaTactics): void {
  if (Object.keys(tactics).length > 0) refuseAt('aa1914.one-round-only', id, 'L1');
  if (plan.start.at(id).shared) refuseAt('aa1914.shared-peace', id, 'R6');
  if (!plan.isDefended(id)) refuseAt('aa1914.no-enemy', id, 'V4');
  if (!plan.willStandIn(id)) refuseAt('aa1914.nobody-to-attack-with', id, 'L1');
}
