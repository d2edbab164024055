/** What happened: the chronicle in prose, and the logs with the arithmetic. */

import { phrase } from '../../base/phrase.ts';
import type { Log, LogLine, Odds } from '../../kit/views.ts';
import type { Chapter, Report } from '../letter.ts';
import { outcomesOf, samplingOf } from './odds.ts';
import { aside, type ChapterPiece, type LogPiece, type Piece } from './page.ts';
import type { Wording } from './wording.ts';

/** A capital's fall, or more. */
const MOMENTOUS_WEIGHT = 80;
/** The moderator's items stand with the battles. */
const MODERATOR_WEIGHT = 50;

export function chroniclePieces({ chapters, occasion }: Report, wording: Wording): Piece[] {
  const eventful = chapters.filter(
    ({ account, additions }) => account.chronicle.length + account.notes.length + additions.length > 0,
  );
  if (eventful.length === 0) {
    const last = chapters.at(-1);
    // In the middle of a battle, nothing to tell is no quiet.
    return last && last.n > 0 && occasion !== 'question' ? [aside(wording.text(phrase('report.quiet'), last.n))] : [];
  }
  return eventful.map((chapter) => {
    const { n, title, additions, account } = chapter;
    const source = ['chapter', n, title, additions, account.chronicle, account.notes];
    return wording.shared(source, () => ({ ...wordChapter(chapter, wording), n }));
  });
}

function wordChapter({ n, title, additions, account }: Chapter, wording: Wording): ChapterPiece {
  const events = additions.filter(({ kind }) => kind === 'event');
  const added = additions.filter(({ kind }) => kind === 'chronicle');
  const phrases = account.chronicle.map(({ text }) => text);
  const texts = wording.voice.sayEach(phrases, n);
  const items = [
    ...account.chronicle.map(({ weight }, index) => ({ text: texts[index], weight })),
    ...added.map(({ text }) => ({ text, weight: MODERATOR_WEIGHT })),
  ];
  return {
    type: 'chapter',
    title: wording.line(title),
    turn: numberBeside(wording.line(title), n, wording),
    events: events.map(({ text }) => ({ title: wording.line(phrase('report.world-event')), text: wording.text(text) })),
    items: items
      .toSorted((a, b) => b.weight - a.weight)
      .map(({ text, weight }) => ({ text: wording.line(text), isMomentous: weight >= MOMENTOUS_WEIGHT })),
    notes: account.notes.map((note) => wording.text(note, n)),
  };
}

/** The referee's number for a step, unless the game's own title for it gives the same. */
export function numberBeside(title: string, n: number, wording: Wording): string {
  return n === 0 || title.match(/\d+/)?.[0] === String(n) ? '' : wording.line(phrase('report.number', { n }));
}

export function logPieces(chapters: readonly Chapter[], wording: Wording): Piece[] {
  return chapters.flatMap((chapter) =>
    chapter.account.logs.map((log) =>
      wording.shared(['log', chapter.n, chapter.title, log], () => wordLog(log, chapter, wording)),
    ),
  );
}

function wordLog(log: Log, { n, title }: Chapter, wording: Wording): LogPiece {
  return {
    type: 'log',
    title: wording.line(log.title, n),
    when: wording.line(title),
    odds: log.odds ? wordOdds(log.odds, wording) : '',
    lines: log.lines.map((line) => wordLogLine(line, n, wording)),
  };
}

function wordLogLine(line: LogLine, n: number, wording: Wording): LogPiece['lines'][number] {
  const { heading = false, dice = [], rules = [] } = line;
  const text = wording.line(line.text, n);
  return {
    text,
    isHeading: heading,
    dice,
    rolled: dice.length > 0 && !text.endsWith(':') ? wording.line(phrase('report.rolled')) : '',
    rules: rules.length > 0 ? wording.line(phrase('report.rules', { numbers: rules, count: rules.length })) : '',
  };
}

function wordOdds(odds: Odds, wording: Wording): string {
  return wording.line(phrase('report.odds-before', { outcomes: outcomesOf(odds), sampling: samplingOf(odds) ?? '' }));
}
