/** Mandated offensives (G5, G6). */

import type { Dice } from '../../../kit/index.ts';
import type { Combat, Fighter } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import { type Duty, enemyOf, SIDES, type Side, WESTERN_FRONT } from '../world/pieces.ts';
import { inForce } from './cards/index.ts';
import type { Draft } from './draft.ts';

function nationBound(duty: Duty): string {
  return duty === 'ah_it' ? 'ah' : duty;
}

function isExcused(situation: Situation, duty: Duty): boolean {
  return inForce(situation, 'excuses').some((card) => card.excuses === duty);
}

export function isSuspended(situation: Situation, duty: Duty): boolean {
  return inForce(situation, 'suspends').some((card) => card.suspends === duty);
}

/** The offensive that a side must still make, on pain of 1 VP. */
export function owedDuty(situation: Situation, side: Side): Duty {
  const { mo } = situation.position[side];
  return isSuspended(situation, mo) ? 'none' : mo;
}

function hasFallen(situation: Situation, side: Side, duty: Duty): boolean {
  const capitals = duty === 'none' ? [] : situation.world.nation(nationBound(duty)).capitals;
  return capitals.length > 0 && capitals.every((id) => situation.controls(enemyOf(side), id));
}

/** `result` is the die with its bonus. */
export function dutyFor(situation: Situation, side: Side, result: number): Duty {
  const entries = situation.world.tables.mandated[side].slice(Math.min(6, result) - 1);
  let duty = entries.find((entry) => !hasFallen(situation, side, entry)) ?? 'none';
  if (duty === 'none' || situation.isNeutral(nationBound(duty))) return 'none';
  if (duty === 'ah_it' && (situation.isNeutral('it') || situation.controls('cp', 'rome'))) duty = 'ah';
  if (duty === 'br' && situation.position.turn === 1) duty = 'fr';
  return isExcused(situation, duty) ? 'none' : duty;
}

export function rollMandates(draft: Draft, dice: Dice): void {
  for (const side of SIDES) {
    const die = dice.rollOne({ kind: 'mo', by: side, sides: 6 });
    const bonus = side === 'cp' && draft.hasCome('keen-offensives') ? 1 : 0;
    const duty = dutyFor(draft, side, die + bonus);
    draft.position[side].mo = duty;
    draft.tell({ kind: 'mandated', side, die, bonus, duty, ...(isSuspended(draft, duty) && { isSuspended: true }) });
  }
}

export function liftExcusedMandates(draft: Draft): void {
  for (const side of SIDES) {
    if (isExcused(draft, draft.position[side].mo)) draft.position[side].mo = 'none';
  }
}

/** G6, H2. */
export function meetsMandate(situation: Situation, { space, attack, defend, empty_fort }: Combat): boolean {
  const { world } = situation;
  const duty = owedDuty(situation, situation.active);
  const isBound = attack.fighters.some(({ counter }) => world.unit(counter).nation === nationBound(duty));
  if (!isBound || empty_fort) return false;
  const country = world.space(space).nation;
  const enemies = defend.fighters.map(({ counter }) => world.nationOf(counter).counts_as);
  const leansOnItaly = ({ counter }: Fighter): boolean => situation.isSuppliedThrough(counter, space, 'it');
  if (duty === 'ah_it') return country === 'it' || enemies.includes('it') || defend.fighters.some(leansOnItaly);
  if (duty !== 'ge' && duty !== 'fr' && duty !== 'br') return true;
  const foes = duty === 'ge' ? ['br', 'fr', 'be', 'us'] : ['ge'];
  return WESTERN_FRONT.includes(country ?? '') && enemies.some((nation) => foes.includes(nation));
}

export function meetMandate(draft: Draft): void {
  if (!meetsMandate(draft, draft.combat)) return;
  draft.camp.mo = 'none';
  draft.tell({ kind: 'offensive-met', side: draft.active });
}
