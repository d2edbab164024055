/** The flank attempt, and the cards that come before its roll (C8, B2). */

import { type Dice, distinct } from '../../../../kit/index.ts';
import type { Combat } from '../../position/action.ts';
import type { Effect } from '../../world/pieces.ts';
import { effectsOf } from '../cards/combat/index.ts';
import { flankNeeds } from '../fire/fire.ts';
import { cardsNamedBy } from '../order.ts';
import type { Plan } from '../plan.ts';
import { isEarly, usable } from './card-fit.ts';
import { useCards } from './cards.ts';
import { flankRefusal, flankSetup } from './legality.ts';

/** The early cards that are written under the attack, and fit it. */
function earlyCards(plan: Plan, combat: Combat): string[] {
  const written = plan.readChoices(plan.active, combat.choices);
  const named = written.filter(({ place = combat.space }) => place === combat.space).flatMap(cardsNamedBy);
  return usable(plan, combat, 'attack', distinct(named)).filter((id) => isEarly(plan, id));
}

/** What those cards will do, which decides whether a trench can be flanked. */
export function foreseenEffects(plan: Plan, combat: Combat): Effect[] {
  return earlyCards(plan, combat).flatMap((id) => effectsOf(plan.world.card(id), combat.flanking));
}

/** All that comes before the flank die, and whether that is to be thrown. */
export function prepareAttack(plan: Plan, combat: Combat): boolean {
  if (combat.flanking && flankRefusal(plan, combat.attack.fighters, combat.space, foreseenEffects(plan, combat))) {
    combat.flanking = false;
    plan.explain('no-flank');
  }
  useCards(plan, combat, 'attack', earlyCards(plan, combat));
  const isSure = combat.flanking && combat.attack.effects.includes('first');
  if (isSure) plan.explain('sure-flank');
  return combat.flanking && !isSure;
}

export function approach(plan: Plan, dice: Dice): void {
  const { combat } = plan;
  if (!prepareAttack(plan, combat)) return;
  const setup = flankSetup(plan, combat.attack.fighters, combat.space);
  const target = { atLeast: flankNeeds(setup.bonus) };
  const die = dice.rollOne({ kind: 'flank', place: combat.space, by: plan.active, sides: 6, target });
  combat.flank = { ...setup, die };
  plan.report({ kind: 'flanked', roll: combat.flank });
}
