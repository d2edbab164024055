/** Carries out a member's message, all or nothing, and gives it its one answer. */

import { phrase } from '../../base/phrase.ts';
import { Budget, OverBudget, priceOfText } from '../game/budget.ts';
import type { Game } from '../game/game.ts';
import { stopWatch } from '../game/time-on-move.ts';
import { writeTo } from '../notify/letters.ts';
import { retireTokens } from '../play/seating.ts';
import { advanceAfterAnswer } from '../play/turn/aftermath.ts';
import { recountVotes } from '../play/votes/recount.ts';
import { answerLetter } from './answers.ts';
import { carryOut, refused } from './attempt.ts';
import { confirm, forgetChecks, isConfirming, keepCheck } from './checks.ts';
import { hear } from './hearing.ts';
import { holdSureOrders } from './holding.ts';
import type { Message } from './message.ts';
import { hasCommand, type ParsedText } from './reading/parse.ts';
import { rememberLines } from './reading/repeats.ts';
import { yieldsToGame } from './reading/words.ts';
import { type Outcome, senderOf, type Visit } from './request.ts';

const MOST_COMMANDS = 50;
/** How many addresses outside the game one message may have written to. */
const MOST_OUTSIDERS = { moderator: 10, others: 1 };

interface Heard {
  readonly outcome: Outcome;
  readonly text: ParsedText;
  /** The numbers of the lines that may be a quote. */
  readonly suspects?: readonly number[];
}

export function serve(game: Game, message: Message): 'accepted' | 'answered' | 'refused' {
  const visit = { game, message };
  const atSight = refusalAtSight(message);
  const { outcome, text, suspects }: Heard = atSight ? { outcome: atSight, text: message.text } : withinBudget(visit);
  const { was, answer } = outcome;

  const sender = senderOf(visit);
  // Whoever else got the message can read its tokens.
  if (message.isShared) retireTokens(game, message.member.address);
  const heldSeats = holdSureOrders(visit, outcome);
  if (was === 'done' && answer.hasEffect) forgetChecks(game, sender);
  const answerId = writeTo(game, sender, answerLetter(visit, text, outcome, heldSeats), message);
  const awaitsConfirm = was === 'held' || heldSeats.length > 0 || (was === 'tried' && answer.hasEffect);
  const isFailedCheck = was === 'refused' && hasCommand(text, 'check');
  if (awaitsConfirm || isFailedCheck) keepCheck(visit, { answerId, outcome, text, heldSeats, suspects });
  if (was === 'refused') return 'refused';

  if (answer.hasEffect || answer.doubts.length > 0) rememberLines(game, sender, text);
  if (was !== 'done') return 'answered';
  // Time in the referee's own mailbox is not the player's.
  if (answer.hasTurnOrders && message.receivedAt && message.receivedAt < game.now)
    stopWatch(sender, message.receivedAt);
  recountVotes(game);
  advanceAfterAnswer(game, sender.address);
  return answer.hasTurnOrders ? 'accepted' : 'answered';
}

function withinBudget(visit: Visit): Heard {
  const { game, message } = visit;
  game.budget = new Budget({
    insiders: game.readers.map(({ address }) => address),
    mostOutsiders: MOST_OUTSIDERS[message.proof.moderatorPassword ? 'moderator' : 'others'],
  });
  game.budget.charge(priceOfText(message.text.source));
  try {
    const { text, suspects } = hear(visit);
    if (text.commands.length > MOST_COMMANDS) return { outcome: tooManyCommands(), text: message.text };
    const isCheck = hasCommand(text, 'check');
    const outcome = !isCheck && isConfirming(visit, text) ? confirm(visit, text) : carryOut(visit, text, isCheck);
    return { outcome, text, suspects };
  } catch (error) {
    if (error instanceof OverBudget) return { outcome: refused(error.reason), text: message.text };
    throw error;
  } finally {
    // The answer, and the turn that may follow, are owed whatever they cost.
    game.budget = new Budget();
  }
}

function refusalAtSight({ unreadable, text, proof }: Message): Outcome | undefined {
  if (unreadable) return refused(unreadable);
  // The others may yet turn out to be the game's own orders.
  if (text.commands.filter(({ word }) => !yieldsToGame(word)).length > MOST_COMMANDS) return tooManyCommands();
  // The line was cut unread, and may have held more than a password.
  return proof.wrongPassword ? refused(phrase('referee.wrong-password')) : undefined;
}

function tooManyCommands(): Outcome {
  return refused(phrase('referee.too-many-commands', { limit: MOST_COMMANDS }));
}
