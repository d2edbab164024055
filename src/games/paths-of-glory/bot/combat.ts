/** The bot's choices in a combat. Like a player who saves mail, it makes them ahead wherever it can (Q1, Q9). */

import type { Combat, Fighter, Role, Task } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import { effectsOf, servesDefence } from '../rules/cards/combat/index.ts';
import { eventOf } from '../rules/cards/index.ts';
import { verbsAhead } from '../rules/combat/ahead.ts';
import { cardsForAttack, cardsToOffer } from '../rules/combat/card-fit.ts';
import { lawfulLosses } from '../rules/combat/casualties.ts';
import { evadersIn } from '../rules/combat/evasion.ts';
import { holdsFree, mayHold } from '../rules/combat/retreat.ts';
import { retreatPaths } from '../rules/combat/retreat-paths.ts';
import { inLossOrder } from '../rules/fire/payment.ts';
import { type Order, refTo, type Units, type VerbName } from '../rules/order.ts';
import type { Side } from '../world/pieces.ts';

function named(fighters: readonly Fighter[]): Units {
  return fighters.map(({ counter, space }) => refTo(counter, space));
}

/** Corps pay before armies. A lone unit has no choice. */
function lossesOf({ world }: Situation, fighters: readonly Fighter[]): Order[] {
  return fighters.length > 1 ? [{ verb: 'losses', units: named(inLossOrder(world, fighters)) }] : [];
}

/** One unit stays behind in each space, to keep the line and the supply of those that go, unless a card wants more. */
function advanceOf(force: readonly Fighter[], isOwed: boolean): Order {
  const vanguard = isOwed ? force : force.filter((each, index) => each.space === force[index + 1]?.space);
  return vanguard.length > 0
    ? { verb: 'advance', units: named(vanguard) }
    : { verb: 'advance', units: [], habit: 'none' };
}

/** What the bot writes under an attack. */
export function attackChoices(situation: Situation, combat: Combat): Order[] {
  const { fighters } = combat.attack;
  const cards = cardsForAttack(situation, combat);
  const isOwed = cards.some((id) => effectsOf(situation.world.card(id), combat.flanking).includes('must advance'));
  const use: Order[] = cards.length > 0 || combat.flanking ? [{ verb: 'use', cards }] : [];
  return [...use, ...lossesOf(situation, fighters), advanceOf(fighters, isOwed)];
}

function hasWayOut(situation: Situation, combat: Combat, fighters: readonly Fighter[], retreat: number): boolean {
  const paths = fighters.map(({ counter }) => retreatPaths(situation, { ...combat, retreat }, counter));
  return paths.every(([path]) => path?.length === retreat);
}

/** It pays to keep an objective, or to save a unit that has no way out. */
function ifBeaten(situation: Situation, combat: Combat): Order {
  const isCornered = !hasWayOut(situation, combat, combat.defend.fighters, combat.retreat || 2);
  const wantsToStay = situation.world.space(combat.space).vp || isCornered || holdsFree(combat);
  return wantsToStay && mayHold(situation, combat)
    ? { verb: 'hold', units: [] }
    : { verb: 'retreat', units: [], path: [] };
}

function choiceOf(situation: Situation, combat: Combat, role: Role, verb: VerbName): Order[] {
  const { fighters } = combat[role];
  if (verb === 'use') return [{ verb, cards: cardsToOffer(situation, combat, role) }];
  if (verb === 'losses') return lossesOf(situation, fighters);
  if (verb === 'retreat') return [ifBeaten(situation, combat)];
  return verb === 'advance' ? [advanceOf(fighters, false)] : [];
}

function answerTo(situation: Situation, combat: Combat, { task, role }: Task): Order[] {
  const isPrize = situation.world.space(combat.space).vp === true;
  if (task === 'evade') {
    const isSafe = hasWayOut(situation, combat, evadersIn(situation, combat), 1);
    return [{ verb: 'evade', isDeclined: isPrize || !isSafe }];
  }
  if (task === 'losses') return [{ verb: 'losses', units: named(lawfulLosses(situation, combat, role)[0] ?? []) }];
  if (task === 'advance') return [{ verb: 'advance', units: [], ...(!isPrize && { habit: 'none' }) }];
  return choiceOf(situation, combat, role, task === 'cards' ? 'use' : 'retreat');
}

/** The answer to the open question, and then the bot's later choices in that combat. */
export function combatAnswers(situation: Situation, combat: Combat): Order[] {
  const [open] = combat.agenda;
  if (!open) return [];
  const ahead = verbsAhead(situation.position).flatMap((verb) => choiceOf(situation, combat, open.role, verb));
  return [...answerTo(situation, combat, open), ...ahead];
}

/** Standing orders to defend with the cards that the bot holds, and to evade when an event will let it. */
export function standingDefence(situation: Situation, side: Side): Order[] {
  const { world, position } = situation;
  const { hand } = position[side];
  const uses = hand.filter((id) => servesDefence(world.card(id))).map((id): Order => ({ verb: 'use', cards: [id] }));
  const mayEvade = hand.some((id) => eventOf(id)?.evaders);
  return mayEvade ? [...uses, { verb: 'evade', isDeclined: false }] : uses;
}
