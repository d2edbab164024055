/** Carries out a member's mail, all or nothing, and gives it its one answer. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import { advance } from '../advance.ts';
import { writeTo } from '../post/letters.ts';
import type { Handling } from '../post/strangers.ts';
import { mailHashOf } from '../post/tokens.ts';
import { Refusal } from '../refusal.ts';
import type { Draft, Member } from '../state.ts';
import { answerLetter, type Result } from './answers.ts';
import { doubtsAbout } from './doubts.ts';
import { HANDLERS } from './handlers.ts';
import { isOrder, isOrderLike } from './likeness.ts';
import { takeOrders } from './orders.ts';
import { type Command, type ParsedMail, parseMail } from './parse.ts';
import { Answer, type Request, type Visit } from './request.ts';
import { rejoinCommands } from './wraps.ts';

const DRAFTS_KEPT = 3;
/** Older checks are known by their mail alone, so that a reply to one never confirms another. */
const DRAFTS_KNOWN = 30;
/** Each may cost a battle's odds, or a mail to everyone. */
const MOST_COMMANDS = 50;

/** Thrown to undo a go at a mail. */
class Undo extends Error {}

export function serve(visit: Visit, written: ParsedMail): Handling {
  const { game, mail } = visit;
  const parsed = rejoined(visit, written);
  const isConfirming = parsed.commands.some(({ word }) => word === 'confirm');
  const isCheck = parsed.commands.some(({ word }) => word === 'check');
  const result =
    refusalAtSight(visit, parsed) ??
    (isConfirming && !isCheck ? confirm(visit, parsed) : carryOut(visit, parsed, isCheck));

  const sender = senderOf(visit);
  const isRetiring = mail.hasOtherRecipients;
  if (isRetiring) retireTokens(visit);
  const messageId = writeTo(game, sender, answerLetter(visit, sender, result, isRetiring), mail);
  const isTried = result.was === 'tried' ? result.answer.hasEffect : isCheck;
  if (isTried) keepDraft(visit, messageId, result);
  if (result.was !== 'done') return { verdict: result.was === 'tried' ? 'answered' : 'refused' };

  if (result.answer.hasEffect) sender.drafts = [];
  advance(game);
  return { verdict: result.answer.hasTurnOrders ? 'accepted' : 'answered' };
}

function senderOf({ game, senderId }: Visit): Member {
  return game.members.find((member) => member.id === senderId) as Member;
}

function rejoined(visit: Visit, parsed: ParsedMail): ParsedMail {
  const sender = senderOf(visit);
  return rejoinCommands(parsed, (line) => sender.seats.length === 0 || !isOrderLike(visit.game, sender, line));
}

function refused(reason: Phrase): Result {
  const answer = new Answer();
  answer.faults.push({ reason });
  return { was: 'refused', answer, doubts: [] };
}

function refusalAtSight({ mail, proof }: Visit, { commands }: ParsedMail): Result | undefined {
  if (mail.content.is === 'unreadable') return refused(mail.content.reason);
  if (commands.length > MOST_COMMANDS) return refused(phrase('referee.too-many-commands', { limit: MOST_COMMANDS }));
  // The line was cut unread, and may have held more than a password.
  return proof.wrongPassword ? refused(phrase('referee.wrong-password')) : undefined;
}

function carryOut(visit: Visit, parsed: ParsedMail, isCheck: boolean): Result {
  if (isCheck) return trial(visit, parsed, []);
  const answer = attempt(visit, parsed, { isTrial: false, isConfirmed: false });
  if (answer.faults.length > 0) return { was: 'refused', answer, doubts: [] };
  return answer.doubts.length > 0 ? trial(visit, parsed, answer.doubts) : { was: 'done', answer, doubts: [] };
}

function trial(visit: Visit, parsed: ParsedMail, doubts: readonly Phrase[]): Result {
  const answer = attempt(visit, parsed, { isTrial: true, isConfirmed: false });
  return { was: answer.faults.length > 0 ? 'refused' : 'tried', answer, doubts };
}

