/** What a due seat's mail is: the bid (Q15), an answer (Q1), one step (T2), or a whole turn with no battle (Q14). */

import type { Dice, LaterPart, OrderLine, Resolution, Submissions, Verdict } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { bidderIn } from '../rules/bid.ts';
import type { Choices } from '../rules/choices.ts';
import type { Event } from '../rules/events.ts';
import type { Order } from '../rules/order.ts';
import { resolveAnswers, resolveStep } from '../rules/resolve.ts';
import { unrestOf } from '../rules/turn/quiet.ts';
import type { Power } from '../world/pieces.ts';
import { checkAnswer } from './answers.ts';
import { checkBid, resolveBid } from './bid.ts';
import { check, planStep } from './check.ts';
import { checkQuietTurn, halfway, halvesOf, resolveQuietTurn } from './quiet-turn.ts';
import { VERBS } from './verbs/index.ts';

type Lines = readonly OrderLine<Order>[];

export function checkMail(before: Situation, seat: Power, orders: Lines, choices: Choices): Verdict {
  if (before.position.question) return checkAnswer(before, choices, seat, orders);
  if (before.isBidStep) return checkBid(before, orders);
  const halves = halvesOf(before, orders);
  return halves ? checkQuietTurn(before, halves) : check(before, orders);
}

/** Q1: any battle may bring a question, since the standing orders that ask for one are secret. */
export function mayStopToAsk(before: Situation, orders: Lines): boolean {
  if (before.position.question) return true;
  if (!before.asks || !before.isCombatStep) return false;
  return unrestOf(planStep(before, combatOrders(before, orders)).plan) !== undefined;
}

export function resolveMail(
  before: Situation,
  submissions: Submissions<Order>,
  choices: Choices,
  dice: Dice,
): Resolution<Position, Event> {
  if (before.position.question) return resolveAnswers(before, submissions, choices, dice);
  if (before.isBidStep) return resolveBid(before, submissions[bidderIn(before.world)] ?? []);
  const orders = submissions[before.mover] ?? [];
  const halves = halvesOf(before, orders);
  return halves
    ? resolveQuietTurn(before, halves, choices, dice)
    : resolveStep(planStep(before, orders), choices, dice);
}

export function laterPart(before: Situation, seat: string, orders: Lines): LaterPart<Position> | undefined {
  const halves = seat === before.mover ? halvesOf(before, orders) : undefined;
  const combat = halves?.combat.filter(({ order }) => !VERBS.isStanding(order, before, seat));
  return combat && halfway(before, combat);
}

/** The orders that could bring a battle. */
export function combatOrders(before: Situation, orders: Lines): Lines {
  return halvesOf(before, orders)?.combat ?? orders;
}
