/** One go at a message: all of it is carried out, or none. */

import type { Phrase } from '../../base/phrase.ts';
import { PRICE } from '../game/budget.ts';
import { requireUnsealed } from '../game/guards.ts';
import { ACTIONS, QUESTIONS } from './handlers.ts';
import { doubtsAbout } from './player/doubts.ts';
import { takeOrders } from './player/orders.ts';
import { isOrder, isOrderLike } from './reading/line-kinds.ts';
import type { Command, ParsedText } from './reading/parse.ts';
import { rejoinCommands } from './reading/wraps.ts';
import { yieldToGame } from './reading/yielding.ts';
import { Answer, type Outcome, type Request, senderOf, type Visit } from './request.ts';

/** Below `end`. An order that was cut off by mistake stands near it. */
const LINES_GLANCED_AT = 100;

/** Thrown to undo a go. */
class Undo extends Error {}

export function carryOut(visit: Visit, parsed: ParsedText, isCheck: boolean): Outcome {
  if (isCheck) return trial(visit, parsed);
  const answer = attempt(visit, parsed, 'first');
  if (answer.faults.length > 0) return { was: 'refused', answer };
  return answer.doubts.length > 0 ? trial(visit, parsed, answer.doubts) : { was: 'done', answer };
}

function trial(visit: Visit, parsed: ParsedText, doubts?: readonly Phrase[]): Outcome {
  const answer = attempt(visit, parsed, 'trial');
  return { was: answer.faults.length > 0 ? 'refused' : 'tried', answer, doubts };
}

/** Runs every line. A trial, a fault or a doubt then undoes it all, with any mail that it queued. */
export function attempt(visit: Visit, parsed: ParsedText, go: 'first' | 'trial' | 'confirmed'): Answer {
  const isTrial = go === 'trial';
  const answer = new Answer();
  const turnLine = parsed.commands.findLast(({ word }) => word === 'turn');
  const namedTurn = turnLine && Number(turnLine.argument.replace(/\D/g, ''));
  const request: Request = { ...visit, sender: senderOf(visit), isTrial, namedTurn, answer };
  try {
    visit.game.attempt(() => {
      runLines(request, parsed);
      if (go === 'confirmed') answer.doubts.length = 0;
      if (isTrial || answer.faults.length > 0 || answer.doubts.length > 0) throw new Undo();
      if (answer.hasTurnOrders || answer.hasStandingOrders) request.sender.lastWrittenAt = visit.message.writtenAt;
    });
  } catch (error) {
    if (!(error instanceof Undo)) throw error;
  }
  return answer;
}

/** The go may yet be undone, so no line is read with the eyes of a seat that the message itself takes. */
function runLines(request: Request, parsed: ParsedText): void {
  const { game, sender, answer } = request;
  const held = [...sender.seats];
  const isSeating = ({ word }: Command): boolean => word === 'join' && sender.role === 'observer';
  const seating = parsed.commands.filter(isSeating);
  const others = parsed.commands.filter((command) => !isSeating(command));
  const asBefore = (): Request => {
    return { ...request, sender: { ...sender, seats: sender.seats.filter((seat) => held.includes(seat)) } };
  };

  runCommands(request, others);
  takeOrders(asBefore(), parsed.sections);
  runCommands(request, seating);
  const glancedAt = parsed.belowEnd.slice(0, LINES_GLANCED_AT);
  answer.orderBelowEnd = glancedAt.find((line) => isOrder(game, asBefore().sender, line));
  answer.doubts.push(...doubtsAbout(asBefore(), parsed));
}

function runCommands(request: Request, commands: readonly Command[]): void {
  const { game, answer } = request;
  for (const command of request.isTrial ? questionsFirst(commands) : commands) {
    const { word, line } = command;
    const handler = QUESTIONS[word] ?? ACTIONS[word];
    if (!handler) continue;
    game.budget.turnTo(line.text);
    answer.noting(line, () => {
      if (word !== 'mod') requireUnsealed(game);
      handler(request, command);
      // Only some of the moderator's commands have an effect, and they say so themselves.
      if (word !== 'mod' && word in ACTIONS) answer.hasEffect = true;
    });
    game.budget.charge(word === 'mod' ? PRICE.moderatorCommand : PRICE.command);
    game.budget.requireKept();
  }
}

/** A trial's changes are undone, so no question may see them: `audit` after a tried `concede` would hold the game secret. */
function questionsFirst(commands: readonly Command[]): Command[] {
  return commands.toSorted((a, b) => Number(b.word in QUESTIONS) - Number(a.word in QUESTIONS));
}

export function rejoined(visit: Visit, parsed: ParsedText): ParsedText {
  const sender = senderOf(visit);
  return rejoinCommands(
    yieldToGame(visit.game, sender, parsed),
    (line) => sender.seats.length === 0 || !isOrderLike(visit.game, sender, line),
  );
}

export function refused(reason: Phrase): Outcome {
  const answer = new Answer();
  answer.faults.push({ reason });
  return { was: 'refused', answer };
}
