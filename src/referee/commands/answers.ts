/** Lays out the one answer to a message. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Block, Letter } from '../../report/letter.ts';
import type { Member } from '../game/state.ts';
import { heading, notice, paragraph, seatNames, verdict } from '../notify/blocks.ts';
import { quoted } from '../notify/receipts.ts';
import { reportOf } from '../notify/reports.ts';
import { deadlineNews } from '../notify/times.ts';
import type { Answer, Outcome, Visit } from './request.ts';

const MOST_FAULTS_SHOWN = 60;
const MOST_TALK_SHOWN = 12;

interface Wording {
  readonly subject: Phrase;
  readonly blocks: readonly Block[];
}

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

function wordingOf(visit: Visit, sender: Member, { was, answer, doubts }: Outcome): Wording {
  if (was === 'refused') return refusal(visit, sender, answer);
  const { n } = visit.game.state;
  const talk = [...unanswered(answer), ...passedOver(answer)];
  if (!answer.hasEffect && answer.blocks.length + answer.unanswered.length === 0 && !answer.reportTurns) {
    const why = paragraph(visit.message.hadQuote ? 'referee.quotes-unread' : 'referee.no-orders-found');
    const blocks = [verdict('plain', 'referee.nothing-to-do'), why, ...whatIsOwed(visit, sender), ...talk];
    return { subject: phrase('referee.subject-nothing'), blocks };
  }
  if (!answer.hasEffect) return { subject: phrase('referee.subject-answer'), blocks: [...answer.blocks, ...talk] };
  if (was === 'tried') {
    const opening = verdict('plain', doubts.length > 0 ? 'referee.please-confirm' : 'referee.check-clean');
    const reasons = doubts.map((text): Block => ({ type: 'paragraph', text }));
    const subject = phrase(doubts.length > 0 ? 'referee.subject-confirm' : 'referee.subject-check', { n });
    return { subject, blocks: [opening, ...reasons, paragraph('referee.how-to-confirm'), ...answer.blocks, ...talk] };
  }
  if (answer.hasTurnOrders) {
    const blocks = [
      verdict('good', 'referee.accepted', { n }),
      ...answer.blocks,
      whatComesNext(visit, sender),
      ...talk,
    ];
    return { subject: phrase('referee.subject-accepted', { n }), blocks };
  }
  const blocks = [verdict('good', 'referee.done'), ...answer.blocks, ...whatIsOwed(visit, sender), ...talk];
  return { subject: phrase('referee.subject-done'), blocks };
}

function refusal(visit: Visit, sender: Member, { faults }: Answer): Wording {
  const shown = faults.slice(0, MOST_FAULTS_SHOWN);
  const lines = [...new Set(shown.flatMap((fault) => fault.line ?? []))].sort((a, b) => a.number - b.number);
  const quotes = lines.map((line) =>
    quoted(
      line,
      shown.filter((fault) => fault.line === line).map((fault) => fault.reason),
    ),
  );
  const blocks: Block[] = [verdict('bad', 'referee.refused')];
  if (quotes.length > 0) blocks.push({ type: 'lines', lines: quotes });
  blocks.push(
    ...shown.filter((fault) => !fault.line).map((fault): Block => ({ type: 'paragraph', text: fault.reason })),
  );
  if (faults.length > shown.length)
    blocks.push(paragraph('referee.more-faults', { count: faults.length - shown.length }));
  if (quotes.length > 0) blocks.push(paragraph('referee.send-again'));

  const standing = sender.seats.filter((seat) => visit.game.state.turn.submissions[seat]);
  if (standing.length > 0) blocks.push(paragraph('referee.earlier-orders-stand', { seats: seatNames(standing) }));
  return { subject: phrase('referee.subject-refused'), blocks: [...blocks, ...whatIsOwed(visit, sender)] };
}

function whatIsOwed({ game }: Visit, sender: Member): Block[] {
  if (game.status === 'forming' || game.life.isInReview || game.life.lock || game.life.isSealed) return [];
  const owed = game.silentSeats.filter((seat) => sender.seats.includes(seat));
  return owed.length > 0
    ? [paragraph('referee.still-owed', { seats: seatNames(owed), n: game.state.n }), deadlineNews(game)]
    : [];
}

function whatComesNext({ game }: Visit, sender: Member): Block {
  const { turn } = game.state;
  if (game.status === 'paused' || game.life.isHeld) return paragraph('referee.next-held');
  if (game.silentSeats.length > 0) return paragraph('referee.next-others', { seats: seatNames(game.silentSeats) });
  if (turn.waiting.length > 0 && !game.life.isOverdue)
    return paragraph('referee.next-waiting', { seats: seatNames(turn.waiting) });
  return paragraph(sender.digestOnly ? 'referee.next-digest' : 'referee.next-resolving');
}

function unanswered({ unanswered: lines }: Answer): Block[] {
  if (lines.length === 0) return [];
  return [paragraph('referee.unanswered'), { type: 'lines', lines: lines.map((line) => quoted(line)) }];
}

/** So that a player can see that nothing they meant as an order was taken for talk. */
function passedOver({ passedOver: lines }: Answer): Block[] {
  if (lines.length === 0) return [];
  const more =
    lines.length > MOST_TALK_SHOWN ? [paragraph('referee.more-lines', { count: lines.length - MOST_TALK_SHOWN })] : [];
  return [
    heading('referee.passed-over'),
    { type: 'lines', lines: lines.slice(0, MOST_TALK_SHOWN).map((line) => quoted(line)) },
    ...more,
  ];
}
