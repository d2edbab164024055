import { oncePer, type Phrase, phrase } from '../../../../../kit/index.ts';
import { ROLES } from '../../../position/action.ts';
import { effectNames } from '../../../world/phrases.ts';
import type { Effect } from '../../../world/pieces.ts';
import type { Card } from '../../../world/scenario.ts';
import type { World } from '../../../world/world.ts';
import { BREAKTHROUGHS } from './breakthroughs.ts';
import { DIE_CARDS, needsOf } from './die-cards.ts';
import type { CombatRules, Need } from './hooks.ts';
import { RUSSIAN_OFFENSIVES } from './russian-offensives.ts';
import { STANDS } from './stands.ts';
import { TURKISH_FRONT } from './turkish-front.ts';

const DECLARED = [...BREAKTHROUGHS, ...DIE_CARDS, ...RUSSIAN_OFFENSIVES, ...STANDS, ...TURKISH_FRONT];

/** What a card does in a combat: by its figures, and by what it declares here. */
export const combatRulesOf = oncePer(({ id, drm }: Card): CombatRules => {
  const declared = DECLARED.find((card) => card.id === id);
  const needs = [...(drm ? needsOf(drm) : []), ...(declared?.needs ?? [])];
  return { rule: 'C11', roles: drm?.role ?? ROLES, add: drm?.add, ...declared, needs };
});

/** B4, O4. */
export function needsIn({ options }: World, card: Card): Need[] {
  return combatRulesOf(card).needs.filter(({ waivedIn }) => waivedIn !== options.deck);
}

/** All that a card asks of a combat, in words. */
export function conditionsOf(world: World, card: Card): Phrase[] {
  const barred = ROLES.filter((role) => !combatRulesOf(card).roles.includes(role));
  return [
    ...barred.map((role) => phrase(`paths-of-glory-combat.not-for-${role}`)),
    ...needsIn(world, card).map(({ wording }) => wording),
    ...(combatRulesOf(card).isEarly ? [phrase('paths-of-glory-combat.need-early')] : []),
  ];
}

/** B1: whether `use` may name a card. */
export function isForCombat(card: Card): boolean {
  return card.combat === true || combatRulesOf(card).isEvent === true;
}

export function servesDefence(card: Card): boolean {
  return card.combat === true && combatRulesOf(card).roles.includes('defend');
}

export function effectsOf(card: Card, isFlanking: boolean): Effect[] {
  const { effects = [], frontalEffects = [] } = combatRulesOf(card);
  return [...effects, ...(isFlanking ? [] : frontalEffects)];
}

/** All that a card does in a combat, in words. */
export function benefitsOf(card: Card, isFlanking: boolean): Phrase[] {
  return effectNames({ effects: effectsOf(card, isFlanking), drm: combatRulesOf(card).add ?? 0 });
}
