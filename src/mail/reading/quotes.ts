/** Tells a mail's new text from the history that it quotes. Where it can't, it says so. */

import { LETTER_END } from '../../orders/lines.ts';
import { phrase } from '../../orders/phrase.ts';
import { Unreadable } from '../limits.ts';
import { type Introduction, introductionAt, type Thread } from './introductions.ts';

export interface NewText {
  /** Quoted lines are left blank, so that the rest keep their numbers. */
  readonly text: string;
  /** `marked` line by line, or `unmarked`: only its start is known, and perhaps its end. */
  readonly quote: 'none' | 'marked' | 'unmarked';
}

const SIGNATURE_MARK = '--';
const LETTER_START = /^\*?\[[a-z0-9_-]{1,64}\] \S/;
/** The Bat! and FidoNet readers put the writer's initials before the mark. */
const INITIALS_MARK = /^\p{Lu}{1,3}>+(?: |$)/u;
const RULE = /^[-_=—]{3,}$/;
const WRAP = { shortest: 60, column: 72, longest: 80 };

export function newTextOf(text: string, thread: Thread): NewText {
  return new QuoteStripper(text, thread).strip();
}

class QuoteStripper {
  private readonly typed: string[];
  private readonly lines: string[];
  private readonly kept: string[];
  private readonly usesInitials: boolean;
  private readonly wrapsQuotes: boolean;
  private quote: NewText['quote'] = 'none';
  /** Where the new text now being read began. */
  private runStart = 0;

  constructor(
    text: string,
    private readonly thread: Thread,
  ) {
    this.typed = text.split('\n');
    this.lines = this.typed.map((line) => line.trim());
    this.kept = this.lines.map(() => '');
    this.usesInitials = this.lines.filter((line) => INITIALS_MARK.test(line)).length >= 2;
    this.wrapsQuotes = !this.lines.some((line) => line.startsWith('>') && line.length > WRAP.longest);
  }

  strip(): NewText {
    let index = 0;
    while (index < this.lines.length && this.lines[index] !== SIGNATURE_MARK) index = this.readFrom(index);
    const quoteBelow = this.quote === 'none' && this.lines.some((_, below) => below > index && this.opensQuote(below));
    return { text: this.kept.join('\n').trimEnd(), quote: quoteBelow ? 'marked' : this.quote };
  }

  /** Reads one line or one quote, and returns where to go on. */
  private readFrom(index: number): number {
    if (this.isMarked(index)) return this.passQuote(index + 1, 'marked');
    const introduction = introductionAt(this.lines, index, this.thread);
    const afterQuote = introduction && this.readIntroduced(index, introduction);
    if (afterQuote) return afterQuote;
    if (this.repeatsSubject(index)) return this.passUnmarked(index, false);
    if (this.endsLetter(index)) return this.dropPastedLetter(index);
    if (this.mayBeWrappedQuote(index)) throw this.unclear(index);
    this.kept[index] = this.typed[index]?.trimEnd() ?? '';
    return index + 1;
  }

  /** Undefined where the line turns out to be the player's own. */
  private readIntroduced(index: number, introduction: Introduction): number | undefined {
    const start = this.pastIntroductions(index + introduction.length);
    const marked = this.isMarked(start) || start === this.lines.length;
    const ours = LETTER_START.test(this.lines[start] ?? '');
    if (!marked && !ours && introduction.certainty === 'faint') return undefined;
    if (!marked && !ours && introduction.certainty === 'likely') throw this.unclear(index);
    // "buy 2 art # as you wrote:" above a quote is still an order, and the order parser passes over a mere "Boris wrote:".
    if (introduction.certainty === 'faint' && /[\d#]/.test(this.lines[index] ?? '')) return undefined;

    this.kept[index] = introduction.before?.trimEnd() ?? '';
    if (RULE.test(this.lines[index - 1] ?? '')) this.kept[index - 1] = '';
    if (marked) return this.passQuote(start, 'marked');
    return this.passUnmarked(start, introduction.kind === 'attribution' && !ours);
  }

  /** A rule may be followed by headers, and those by an attribution. */
  private pastIntroductions(from: number): number {
    let index = from;
    while (index < this.lines.length) {
      const next = this.isMarked(index) ? undefined : introductionAt(this.lines, index, this.thread);
      if (next?.certainty === 'sure' && !next.before) index += next.length;
      else if (this.lines[index] === '') index += 1;
      else break;
    }
    return index;
  }

  /** An unmarked quote runs to the end of the mail, unless it is one letter of ours and shows its last line. */
  private passUnmarked(start: number, expectMarks: boolean): number {
    let holdsOlderMail = false;
    for (let index = start; index < this.lines.length; index += 1) {
      if (this.endsLetter(index))
        return holdsOlderMail ? this.passHistory(index) : this.passQuote(index + 1, 'unmarked');
      // The marks begin lower down, so the player may have typed just under the attribution.
      if (expectMarks && !holdsOlderMail && this.isMarked(index)) throw this.unclear(start);
      holdsOlderMail ||= !this.isMarked(index) && introductionAt(this.lines, index, this.thread)?.certainty === 'sure';
    }
    return this.passQuote(this.lines.length, 'unmarked');
  }

  /** Text below a chain of mails may belong to any of them. */
  private passHistory(firstEnd: number): number {
    const lastEnd = this.lines.findLastIndex((_, index) => index >= firstEnd && this.endsLetter(index));
    const below = this.lines.findIndex((line, index) => index > lastEnd && line !== '' && !this.isMarked(index));
    if (below >= 0 && this.lines[below] !== SIGNATURE_MARK && !this.opensQuote(below)) throw this.unclear(below);
    return this.passQuote(this.lines.length, 'unmarked');
  }

  /** A letter of ours ended here with nothing to introduce it: its first line must show where it began. */
  private dropPastedLetter(end: number): number {
    const run = this.lines.slice(this.runStart, end);
    const starts = run.flatMap((line, offset) => (LETTER_START.test(line) ? [this.runStart + offset] : []));
    if (starts.length !== 1) throw this.unclear(end);
    this.kept.fill('', starts[0], end);
    return this.passQuote(end + 1, 'unmarked');
  }

  private passQuote(next: number, quote: NewText['quote']): number {
    if (this.quote !== 'unmarked') this.quote = quote;
    this.runStart = next;
    return next;
  }

  private isMarked(index: number): boolean {
    const line = this.lines[index] ?? '';
    return line.startsWith('>') || (this.usesInitials && INITIALS_MARK.test(line));
  }

  private opensQuote(index: number): boolean {
    return this.isMarked(index) || introductionAt(this.lines, index, this.thread)?.certainty === 'sure';
  }

  private endsLetter(index: number): boolean {
    return !this.isMarked(index) && (this.lines[index] ?? '').endsWith(LETTER_END);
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

  /** Gives the line's number only: its text could be a password. */
  private unclear(index: number): Unreadable {
    return new Unreadable(phrase('mail.quote-unclear', { line: index + 1 }));
  }
}
