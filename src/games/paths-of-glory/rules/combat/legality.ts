/** Who may attack what (C1 to C3, C8, F3). */

import { distinct, placeName, type Refusal, refusal } from '../../../../kit/index.ts';
import { countersIn, countersOf, type Fighter, type FlankRoll, spacesOf } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { nationName } from '../../world/phrases.ts';
import { type Counter, type Effect, without } from '../../world/pieces.ts';
import { inForce } from '../cards/index.ts';
import { marchRefusal, quotaOfMarch } from '../quotas.ts';

/** C1. */
export function targetRefusal(situation: Situation, target: string): Refusal | undefined {
  const { active, enemy, action } = situation;
  const place = placeName(target);
  if (action.attacked.includes(target)) return refusal('paths-of-glory.attacked-twice', { place }, 'C1');
  if (situation.freshDefenders(target).length > 0 || situation.fortOf(enemy, target) > 0) return undefined;
  const why = situation.hasEnemy(active, target) ? 'only-retreated' : 'no-target';
  return refusal(`paths-of-glory.${why}`, { place }, 'C1');
}

/** Why one unit can't take part. */
export function attackerRefusal(situation: Situation, fighter: Fighter, target: string): Refusal | undefined {
  const { world, position } = situation;
  const { counter, space } = fighter;
  const place = placeName(target);
  const barred =
    situation.supplyRefusal(fighter) ?? (space === target ? undefined : situation.stepRefusal(counter, space, target));
  if (barred) return barred;
  const overQuota = marchRefusal(situation, [counter], [space, target]);
  if (overQuota) return overQuota;
  const banned = inForce(situation, 'attackBan')
    .map((card) => card.attackBan?.(situation, fighter, target))
    .find(Boolean);
  if (banned) return banned;
  const hasFort = situation.fortOf(situation.enemy, target) > 0;
  const isOutsideSiege = hasFort && situation.isBesieged(target) && space !== target;
  if (isOutsideSiege) return refusal('paths-of-glory.besiegers-only', { place }, 'F3');

  const isEastOpen = situation.hasCome('east-open') || position.cp.war_status >= 4;
  const isTooSoon = !isEastOpen && hasFort && world.space(target).nation === 'ru';
  if (isTooSoon && world.unit(counter).nation === 'ge') return refusal('paths-of-glory.russian-fort', { place }, 'C3');
  const isSummer = world.season(position.turn) === 'summer';
  const desert = isSummer && [target, space].find((id) => world.space(id).terrain === 'desert');
  return desert ? refusal('paths-of-glory.summer-desert', { place: placeName(desert) }, 'C3') : undefined;
}

/** F3: the enemy forts whose siege this attack would leave too weak. */
export function abandonedSieges(situation: Situation, force: readonly Fighter[], target: string): string[] {
  const { sallied } = situation.action;
  return spacesOf(force).filter((space) => {
    if (space === target || !situation.fortOf(situation.enemy, space)) return false;
    const staying = without(situation.unitsIn(space), [...(sallied[space] ?? []), ...countersIn(force, space)]);
    return !situation.world.areBesiegers(space, staying);
  });
}

/** C2, F3 and N4: why these units can't attack together. */
export function forceRefusal(situation: Situation, force: readonly Fighter[], target: string): Refusal | undefined {
  const { world } = situation;
  const [siege] = abandonedSieges(situation, force, target);
  if (siege) return refusal('paths-of-glory.siege-abandoned', { place: placeName(siege) }, 'F3');

  const overPass = force.filter(({ space }) => quotaOfMarch([space, target]));
  const tooMany = overPass[0] && marchRefusal(situation, countersOf(overPass), [overPass[0].space, target]);
  if (tooMany) return tooMany;

  const spaces = spacesOf(force);
  const nationalities = (counters: readonly Counter[]): string[] =>
    distinct(counters.map((counter) => world.nationOf(counter).counts_as));
  const all = nationalities(countersOf(force));
  const isShared = spaces.some((space) => nationalities(countersIn(force, space)).length === all.length);
  if (!isShared) return refusal('paths-of-glory.no-shared-space', { nations: all.map(nationName) }, 'C2');
  const isAshore = spaces.some((space) => ['fr', 'be'].includes(world.space(space).nation ?? ''));
  return spaces.includes('london') && !isAshore ? refusal('paths-of-glory.london-alone', {}, 'C2') : undefined;
}

/** C8. `effects` are those of the cards under the attack (B2). */
export function flankRefusal(
  situation: Situation,
  force: readonly Fighter[],
  target: string,
  effects: readonly Effect[] = [],
): Refusal | undefined {
  const { world } = situation;
  const values = { place: placeName(target) };
  if (!force.some(({ counter }) => world.isArmy(counter))) return refusal('paths-of-glory.flank-needs-army', {}, 'C8');
  if (spacesOf(force).length < 2) return refusal('paths-of-glory.flank-needs-spaces', {}, 'C8');
  if (!world.groundOf(target).flank) return refusal('paths-of-glory.flank-terrain', values, 'C8');
  if (situation.freshDefenders(target).length === 0) return refusal('paths-of-glory.flank-empty-fort', values, 'C8');
  const isEntrenched = situation.trenchOf(situation.enemy, target) > 0 && !effects.includes('no trench');
  return isEntrenched ? refusal('paths-of-glory.flank-trench', values, 'C8') : undefined;
}

/** C8: the best pinning space is one that would add nothing anyway. */
export function flankSetup(situation: Situation, force: readonly Fighter[], target: string): Omit<FlankRoll, 'die'> {
  const side = situation.active;
  const spaces = spacesOf(force).sort();
  const isFree = (space: string): boolean =>
    !situation.world.space(space).links.some((next) => next !== target && situation.hasEnemy(side, next));
  const pin = spaces.find((space) => !isFree(space)) ?? (spaces[0] as string);
  return { pin, bonus: spaces.filter((space) => space !== pin && isFree(space)).length };
}
