import { countOf, enforce, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { readPlaceAfter, refuseAt, writePlace } from '../../../axis-allies/index.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { WARSHIPS } from '../../world/pieces.ts';
import type { SeaTactics } from '../../world/written-combat.ts';
import { moversIn, warshipsIn } from '../reach.ts';
import { pickTactics, readTactics, restateTactics, writeTactics } from '../tactics.ts';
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
  offerAt(place, { plan, draft }, out) {
    if (!plan || plan.attacks.has(place) || plan.start.isolationRefusal(plan.mover)) return [];
    // A page with no server has only the first offers, so those look ahead to the forces that could come.
    const isChoice =
      isOptional(plan, place) && (hasAttackers(plan, place) || (draft.length === 0 && isInReach(plan, place)));
    const parts = [
      out.verb,
      writePlace(out, place),
      ...(plan.world.isSea(place) ? [pickTactics(out, place, plan.start.asks)] : []),
    ];
    return isChoice ? [{ title: phrase('axis-allies.tap-attack'), parts }] : [];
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

/** V4, S1: whether there is an enemy there who is fought only on this order. */
export function isOptional({ start, mover }: Pick<Plan, 'start' | 'mover'>, id: string): boolean {
  return start.hasEnemies(id, mover) && (start.world.isSea(id) || start.at(id).contested);
}

function hasAttackers(plan: Plan, id: string): boolean {
  return plan.world.isSea(id) ? countOf(plan.gathered(id), WARSHIPS) > 0 : plan.willStandIn(id);
}

function isInReach(plan: Plan, id: string): boolean {
  const { world } = plan;
  const parties = world.isSea(id)
    ? world.zones.flatMap((zone) => warshipsIn(plan, zone.id))
    : world.territoriesBy(id).flatMap((next) => moversIn(plan, next));
  return parties.some(({ ways }) => ways.some(({ to }) => to === id));
}
