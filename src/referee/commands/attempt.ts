/** One go at a message: all of it is carried out, or none. */

import type { Phrase } from '../../base/phrase.ts';
import { PRICE } from '../game/budget.ts';
import { requireUnsealed } from '../game/guards.ts';
import { sketchOf } from '../play/preview/sketch.ts';
import { ACTIONS, QUESTIONS } from './handlers.ts';
import { whatFollows } from './moderator/acts.ts';
import { doubtsAbout } from './player/doubts.ts';
import { takeOrders } from './player/orders.ts';
import { type Command, hasCommand, type ParsedText } from './reading/parse.ts';
import type { CommandWord } from './reading/words.ts';
import { Answer, type Outcome, type Request, senderOf, type Visit } from './request.ts';

/** These throw no die, and holding one back could cost its sender the deadline. */
const HARMLESS: readonly CommandWord[] = ['wait', 'extend', 'away', 'gm', 'language', 'timezone', 'reports'];

/** Thrown to undo a go. */
class Undo extends Error {}

export function carryOut(visit: Visit, parsed: ParsedText, isCheck: boolean): Outcome {
  if (isCheck) return outcomeOf(attempt(visit, parsed, 'trial'), 'tried');
  const answer = attempt(visit, parsed, 'first');
  if (answer.faults.length > 0 || !needsConfirm(answer, parsed)) return outcomeOf(answer, 'done');
  return outcomeOf(attempt(visit, parsed, 'trial'), 'held');
}

export function outcomeOf(answer: Answer, ifLawful: Outcome['was']): Outcome {
  return { was: answer.faults.length > 0 ? 'refused' : ifLawful, answer };
}

function needsConfirm(answer: Answer, { commands }: ParsedText): boolean {
  if (answer.misgivings.length + answer.queries.length > 0) return true;
  const isWeighty = ({ word }: Command): boolean => word in ACTIONS && !HARMLESS.includes(word);
  return answer.doubts.length > 0 && answer.hasEffect && (answer.sure.size > 0 || commands.some(isWeighty));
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
      const before = isTrial && hasCommand(parsed, 'mod') ? sketchOf(visit.game) : undefined;
      runLines(request, parsed);
      if (before && answer.hasEffect && answer.faults.length === 0) answer.say(...whatFollows(visit.game, before));
      if (isTrial || answer.faults.length > 0 || (go === 'first' && needsConfirm(answer, parsed))) throw new Undo();
      if (answer.sure.size > 0) request.sender.lastWrittenAt = visit.message.writtenAt;
    });
  } catch (error) {
    if (!(error instanceof Undo)) throw error;
  }
  return answer;
}

/** The go may yet be undone, so no line is read with the eyes of a seat that the message itself takes. */
function runLines(request: Request, parsed: ParsedText): void {
  const { sender, answer } = request;
  const held = [...sender.seats];
  const isSeating = ({ word }: Command): boolean => word === 'join' && sender.role === 'observer';
  const seating = parsed.commands.filter(isSeating);
  const others = parsed.commands.filter((command) => !isSeating(command));
  const asBefore = (): Request => {
    return { ...request, sender: { ...sender, seats: sender.seats.filter((seat) => held.includes(seat)) } };
  };

  answer.passedOver.push(...parsed.talk);
  answer.doubts.push(...parsed.doubts);
  runCommands(request, others);
  takeOrders(asBefore(), parsed.sections);
  runCommands(request, seating);
  answer.misgivings.push(...doubtsAbout(asBefore(), parsed));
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

export function refused(reason: Phrase): Outcome {
  const answer = new Answer();
  answer.faults.push({ reason });
  return { was: 'refused', answer };
}
