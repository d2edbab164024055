import type { CombatCard } from './hooks.ts';
import { THEY_SHALL_NOT_PASS } from './they-shall-not-pass.ts';

const BY_ID = new Map([THEY_SHALL_NOT_PASS].map((card) => [card.id, card]));

export function combatCardOf(id: string): CombatCard | undefined {
  return BY_ID.get(id);
}
