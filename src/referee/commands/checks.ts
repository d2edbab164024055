/** A message that was only checked, or is in doubt, is kept, so that `confirm` can submit it. */

import { phrase } from '../../base/phrase.ts';
import { failure, type Result, success } from '../../base/result.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Game } from '../game/game.ts';
import { heldSheet, noteHeldMail, seatsHeldBy } from '../game/held-orders.ts';
import type { Check, Member } from '../game/member.ts';
import { verdict } from '../notify/blocks.ts';
import { letterHashOf } from '../notify/letter-ids.ts';
import { stampOf } from '../play/preview/stamp.ts';
import { attempt, outcomeOf, refused } from './attempt.ts';
import { ACTIONS } from './handlers.ts';
import { hearText } from './hearing.ts';
import { hesitates, isConfirmation, saysConfirm } from './reading/assent.ts';
import { judgeFor } from './reading/line-kinds.ts';
import { hasCommand, type ParsedText, quotedLines } from './reading/parse.ts';
import { wasSentBefore } from './reading/repeats.ts';
import { Answer, type Outcome, senderOf, type Visit } from './request.ts';

const CHECKS_KEPT = 3;
/** Older checks are known by their answer alone, so that a reply to one never confirms another. */
const CHECKS_KNOWN = 30;

interface Keeping {
  /** Of the letter that answers it. */
  readonly answerId: string;
  readonly outcome: Outcome;
  readonly text: ParsedText;
  readonly heldSeats: readonly Seat[];
  readonly suspects: readonly number[] | undefined;
}

export function keepCheck(visit: Visit, { answerId, outcome, text, heldSeats, suspects = [] }: Keeping): void {
  const { game, message } = visit;
  const { was, retried } = outcome;
  const sender = senderOf(visit);
  const mailHash = letterHashOf(answerId);
  // What was carried out already must not be again.
  const source = was === 'done' ? '' : message.text.source;
  const check: Check = {
    mailHash,
    n: game.state.n,
    text: was === 'refused' ? null : source,
    newPassword: message.newPassword,
    suspects: [...suspects],
    isHeld: heldSeats.length > 0,
    ...(retried && { text: retried.text, newPassword: retried.newPassword, suspects: retried.suspects }),
    stamp: retried || (hasCommand(text, 'mod') && was !== 'done') ? stampOf(game) : undefined,
  };
  for (const seat of heldSeats) noteHeldMail(game, seat, mailHash);
  const checks = [...sender.drafts, check];
  sender.drafts = checks.flatMap((each, index) => {
    const age = checks.length - index;
    if (age <= CHECKS_KEPT || isStillHeld(game, each)) return [each];
    return age <= CHECKS_KNOWN ? [{ mailHash: each.mailHash, n: each.n, isDone: each.isDone }] : [];
  });
}

/** A mail that takes effect outdates every check. Held orders outlast it, and so does the memory of a confirmed act. */
export function forgetChecks(game: Game, sender: Member): void {
  sender.drafts = sender.drafts.filter((check) => check.isDone || isStillHeld(game, check));
}

function isStillHeld(game: Game, { mailHash }: Check): boolean {
  return seatsHeldBy(game, mailHash).length > 0;
}

/** "Confirmed!" beside new orders, or with nothing to confirm, is only talk. */
export function isConfirming(visit: Visit, own: ParsedText): boolean {
  if (hasCommand(own, 'confirm')) return true;
  if (!saysConfirm(own)) return false;
  const mayConfirm = senderOf(visit).drafts.some(({ n, isDone }) => n === visit.game.state.n && !isDone);
  return (mayConfirm || !own.commands.some(({ word }) => word in ACTIONS)) && !readBeside(visit, own).hasOrders;
}

/** Submits the check that the message replies to; failing that, the latest. */
export function confirm(visit: Visit, own: ParsedText): Outcome {
  const { game, message } = visit;
  const found = checkMeant(visit);
  if (!found.ok) return refused(found.error);
  const check = found.value;
  if (check.isDone) return doneAlready();
  const beside = readBeside(visit, own);
  if (beside.hasOrders) return refused(phrase('referee.confirm-with-orders'));
  if (beside.answer.doubts.length > 0) return { was: 'unconfirmed', answer: beside.answer };

  const heldSeats = seatsHeldBy(game, check.mailHash);
  const checks = check.isHeld ? mailsHeldFor(visit, heldSeats) : [check];
  const texts = checks.map(({ text, suspects }) => hearText(game, senderOf(visit), text ?? '', quotedLines(suspects)));
  // Held orders go in just as their receipt showed them.
  const asHeld = heldSeats.map((seat) => ({ seat: { argument: seat }, ...heldSheet(game, seat) }));
  const sections = check.isHeld ? asHeld : texts.flatMap((text) => text.sections);
  const commands = [...texts, own].flatMap((text) => text.commands);
  const newPassword = message.newPassword ?? checks.findLast((each) => each.newPassword)?.newPassword;
  const parsed = { ...own, commands, sections, talk: [], doubts: [] };
  const confirming = { game, message: { ...message, newPassword } };
  if (check.stamp && !check.isHeld && check.stamp !== stampOf(game))
    return triedAfresh(confirming, { ...parsed, commands: texts.flatMap((text) => text.commands) }, check);
  const answer = attempt(confirming, parsed, 'confirmed');
  if (answer.faults.length > 0) return outcomeOf(answer, 'refused');
  if (check.stamp) noteDone(senderOf(visit), check);

  for (const seat of heldSeats) delete game.state.turn.heldOrders[seat];
  answer.hasEffect = true;
  answer.doubts.length = 0;
  answer.misgivings.length = 0;
  answer.queries.length = 0;
  answer.passedOver.splice(0, answer.passedOver.length, ...beside.answer.passedOver);
  answer.confirmations.push(...beside.answer.confirmations);
  return outcomeOf(answer, 'done');
}