/** Runs every line. A trial, a fault or a doubt then undoes it all, with any mail that it queued. */
function attempt(
  visit: Visit,
  parsed: ParsedMail,
  { isTrial, isConfirmed }: { isTrial: boolean; isConfirmed: boolean },
): Answer {
  const answer = new Answer();
  const turnLine = parsed.commands.findLast(({ word }) => word === 'turn');
  const namedTurn = turnLine && Number(turnLine.argument.replace(/\D/g, ''));
  const request: Request = { ...visit, sender: senderOf(visit), isTrial, namedTurn, answer };
  try {
    visit.game.attempt(() => {
      runCommands(request, parsed);
      takeOrders(request, parsed.sections);
      answer.orderBelowEnd = parsed.belowEnd.find((line) => isOrder(visit.game, request.sender, line));
      answer.doubts.push(...doubtsAbout(request, parsed));
      if (isConfirmed) answer.doubts.length = 0;
      if (isTrial || answer.faults.length > 0 || answer.doubts.length > 0) throw new Undo();
      if (answer.hasTurnOrders || answer.hasStandingOrders) request.sender.lastWrittenAt = visit.mail.writtenAt;
    });
  } catch (error) {
    if (!(error instanceof Undo)) throw error;
  }
  return answer;
}

function runCommands(request: Request, { commands }: ParsedMail): void {
  for (const command of request.isTrial ? questionsFirst(commands) : commands) {
    const handler = HANDLERS[command.word];
    if (!handler) continue;
    try {
      handler.run(request, command);
      if (handler.hasEffect) request.answer.hasEffect = true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      request.answer.faults.push(...error.reasons.map((reason) => ({ line: command.line, reason })));
    }
  }
}

/** A trial's changes are undone, so no question may see them: `audit` after a tried `concede` would hold the game secret. */
function questionsFirst(commands: readonly Command[]): Command[] {
  const isQuestion = ({ word }: Command): boolean => word !== 'mod' && HANDLERS[word]?.hasEffect === false;
  return [...commands.filter(isQuestion), ...commands.filter((command) => !isQuestion(command))];
}

/** Submits the check that the mail replies to; failing that, the latest. */
function confirm(visit: Visit, own: ParsedMail): Result {
  const { game, mail } = visit;
  const sender = senderOf(visit);
  const repliedTo = mail.tokens.flatMap(
    ({ mailHash }) => sender.drafts.find((draft) => draft.mailHash === mailHash) ?? [],
  );
  const draft = repliedTo[0] ?? sender.drafts.at(-1);
  if (draft?.text === undefined) return refused(phrase('referee.nothing-to-confirm'));
  if (draft.text === null) return refused(phrase('referee.check-was-not-clean'));
  if (draft.n !== game.state.n) return refused(phrase('referee.check-is-old', { old: draft.n, n: game.state.n }));
  const ownLines = own.sections.flatMap((section) => [...section.lines, ...section.salts]);
  if (ownLines.some((line) => isOrderLike(game, sender, line))) return refused(phrase('referee.confirm-with-orders'));

  const checked = rejoined(visit, parseMail(draft.text));
  const commands = [...checked.commands, ...own.commands];
  const confirming = { ...visit, mail: { ...mail, newPassword: mail.newPassword ?? draft.newPassword } };
  const answer = attempt(confirming, { ...checked, commands }, { isTrial: false, isConfirmed: true });
  return { was: answer.faults.length > 0 ? 'refused' : 'done', answer, doubts: [] };
}

function keepDraft(visit: Visit, messageId: string, result: Result): void {
  const { game, mail } = visit;
  const sender = senderOf(visit);
  const text = result.was === 'tried' && mail.content.is === 'letter' ? mail.content.text : null;
  const draft: Draft = { mailHash: mailHashOf(messageId), n: game.state.n, text, newPassword: mail.newPassword };
  const drafts = [...sender.drafts, draft].slice(-DRAFTS_KNOWN);
  const older = drafts.slice(0, -DRAFTS_KEPT).map(({ mailHash, n }) => ({ mailHash, n }));
  sender.drafts = [...older, ...drafts.slice(-DRAFTS_KEPT)];
}

/** Whoever else got the mail can read its tokens. */
function retireTokens({ game, mail }: Visit): void {
  for (const member of game.members) {
    if (member.address === mail.from) member.epoch += 1;
  }
}
