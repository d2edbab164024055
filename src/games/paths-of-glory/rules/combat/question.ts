/** What the choices in a combat share (Q1, Q2). */

import { type Phrase, type Refusal, refuse } from '../../../../kit/index.ts';
import type { Combat, Role } from '../../position/action.ts';
import { countersIn, countersOf, type Fighter, spacesOf } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { cardName, forceFrom, forceName } from '../../world/phrases.ts';
import type { Side } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import { isForCombat } from '../cards/combat/index.ts';
import { EVENTS } from '../cards/index.ts';
import type { Draft } from '../draft.ts';
import { type Choice, cardsNamedBy } from '../order.ts';
import { requireOwnUnits } from '../stock.ts';

export type CombatQuestion = 'evade' | 'cards' | 'losses' | 'retreat' | 'advance';

/** An order that could not be followed. Elsewhere it is ignored, but as an answer it is refused. */
export interface Misfit extends Refusal {
  readonly order: Choice;
}

/** One kind of choice in a combat. It throws no dice, so a check can try an answer on a draft. */
export interface Question {
  /** A later choice, whose orders this one is given too. */
  readonly alsoFollows?: CombatQuestion;
  /** Whether an order of the right verb has any bearing on this combat. Default: it has. */
  fits?(situation: Situation, combat: Combat, role: Role, order: Choice): boolean;
  /** Whether there is anything to ask. */
  isOpen(situation: Situation, combat: Combat, role: Role): boolean;
  /** With no orders, it takes the default. */
  decide(draft: Draft, combat: Combat, orders: readonly Choice[], role: Role): readonly Misfit[];
  /** With its legal answers. */
  wording(situation: Situation, combat: Combat, role: Role): Phrase;
  /** What silence does, where that is not the usual. */
  fallback?(combat: Combat): Phrase | undefined;
}

/** The units that a question is about, with where each stands if they aren't all in one space. */
export function forceOrByPlace(fighters: readonly Fighter[]): Phrase[] {
  const spaces = spacesOf(fighters);
  if (spaces.length < 2) return forceName(countersOf(fighters));
  return spaces.map((space) => forceFrom(countersIn(fighters, space), space));
}

/** Refuses a choice that could fit no combat at all. It never looks at a hand. */
export function requireFitChoice(world: World, side: Side, choice: Choice): void {
  for (const id of cardsNamedBy(choice)) {
    const card = world.card(id);
    const values = { card: cardName(id), id };
    if (card.side !== side) refuse('paths-of-glory.enemy-card', values, 'C10');
    if (!isForCombat(card)) refuse('paths-of-glory.not-combat-card', values, 'C10');
  }
  const canEvade = EVENTS.some(({ evaders }) => evaders && world.nation(evaders).side === side);
  if (choice.verb === 'evade' && !canEvade) refuse('paths-of-glory-combat.never-evades', {}, 'P27');
  if ('units' in choice) requireOwnUnits(world, side, choice.units);
}
