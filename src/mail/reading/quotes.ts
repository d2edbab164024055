/** Tells a mail's new text from the history that it quotes. Where it can't, it keeps the lines and says so. */

import { LETTER_END, SIGNATURE_MARK } from '../../base/lines.ts';
import { phrase } from '../../base/phrase.ts';
import { MAIL_LIMITS, Unreadable } from '../limits.ts';
import { introductionAt } from './introductions.ts';
import { hasDay, type Introduction, type Thread, TIME } from './signs.ts';

export interface NewText {
  /** Quoted lines are left blank, so that the rest keep their numbers. */
  readonly text: string;
  /** The numbers of the lines that were kept, and may yet be quoted. */
  readonly unsure: readonly number[];
  /** `marked` line by line, or `unmarked`: only its start is known, and perhaps its end. */
  readonly quote: 'none' | 'marked' | 'unmarked';
}

const LETTER_START = /^\*?\[[a-z0-9_-]{1,64}\] \S/;
/** The Bat! and FidoNet readers put the writer's initials before the mark. */
const INITIALS_MARK = /^\p{Lu}{1,3}>+(?: |$)/u;
/** Other marks, which count only where they open two lines, and close none as a table's do. */
const OTHER_MARK = /^(?:[|│┃]|[»}%:](?: |$))(?!.*\|$)/;
/** An answer quotes each unsure line, so a long stretch of them is refused. */
const MOST_UNSURE = 200;
const RULE = /^[-_=—]{3,}$/;
const WRAP = { shortest: 60, column: 72, longest: 80 };

export function newTextOf(text: string, thread: Thread): NewText {
  const limit = MAIL_LIMITS.allLines;
  const typed = text.split('\n', limit + 1);
  if (typed.length > limit) throw new Unreadable(phrase('mail.too-long', { limit }));
  return new QuoteStripper(typed, thread).strip();
}

class QuoteStripper {
  private readonly lines: string[];
  private readonly kept: string[];
  private readonly unsure: number[] = [];
  private readonly marks: RegExp[];
  private readonly wrapsQuotes: boolean;
  private readonly lastLetterEnd: number;
  private quote: NewText['quote'] = 'none';
  /** Where the new text now being read began. */
  private runStart = 0;
  private isUnsure = false;

  constructor(
    private readonly typed: readonly string[],
    private readonly thread: Thread,
  ) {
    this.lines = this.typed.map((line) => line.trim());
    this.kept = this.lines.map(() => '');
    this.marks = [INITIALS_MARK, OTHER_MARK].filter((mark) => this.lines.filter((line) => mark.test(line)).length >= 2);
    this.wrapsQuotes = !this.lines.some((line) => line.startsWith('>') && line.length > WRAP.longest);
    this.lastLetterEnd = this.lines.findLastIndex((_, index) => this.endsLetter(index));
  }

  strip(): NewText {
    let index = 0;
    while (index < this.lines.length) index = this.readFrom(index);
    const unsure = this.unsure.filter((at) => this.kept[at] !== '').map((at) => at + 1);
    // Only a line's number is given: its text could be a password.
    if (unsure.length > MOST_UNSURE) throw new Unreadable(phrase('mail.quote-unclear', { line: unsure[0] ?? 1 }));
    return { text: this.kept.join('\n').trimEnd(), unsure, quote: this.quote };
  }

  /** Reads one line or one quote, and returns where to go on. */
  private readFrom(index: number): number {
    if (this.isMarked(index)) return this.passQuote(index + 1, 'marked');
    const introduction = introductionAt(this.lines, index, this.thread);
    if (introduction) return this.readIntroduced(index, introduction);
    if (this.repeatsSubject(index)) return this.passUnmarked(index, { expectMarks: false, nested: false });
    if (this.endsLetter(index)) return this.dropPastedLetter(index);
    const line = this.lines[index] ?? '';
    if ((TIME.test(line) || line.endsWith(':')) && this.endsOrders(index))
      return this.goOnUnsure(this.keep(index, false));
    const mayBeTail = this.mayBeWrappedQuote(index);
    // The end of a sentence, with no figure in it.
    if (mayBeTail && /^\D*[.!?,;]$/.test(line)) return index + 1;
    return this.keep(index, mayBeTail || OTHER_MARK.test(line));
  }

  private keep(index: number, mayBeQuoted: boolean): number {
    this.kept[index] = this.typed[index]?.trimEnd() ?? '';
    if (mayBeQuoted || this.isUnsure) this.unsure.push(index);
    return index + 1;
  }

  /** All unmarked text from here on may be the player's own, or quoted. */
  private goOnUnsure(from: number): number {
    this.isUnsure = true;
    return from;
  }

