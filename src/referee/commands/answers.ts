/** Lays out the one answer to a message. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Block, Letter, Notice } from '../../report/letter.ts';
import { heldSeatsOf } from '../game/held-orders.ts';
import { notice, paragraph, paragraphOf, seatNames, verdict } from '../notify/blocks.ts';
import { confirmAwaited, fateOfHeld, heldOrderBlocks, heldSeatsOfMember } from '../notify/held-orders.ts';
import { faultBlocks, passedOver, quotedBlock } from '../notify/receipts.ts';
import { reportOf } from '../notify/reports.ts';
import { statusBlocks } from '../notify/status.ts';
import { deadlineNews } from '../notify/times.ts';
import { commandsRead, restOfRefused } from './echoes.ts';
import { ACTIONS } from './handlers.ts';
import { hasCommand, type ParsedText } from './reading/parse.ts';
import { type Answer, type Outcome, senderOf, type Visit } from './request.ts';

const MOST_FAULTS_SHOWN = 60;

/** `heldSeats` are those that this message leaves waiting for `confirm`. */
export function answerLetter(visit: Visit, text: ParsedText, outcome: Outcome, heldSeats: readonly Seat[]): Letter {
  const { was, answer } = outcome;
  const { subject, blocks: body } =
    was === 'refused' ? refusal(visit, text, answer) : wordingOf(visit, text, outcome, heldSeats);
  const { unreadFiles, isShared } = visit.message;
  // A status tells how things stand after the message. A receipt for turn orders has told that already.
  const isStatusOwed = answer.hasStatus && was !== 'refused' && !(was === 'done' && answer.hasTurnOrders);
  const blocks = [...body, ...(isStatusOwed ? statusBlocks(visit.game, senderOf(visit)) : [])];
  if (unreadFiles) blocks.push(paragraph('mail.files-passed-over', { files: unreadFiles }));
  if (isShared) blocks.push(paragraph('referee.tokens-retired'));
  if (was === 'refused') return notice(subject, ...blocks);
  const { reportTurns: turns, enclosures } = answer;
  const letter = turns ? reportOf(visit.game, senderOf(visit), 'status', turns, blocks) : notice(subject, ...blocks);
  return { ...letter, enclosures };
}

function wordingOf(visit: Visit, text: ParsedText, { was, answer }: Outcome, heldSeats: readonly Seat[]): Notice {
  const { n } = visit.game.state;
  const isInDoubt = answer.doubts.length > 0;
  const commands = answer.hasEffect || isInDoubt ? commandsRead(text, answer) : [];
  const rest = [...unanswered(answer), ...passedOver(answer.passedOver), ...commands];
  const framed = (subject: Phrase, above: Block[], below: Block[] = []): Notice =>
    notice(subject, ...above, ...answer.blocks, ...below, ...rest);

  if (was === 'held') return framed(subjectOfHeld(answer, n), heldOpening(visit, text, answer, heldSeats));
  if (was === 'unconfirmed') {
    const opening = [verdict('plain', 'doubt.unconfirmed', { count: answer.doubts.length }), ...doubtBlocks(answer)];
    return framed(phrase('referee.subject-confirm', { n }), [...opening, paragraph('doubt.confirm-again')]);
  }
  if (was === 'tried' && answer.hasEffect) {
    const opening = verdict('plain', isInDoubt ? 'doubt.check-in-doubt' : 'referee.check-clean');
    const above = [opening, ...faultBlocks(answer.doubts), ...howToConfirm(text)];
    return framed(phrase('referee.subject-check', { n }), above);
  }
  if (isInDoubt) {
    const opening = [verdict('plain', 'doubt.not-read', { count: answer.doubts.length }), ...doubtBlocks(answer)];
    const held = paragraph(answer.hasEffect ? 'doubt.rest-is-done' : 'doubt.nothing-held');
    return framed(phrase('doubt.subject-not-read'), [...opening, held], whatIsOwed(visit, answer));
  }
  if (!answer.hasEffect && answer.blocks.length + answer.unanswered.length === 0 && !answer.reportTurns) {
    const why = paragraph(visit.message.hadQuote ? 'referee.quotes-unread' : 'referee.no-orders-found');
    const opening = verdict('plain', 'referee.nothing-to-do');
    return framed(phrase('referee.subject-nothing'), [opening, why], whatIsOwed(visit, answer));
  }
  if (!answer.hasEffect) return framed(phrase('referee.subject-answer'), []);
  if (!answer.hasTurnOrders)
    return framed(phrase('referee.subject-done'), [verdict('good', 'referee.done')], whatIsOwed(visit, answer));
  const next = [...whatHoldsTheTurn(visit), ...heldOrderBlocks(visit.game, senderOf(visit))];
  return framed(phrase('referee.subject-accepted', { n }), [verdict('good', 'referee.accepted', { n })], next);
}

function subjectOfHeld({ concernsOrders }: Answer, n: number): Phrase {
  return concernsOrders ? phrase('referee.subject-confirm', { n }) : phrase('mod.subject-query');
}