/** The moderator confirmed what a preview said, and the game has changed since. */
function triedAfresh(visit: Visit, parsed: ParsedText, retried: Check): Outcome {
  const answer = attempt(visit, parsed, 'trial');
  answer.blocks.unshift(verdict('bad', 'mod.preview-outdated'));
  return answer.faults.length > 0 ? outcomeOf(answer, 'refused') : { was: 'tried', answer, retried };
}

/** Earlier previews of the same commands are done with it. */
function noteDone(sender: Member, { text }: Check): void {
  sender.drafts = sender.drafts.map((check) =>
    check.stamp && check.text === text ? { mailHash: check.mailHash, n: check.n, isDone: true } : check,
  );
}

function doneAlready(): Outcome {
  const answer = new Answer();
  answer.say(verdict('good', 'mod.done-already'));
  return { was: 'done', answer };
}

function checkMeant(visit: Visit): Result<Check> {
  const { game, message } = visit;
  const { n } = game.state;
  const { drafts } = senderOf(visit);
  const [repliedTo] = message.proof.repliesTo.flatMap((hash) => drafts.filter(({ mailHash }) => mailHash === hash));
  const check = repliedTo ?? drafts.findLast(({ isDone }) => !isDone) ?? drafts.at(-1);
  if (check?.isDone) return success(check);
  if (check?.text === undefined) return failure(phrase('referee.nothing-to-confirm'));
  if (check.isHeld) return isStillHeld(game, check) ? success(check) : failure(phrase('doubt.no-longer-held'));
  // A reminder asks for `confirm` too, and a check may have been made since.
  if (!repliedTo && drafts.some((each) => isStillHeld(game, each))) return failure(phrase('doubt.confirm-which'));
  if (check.text === null) return failure(phrase('referee.check-was-not-clean'));
  return check.n === n ? success(check) : failure(phrase('referee.check-is-old', { old: check.n, n }));
}

function mailsHeldFor(visit: Visit, seats: readonly Seat[]): Check[] {
  const isAmong = (seat: Seat): boolean => seats.includes(seat);
  return senderOf(visit).drafts.filter(({ mailHash }) => seatsHeldBy(visit.game, mailHash).some(isAmong));
}

/**
 * What a mail says besides `confirm`. A doubtful line that its sender has been shown, such as their signature, doesn't
 * stop it, and nor does what may be the quote of the receipt.
 */
function readBeside(visit: Visit, own: ParsedText): { hasOrders: boolean; answer: Answer } {
  const { game, message } = visit;
  const sender = senderOf(visit);
  const answer = new Answer();
  const lines = own.sections.flatMap((section) => section.lines);
  const others = lines.filter((line) => line.doubt || !isConfirmation(line));
  answer.confirmations.push(...lines.filter((line) => !others.includes(line)));
  const { turn, standing, unread, chat, doubts } = judgeFor(game, sender, others);

  const quoted = new Set(message.mayBeQuoted);
  const wary = chat.filter(hesitates).map((line) => ({ line, reason: phrase('doubt.may-take-back') }));
  const all = [...own.doubts, ...doubts.map(({ reason, ...line }) => ({ line, reason })), ...wary];
  const fresh = all.filter(({ line }) => !quoted.has(line.number) && !wasSentBefore(game, sender, line));
  answer.doubts.push(...fresh);
  const talk = [...own.talk, ...chat, ...own.doubts.map(({ line }) => line), ...doubts];
  answer.passedOver.push(...talk.filter(({ number }) => !fresh.some(({ line }) => line.number === number)));
  const hasSalt = own.sections.some(({ salts }) => salts.length > 0);
  return { hasOrders: hasSalt || turn.length + standing.length + unread.length > 0, answer };
}