  private readIntroduced(index: number, introduction: Introduction): number {
    const { start, senders } = this.pastIntroductions(index, introduction);
    const marked = this.isMarked(start) || start === this.lines.length;
    const ours = LETTER_START.test(this.lines[start] ?? '');
    if (!marked && !ours && introduction.certainty === 'likely' && !this.endsOrders(index)) {
      return this.goOnUnsure(this.keep(index, true));
    }

    this.kept[index] = introduction.before?.trimEnd() ?? '';
    if (RULE.test(this.lines[index - 1] ?? '')) this.kept[index - 1] = '';
    // The quoted mail may itself open with a quote, and what follows that is no newer than the rest of it.
    const nested = senders.length > 1 || senders.some(({ foreign }) => foreign);
    if (marked) return nested ? this.passHistory(start) : this.passQuote(start, 'marked');
    return this.passUnmarked(start, { expectMarks: introduction.kind === 'attribution' && !ours, nested });
  }

  /** A dated line that stands apart, below text that counts something, is seldom a remark of the player's. */
  private endsOrders(index: number): boolean {
    const line = this.lines[index] ?? '';
    return hasDay(line) && this.lines[index - 1] === '' && this.kept.some((above) => /\d/.test(above));
  }

  /** A rule may be followed by headers, and those by an attribution. */
  private pastIntroductions(from: number, first: Introduction): { start: number; senders: Introduction[] } {
    const found = [first];
    let index = from + first.length;
    while (index < this.lines.length && !this.isMarked(index)) {
      const next = introductionAt(this.lines, index, this.thread);
      if (next?.certainty === 'sure' && !next.before) found.push(next);
      else if (this.lines[index] !== '') break;
      index += next?.length ?? 1;
    }
    return { start: index, senders: found.filter(({ kind }) => kind !== 'rule') };
  }

  /** An unmarked quote runs to the end of the mail, unless it is one letter of ours and shows its last line. */
  private passUnmarked(start: number, { expectMarks, nested }: { expectMarks: boolean; nested: boolean }): number {
    let holdsOlderMail = nested;
    for (let index = start; index < this.lines.length && !holdsOlderMail; index += 1) {
      // Only the last such line ends it: a rival's press in the letter could imitate one, with orders below.
      if (index === this.lastLetterEnd) return this.passQuote(index + 1, 'unmarked');
      // The marks begin lower down, so the player may have typed just under the attribution.
      if (expectMarks && index > this.lastLetterEnd && this.isMarked(index)) return this.goOnUnsure(start);
      holdsOlderMail = this.endsLetter(index) || (!this.isMarked(index) && this.opensQuote(index));
    }
    if (this.lastLetterEnd >= start) return this.passHistory(this.lastLetterEnd + 1);
    return this.passQuote(this.lines.length, 'unmarked');
  }

  /** Unmarked text below a chain of mails may belong to any of them. */
  private passHistory(from: number): number {
    const below = this.lines.findIndex((line, index) => index >= from && line !== '' && !this.isMarked(index));
    const mayBeNew = below >= 0 && this.lines[below] !== SIGNATURE_MARK && !this.opensQuote(below);
    return this.passQuote(mayBeNew ? this.goOnUnsure(below) : this.lines.length, 'unmarked');
  }

  /** A letter of ours ended here with nothing to introduce it: its first line must show where it began. */
  private dropPastedLetter(end: number): number {
    const run = this.lines.slice(this.runStart, end);
    const starts = run.flatMap((line, offset) => (LETTER_START.test(line) ? [this.runStart + offset] : []));
    const isWhole = starts.length === 1 && end === this.lastLetterEnd;
    if (isWhole) this.kept.fill('', starts[0], end);
    else if (!this.isUnsure) this.unsure.push(...run.map((_, offset) => this.runStart + offset));
    this.isUnsure ||= end !== this.lastLetterEnd;
    return this.passQuote(end + 1, 'unmarked');
  }

  private passQuote(next: number, quote: NewText['quote']): number {
    if (this.quote !== 'unmarked') this.quote = quote;
    this.runStart = next;
    return next;
  }

  private isMarked(index: number): boolean {
    const line = this.lines[index] ?? '';
    return line.startsWith('>') || this.marks.some((mark) => mark.test(line));
  }

  private opensQuote(index: number): boolean {
    return this.isMarked(index) || introductionAt(this.lines, index, this.thread)?.certainty === 'sure';
  }

  private endsLetter(index: number): boolean {
    return this.lines[index] === LETTER_END;
  }

  /** Our letters open with their subject, which a reply's subject ends with. */
  private repeatsSubject(index: number): boolean {
    const line = this.lines[index] ?? '';
    return LETTER_START.test(line) && this.thread.subject.endsWith(` ${line}`);
  }

  /** Old clients wrap a long quoted line and leave its tail unmarked, where it looks like a reply. */
  private mayBeWrappedQuote(index: number): boolean {
    const above = this.lines[index - 1] ?? '';
    const [firstWord = ''] = (this.lines[index] ?? '').split(' ', 1);
    if (!this.wrapsQuotes || firstWord === '' || !this.isMarked(index - 1) || !this.isMarked(index + 1)) return false;
    return above.length >= WRAP.shortest && above.length + firstWord.length >= WRAP.column && !/[.!?]$/.test(above);
  }
}