/** The query leads. Whoever thinks that a first mail was lost would read "nothing is submitted yet" as proof of it. */
function queryOpening(text: ParsedText, { queries }: Answer): Block[] {
  const lead = queries.slice(0, 1).map((query): Block => ({ type: 'verdict', tone: 'plain', text: query }));
  return [...lead, ...queries.slice(1).map(paragraphOf), ...howToConfirm(text)];
}

function heldOpening({ game }: Visit, text: ParsedText, answer: Answer, heldSeats: readonly Seat[]): Block[] {
  if (!answer.concernsOrders) return queryOpening(text, answer);
  const count = answer.doubts.length;
  const fates = heldSeats.map((seat) => fateOfHeld(game, seat));
  if (!heldSeats.some((seat) => answer.sure.has(seat))) {
    const opening = count > 0 ? verdict('plain', 'doubt.waits', { count }) : verdict('plain', 'referee.please-confirm');
    return [opening, ...doubtBlocks(answer), ...howToConfirm(text), ...fates];
  }
  const hasActions = text.commands.some(({ word }) => word in ACTIONS);
  return [
    verdict('plain', 'doubt.held', { count }),
    ...doubtBlocks(answer),
    paragraph('doubt.how-to-confirm', { count }),
    ...passwordNeeded(text),
    ...fates,
    ...(hasActions ? [paragraph('doubt.commands-wait')] : []),
    ...(heldSeatsOf(game).some((seat) => heldSeats.includes(seat)) ? [deadlineNews(game)] : []),
  ];
}

function howToConfirm(text: ParsedText): Block[] {
  return [paragraph('referee.how-to-confirm'), ...passwordNeeded(text)];
}

function passwordNeeded(text: ParsedText): Block[] {
  return hasCommand(text, 'mod') ? [paragraph('time.confirm-with-password')] : [];
}

function doubtBlocks({ doubts, misgivings, queries }: Answer): Block[] {
  return [...faultBlocks(doubts), ...[...misgivings, ...queries].map(paragraphOf)];
}

function refusal(visit: Visit, text: ParsedText, answer: Answer): Notice {
  const { faults, doubts } = answer;
  const shown = faults.slice(0, MOST_FAULTS_SHOWN);
  const blocks = [verdict('bad', 'referee.refused'), ...faultBlocks(shown)];
  if (faults.length > shown.length)
    blocks.push(paragraph('referee.more-faults', { count: faults.length - shown.length }));
  const doubted = doubts
    .filter((doubt) => !shown.some(({ line }) => line?.number === doubt.line.number))
    .slice(0, MOST_FAULTS_SHOWN);
  if (doubted.length > 0)
    blocks.push(paragraph('doubt.judged-without', { count: doubted.length }), ...faultBlocks(doubted));
  const isOfLines = doubted.length > 0 || shown.some(({ line }) => line);
  if (isOfLines) blocks.push(paragraph('referee.send-again'));

  const standing = senderOf(visit).seats.filter((seat) => visit.game.state.turn.submissions[seat]);
  if (standing.length > 0) blocks.push(paragraph('referee.earlier-orders-stand', { seats: seatNames(standing) }));
  const rest = isOfLines ? restOfRefused(text, [...shown, ...doubted]) : [];
  return notice(phrase('referee.subject-refused'), ...blocks, ...whatIsOwed(visit), ...rest);
}

function whatIsOwed(visit: Visit, answer?: Answer): Block[] {
  const { game } = visit;
  const sender = senderOf(visit);
  if (game.status === 'forming' || game.life.isInReview || game.life.lock || game.life.isSealed) return [];
  // `status` has shown them already.
  const held = answer?.hasStatus ? [] : heldOrderBlocks(game, sender);
  const owed = game.silentSeats.filter((seat) => sender.seats.includes(seat));
  const unsent = owed.filter((seat) => !heldSeatsOfMember(game, sender).includes(seat));
  const call =
    unsent.length > 0 ? [paragraph('referee.still-owed', { seats: seatNames(unsent), n: game.state.n })] : [];
  return [...held, ...call, ...(owed.length > 0 ? [deadlineNews(game)] : [])];
}

function whatHoldsTheTurn({ game }: Visit): Block[] {
  const { waiting } = game.state.turn;
  if (game.status === 'paused' || game.life.isHeld) return [paragraph('referee.next-held')];
  if (game.silentSeats.length > 0) return [paragraph('referee.next-others', { seats: seatNames(game.silentSeats) })];
  const isWaiting = waiting.length > 0 && !game.life.isOverdue;
  return isWaiting ? [paragraph('referee.next-waiting', { seats: seatNames(waiting) })] : confirmAwaited(game);
}

function unanswered({ unanswered: lines }: Answer): Block[] {
  return lines.length > 0 ? [paragraph('referee.unanswered'), quotedBlock(lines)] : [];
}
