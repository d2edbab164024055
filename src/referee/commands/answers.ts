/** Lays out the one answer to a message. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Block, Letter, Notice } from '../../report/letter.ts';
import type { Member } from '../game/member.ts';
import { heading, notice, paragraph, paragraphOf, seatNames, verdict } from '../notify/blocks.ts';
import { faultBlocks, quoted } from '../notify/receipts.ts';
import { reportOf } from '../notify/reports.ts';
import { deadlineNews } from '../notify/times.ts';
import type { Answer, Outcome, Visit } from './request.ts';

const MOST_FAULTS_SHOWN = 60;
const MOST_TALK_SHOWN = 12;

export function answerLetter(visit: Visit, sender: Member, outcome: Outcome): Letter {
  const { answer } = outcome;
  const { subject, blocks: body } = wordingOf(visit, sender, outcome);
  const { unreadFiles, isShared } = visit.message;
  const blocks = [...body];
  if (unreadFiles) blocks.push(paragraph('mail.files-passed-over', { files: unreadFiles }));
  if (answer.orderBelowEnd) blocks.push(paragraph('referee.below-end', { line: answer.orderBelowEnd.number }));
  if (isShared) blocks.push(paragraph('referee.tokens-retired'));
  if (outcome.was === 'refused') return notice(subject, ...blocks);
  const { reportTurns, enclosures } = answer;
  const letter = reportTurns ? reportOf(visit.game, sender, 'status', reportTurns, blocks) : notice(subject, ...blocks);
  return { ...letter, enclosures };
}

function wordingOf(visit: Visit, sender: Member, { was, answer, doubts = [] }: Outcome): Notice {
  if (was === 'refused') return refusal(visit, sender, answer);
  const { n } = visit.game.state;
  const talk = [...unanswered(answer), ...passedOver(answer)];
  if (!answer.hasEffect && answer.blocks.length + answer.unanswered.length === 0 && !answer.reportTurns) {
    const why = paragraph(visit.message.hadQuote ? 'referee.quotes-unread' : 'referee.no-orders-found');
    const opening = verdict('plain', 'referee.nothing-to-do');
    return notice(phrase('referee.subject-nothing'), opening, why, ...whatIsOwed(visit, sender), ...talk);
  }
  if (!answer.hasEffect) return notice(phrase('referee.subject-answer'), ...answer.blocks, ...talk);
  const framed = (subject: Phrase, above: Block[], below: Block[] = []): Notice =>
    notice(subject, ...above, ...answer.blocks, ...below, ...talk);
  if (was === 'tried') {
    const opening = verdict('plain', doubts.length > 0 ? 'referee.please-confirm' : 'referee.check-clean');
    const subject = phrase(doubts.length > 0 ? 'referee.subject-confirm' : 'referee.subject-check', { n });
    return framed(subject, [opening, ...doubts.map(paragraphOf), paragraph('referee.how-to-confirm')]);
  }
  if (answer.hasTurnOrders) {
    const accepted = verdict('good', 'referee.accepted', { n });
    return framed(phrase('referee.subject-accepted', { n }), [accepted], whatHoldsTheTurn(visit));
  }
  return framed(phrase('referee.subject-done'), [verdict('good', 'referee.done')], whatIsOwed(visit, sender));
}

function refusal(visit: Visit, sender: Member, { faults }: Answer): Notice {
  const shown = faults.slice(0, MOST_FAULTS_SHOWN);
  const blocks = [verdict('bad', 'referee.refused'), ...faultBlocks(shown)];
  if (faults.length > shown.length)
    blocks.push(paragraph('referee.more-faults', { count: faults.length - shown.length }));
  if (shown.some(({ line }) => line)) blocks.push(paragraph('referee.send-again'));

  const standing = sender.seats.filter((seat) => visit.game.state.turn.submissions[seat]);
  if (standing.length > 0) blocks.push(paragraph('referee.earlier-orders-stand', { seats: seatNames(standing) }));
  return notice(phrase('referee.subject-refused'), ...blocks, ...whatIsOwed(visit, sender));
}

function whatIsOwed({ game }: Visit, sender: Member): Block[] {
  if (game.status === 'forming' || game.life.isInReview || game.life.lock || game.life.isSealed) return [];
  const owed = game.silentSeats.filter((seat) => sender.seats.includes(seat));
  if (owed.length === 0) return [];
  return [paragraph('referee.still-owed', { seats: seatNames(owed), n: game.state.n }), deadlineNews(game)];
}

function whatHoldsTheTurn({ game }: Visit): Block[] {
  const { waiting } = game.state.turn;
  if (game.status === 'paused' || game.life.isHeld) return [paragraph('referee.next-held')];
  if (game.silentSeats.length > 0) return [paragraph('referee.next-others', { seats: seatNames(game.silentSeats) })];
  const isWaiting = waiting.length > 0 && !game.life.isOverdue;
  return isWaiting ? [paragraph('referee.next-waiting', { seats: seatNames(waiting) })] : [];
}

function unanswered({ unanswered: lines }: Answer): Block[] {
  if (lines.length === 0) return [];
  return [paragraph('referee.unanswered'), { type: 'lines', lines: lines.map((line) => quoted(line)) }];
}

/** So that a player can see that nothing they meant as an order was taken for talk. */
function passedOver({ passedOver: lines }: Answer): Block[] {
  if (lines.length === 0) return [];
  const shown = lines.slice(0, MOST_TALK_SHOWN).map((line) => quoted(line));
  const more =
    lines.length > shown.length ? [paragraph('referee.more-lines', { count: lines.length - shown.length })] : [];
  return [heading('referee.passed-over'), { type: 'lines', lines: shown }, ...more];
}
