/** What the reader must do, and by when: the subject, and the box at the top of a report. */

import { distinct } from '../../base/collections.ts';
import { moment, type Named, named, type Phrase, phrase } from '../../base/phrase.ts';
import type { Due, Seat } from '../../kit/contract.ts';
import { capitalised } from '../../wording/message.ts';
import type { Call, Report } from '../letter.ts';
import { numberBeside } from './chronicle.ts';
import type { Piece } from './page.ts';
import type { Wording } from './wording.ts';

/** More names than these would push the point out of a phone's list of mail. */
const MOST_NAMES_IN_SUBJECT = 3;

export function seatNames(seats: readonly Seat[]): Named[] {
  return seats.map((seat) => named('seat', seat));
}

function isQuestion(call: Call): boolean {
  return call.yours.every((due) => due.question);
}

/** A phone's list of mail shows only the start, so what matters more goes first. */
export function subjectOf(report: Report): Phrase {
  const [answered, reported] = [report.answer?.subject, ownSubjectOf(report)];
  if (!answered) return reported;
  const isIdle = report.call?.yours.length === 0 && report.occasion !== 'welcome';
  const [first, second] = isIdle ? [answered, reported] : [reported, answered];
  return phrase('report.subject-both', { first, second });
}

function ownSubjectOf(report: Report): Phrase {
  const { call, occasion, verdict } = report;
  if (!call) {
    if (verdict) return phrase('report.subject-over', { n: report.chapters.at(-1)?.n ?? 0, verdict });
    return phrase(occasion === 'welcome' ? 'report.title-welcome' : 'report.title-status');
  }
  const state = whoseMove(call);
  if (occasion === 'welcome') return phrase('report.subject-welcome', { state });
  return occasion === 'status' ? phrase('report.subject-status', { state }) : state;
}

function whoseMove(call: Call): Phrase {
  const isYours = call.yours.length > 0;
  const due = isYours ? call.yours.map(({ seat }) => seat) : call.others;
  const values = { n: call.n, seats: due.length <= MOST_NAMES_IN_SUBJECT ? seatNames(due) : [], count: due.length };
  if (!isYours) return phrase('report.subject-others', values);
  return phrase(isQuestion(call) ? 'report.subject-answer' : 'report.subject-yours', values);
}

export function callPieces(report: Report, wording: Wording): Piece[] {
  const { call, verdict } = report;
  if (verdict) {
    const text = wording.text(phrase('report.game-over'));
    return [{ type: 'verdict', tone: 'call', text, details: [wording.text(verdict)], asides: [] }];
  }
  if (!call) return [];
  if (call.yours.length > 0) return [summons(call, wording)];
  const isSeated = report.seats.length > 0;
  return [wording.shared(['waiting', call, isSeated], () => waiting(call, isSeated, wording))];
}

function summons(call: Call, wording: Wording): Piece {
  const deadline = call.deadline === undefined ? undefined : moment(call.deadline);
  const headline = isQuestion(call) ? 'report.call-answer' : 'report.call-yours';
  const details = [
    ...call.yours.map(({ task }) => task),
    deadline
      ? phrase('report.deadline', { deadline })
      : phrase(call.isPaused ? 'time.clock-stopped' : 'report.no-deadline'),
  ];
  const asides = [
    phrase('report.how-to-reply'),
    ...(isQuestion(call) && call.yours.length > 1 ? [seatLines(call)] : []),
    ...consequences(call),
    ...(call.others.length > 0 ? [phrase('report.also-due', { seats: seatNames(call.others) })] : []),
  ];
  return {
    type: 'verdict',
    tone: 'call',
    text: wording.text(phrase(headline)),
    step: stepOf(call, wording),
    details: sentences(details, wording),
    asides: sentences(asides, wording),
  };
}

function seatLines({ yours }: Call): Phrase {
  return phrase('report.several-asked', { lines: yours.map(({ seat }) => phrase('report.seat-line', { seat })) });
}

/** A question always says what its default is, even where no missed deadline would bring it. */
function consequences({ deadline, ifMissed, yours }: Call): Phrase[] {
  if (deadline && !ifMissed) return fallbacksOf(yours, 'report.if-silent');
  const defaults = fallbacksOf(
    yours.filter(({ question }) => question),
    'report.default-answer',
  );
  return deadline && ifMissed ? [...defaults, ifMissed] : defaults;
}

/** Where several seats are asked, each has a default of its own, and is named. */
export function fallbacksOf(dues: readonly Due[], code: 'report.if-silent' | 'report.default-answer'): Phrase[] {
  return dues.map(({ seat, fallback, question }) => {
    const text = phrase(code, { fallback });
    return question && dues.length > 1 ? forSeat(seat, text) : text;
  });
}

export function forSeat(seat: Seat, text: Phrase): Phrase {
  return phrase('report.for-seat', { seat: named('seat', seat), text });
}

function waiting(call: Call, isSeated: boolean, wording: Wording): Piece {
  const details = call.deadline === undefined ? [] : [phrase('report.deadline', { deadline: moment(call.deadline) })];
  return {
    type: 'verdict',
    tone: 'plain',
    text: wording.text(phrase('report.call-others', { seats: seatNames(call.others), count: call.others.length })),
    step: stepOf(call, wording),
    details: sentences(details, wording),
    asides: isSeated ? [wording.text(phrase('report.nothing-to-do'))] : [],
  };
}

function stepOf({ n, title }: Call, wording: Wording): string {
  const step = wording.line(title);
  const number = numberBeside(step, n, wording);
  return number === '' ? step : `${step} · ${number}`;
}

/** Several seats of one player often have the same task. */
function sentences(phrases: readonly Phrase[], wording: Wording): string[] {
  return distinct(phrases.map((item) => capitalised(wording.text(item))));
}
