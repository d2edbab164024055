/** Mandated offensives (G5, G6). */

import type { Dice } from '../../../dice/dice.ts';
import type { Draft } from '../draft.ts';
import { controls, isNeutral, wasPlayed } from '../ground.ts';
import { CARDS, WESTERN_FRONT } from '../landmarks.ts';
import type { Combat, Scene } from '../position.ts';
import { type Duty, enemyOf, SIDES, type Side } from '../sides.ts';

/** The event that ends a nation's duty to attack. */
const EXCUSES: Readonly<Partial<Record<Duty, string>>> = {
  ge: CARDS.hindenburg,
  ru: CARDS.bolshevikRevolution,
  fr: CARDS.frenchMutiny,
};

export function nationBound(duty: Duty): string {
  return duty === 'ah_it' ? 'ah' : duty;
}

function isExcused(scene: Scene, duty: Duty): boolean {
  const card = EXCUSES[duty];
  return card !== undefined && wasPlayed(scene, card);
}

function hasFallen(scene: Scene, side: Side, duty: Duty): boolean {
  const capitals = duty === 'none' ? [] : scene.game.nation(nationBound(duty)).capitals;
  return capitals.length > 0 && capitals.every((id) => controls(scene, enemyOf(side), id));
}

function dutyFor(scene: Scene, side: Side, result: number): Duty {
  const entries = scene.game.tables.mandated[side].slice(result - 1);
  let duty = entries.find((entry) => !hasFallen(scene, side, entry)) ?? 'none';
  if (duty === 'none' || isNeutral(scene, nationBound(duty))) return 'none';
  if (duty === 'ah_it' && (isNeutral(scene, 'it') || controls(scene, 'cp', 'rome'))) duty = 'ah';
  if (duty === 'br' && scene.position.turn === 1) duty = 'fr';
  return isExcused(scene, duty) ? 'none' : duty;
}

export function rollMandates(draft: Draft, dice: Dice): void {
  for (const side of SIDES) {
    const die = dice.rollOne({ kind: 'mo', by: side, sides: 6 });
    const bonus = side === 'cp' && wasPlayed(draft, CARDS.hoffmann) ? 1 : 0;
    const duty = dutyFor(draft, side, Math.min(6, die + bonus));
    draft.position[side].mo = duty;
    draft.tell({ kind: 'mandated', side, die, bonus, duty });
  }
}

export function liftExcusedMandates(draft: Draft): void {
  for (const side of SIDES) {
    if (isExcused(draft, draft.position[side].mo)) draft.position[side].mo = 'none';
  }
}

/** G6. */
export function meetsMandate({ game, position }: Scene, { space, attack, defend, empty_fort }: Combat): boolean {
  const duty = position[position.active].mo;
  const isBound = attack.fighters.some(({ counter }) => game.unit(counter).nation === nationBound(duty));
  if (!isBound || empty_fort) return false;
  const country = game.space(space).nation;
  const enemies = defend.fighters.map(({ counter }) => game.nationOf(counter).counts_as);
  if (duty === 'ah_it') return country === 'it' || enemies.includes('it');
  if (duty !== 'ge' && duty !== 'fr' && duty !== 'br') return true;
  const foes = duty === 'ge' ? ['br', 'fr', 'be', 'us'] : ['ge'];
  return WESTERN_FRONT.includes(country) && enemies.some((nation) => foes.includes(nation));
}

export function meetMandate(draft: Draft, combat: Combat): void {
  if (!meetsMandate(draft, combat)) return;
  const side = draft.position.active;
  draft.position[side].mo = 'none';
  draft.tell({ kind: 'offensive-met', side });
}
