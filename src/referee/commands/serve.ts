/** Carries out a member's message, all or nothing, and gives it its one answer. */

import { phrase } from '../../base/phrase.ts';
import { Budget, OverBudget, priceOfText } from '../game/budget.ts';
import type { Game } from '../game/game.ts';
import { writeTo } from '../notify/letters.ts';
import { retireTokens } from '../play/seating.ts';
import { advanceAfterAnswer } from '../play/turn/aftermath.ts';
import { answerLetter } from './answers.ts';
import { carryOut, refused, rejoined } from './attempt.ts';
import { confirm, keepCheck } from './checks.ts';
import type { Message } from './message.ts';
import { hasCommand } from './reading/parse.ts';
import { type Outcome, senderOf, type Visit } from './request.ts';

const MOST_COMMANDS = 50;
/** How many addresses outside the game one message may have written to. */
const MOST_OUTSIDERS = { moderator: 10, others: 1 };

export function serve(game: Game, message: Message): 'accepted' | 'answered' | 'refused' {
  const visit = { game, message };
  const isCheck = hasCommand(message.text, 'check');
  const outcome = refusalAtSight(message) ?? withinBudget(visit, isCheck);

  const sender = senderOf(visit);
  // Whoever else got the message can read its tokens.
  if (message.isShared) retireTokens(game, message.member.address);
  const answerId = writeTo(game, sender, answerLetter(visit, sender, outcome), message);
  const isTried = outcome.was === 'tried' ? outcome.answer.hasEffect : isCheck;
  if (isTried) keepCheck(visit, answerId, outcome);
  if (outcome.was !== 'done') return outcome.was === 'tried' ? 'answered' : 'refused';

  if (outcome.answer.hasEffect) sender.drafts = [];
  advanceAfterAnswer(game, sender.address);
  return outcome.answer.hasTurnOrders ? 'accepted' : 'answered';
}

function withinBudget(visit: Visit, isCheck: boolean): Outcome {
  const { game, message } = visit;
  game.budget = new Budget({
    insiders: game.readers.map(({ address }) => address),
    mostOutsiders: MOST_OUTSIDERS[message.proof.moderatorPassword ? 'moderator' : 'others'],
  });
  game.budget.charge(priceOfText(message.text.source));
  try {
    const parsed = rejoined(visit, message.text);
    return hasCommand(parsed, 'confirm') && !isCheck ? confirm(visit, parsed) : carryOut(visit, parsed, isCheck);
  } catch (error) {
    if (error instanceof OverBudget) return refused(error.reason);
    throw error;
  } finally {
    // The answer, and the turn that may follow, are owed whatever they cost.
    game.budget = new Budget();
  }
}

function refusalAtSight({ unreadable, text, proof }: Message): Outcome | undefined {
  if (unreadable) return refused(unreadable);
  if (text.commands.length > MOST_COMMANDS)
    return refused(phrase('referee.too-many-commands', { limit: MOST_COMMANDS }));
  // The line was cut unread, and may have held more than a password.
  return proof.wrongPassword ? refused(phrase('referee.wrong-password')) : undefined;
}
