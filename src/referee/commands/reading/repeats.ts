/**
 * Lines that repeat the sender's own earlier mail may be a quote that bears no mark. Players also send the same
 * orders again on purpose, so a repeat is suspected only where a quote would stand.
 */

import { once } from '../../../base/collections.ts';
import type { Line } from '../../../base/lines.ts';
import { tagsIn } from '../../../kit/submission/talk.ts';
import { isSignOff } from '../../../kit/submission/unread.ts';
import { isA } from '../../../kit/words/tags.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { earFor, isOrder } from './line-kinds.ts';
import type { ParsedText } from './parse.ts';
import { commandIn } from './words.ts';

const MAILS_KEPT = 5;
const LINES_KEPT = 150;
const MARK_LENGTH = 8;
/** A longer line introduces no quote, and is compared as it stands. */
const LONG_LINE = 300;

const ADDRESS_OR_SUBJECT = /\w@[\w-]+\.\w|(?:^|\s)(?:re|fwd?|aw|sv|отв|회신) ?:/iu;
const TIME = /(?<![\d.:])\d{1,2}[:.h]\d\d(?![\d.])/;
const DATE = /(?<!\d)(?:20\d\d|\d{1,2}[./-]\d{1,2}[./-]\d\d)(?!\d)/;
const RULE = /^[-_=*~—–─]{3,}/;
const LABEL = /^[\p{L} ]{1,20}: \S|:$/u;

export function rememberLines(game: Game, sender: Member, parsed: ParsedText): void {
  const own = linesOf(parsed).slice(0, LINES_KEPT);
  const mail = own.map((line) => markOf(game, sender, line)).join(' ');
  if (mail !== '')
    sender.recentMails = [...sender.recentMails.filter((each) => each !== mail), mail].slice(-MAILS_KEPT);
}

export function wasSentBefore(game: Game, sender: Member, line: Line): boolean {
  const mark = markOf(game, sender, line);
  return sender.recentMails.some((mail) => mail.includes(mark));
}

/** The numbers of the repeated lines that may be a quote. */
export function repeatsIn(game: Game, sender: Member, parsed: ParsedText): number[] {
  return sender.recentMails.length > 0 ? new QuoteFinder(game, sender, linesOf(parsed)).find() : [];
}

class QuoteFinder {
  private readonly marks: readonly string[];
  private readonly earlierMails: readonly (readonly string[])[];
  private readonly ear = once(() => earFor(this.game, this.sender));
  /** An order or a `confirm` stands above, which a quote could follow. */
  private isBelowOwn = false;

  constructor(
    private readonly game: Game,
    private readonly sender: Member,
    private readonly lines: readonly Line[],
  ) {
    this.marks = lines.map((line) => markOf(game, sender, line));
    this.earlierMails = sender.recentMails.map((mail) => mail.split(' '));
  }

  find(): number[] {
    const known = new Set(this.earlierMails.flat());
    const lastRepeat = this.marks.findLastIndex((mark) => known.has(mark));
    const repeats: number[] = [];
    let isInQuote = false;
    for (const [at, line] of this.lines.slice(0, lastRepeat + 1).entries()) {
      const isRepeat = known.has(this.marks[at] as string);
      isInQuote ||= isRepeat && this.opensWholeMail(at);
      if (isInQuote && isRepeat) {
        repeats.push(line.number);
      } else if (this.acts(line)) {
        // A quote holds nothing new, so this ends any.
        isInQuote = false;
        this.isBelowOwn ||= (commandIn(line.text)?.word ?? 'confirm') === 'confirm';
      } else {
        isInQuote ||= this.mayIntroduce(line, isRepeat);
      }
    }
    return repeats;
  }

  private acts(line: Line): boolean {
    return commandIn(line.text) !== undefined || isOrder(this.game, this.sender, line);
  }

  /** One repeated order is the same purchase as ever. A whole mail, set apart, is not. */
  private opensWholeMail(at: number): boolean {
    const { lines, marks } = this;
    const isSetApart = (lines[at] as Line).number > (lines[at - 1]?.number ?? 0) + 1;
    const standsHere = (mail: readonly string[]): boolean =>
      mail.every((mark, index) => marks[at + index] === mark) &&
      lines.slice(at, at + mail.length).filter((line) => this.acts(line)).length > 1;
    return this.isBelowOwn && isSetApart && this.earlierMails.some(standsHere);
  }

  /** A heading of the player's own, or a rule that parted their orders before, introduces nothing. */
  private mayIntroduce({ text }: Line, isRepeat: boolean): boolean {
    if (text.length > LONG_LINE) return false;
    if (ADDRESS_OR_SUBJECT.test(text) || (TIME.test(text) && DATE.test(text))) return true;
    if (!this.isBelowOwn) return false;
    if (tagsIn(text, this.ear()).some((tag) => isA(tag, 'verb', 'section', 'sum', 'place', 'seat'))) return false;
    if (!isRepeat && [TIME, DATE, RULE, LABEL].some((shape) => shape.test(text))) return true;
    return !RULE.test(text) && isSignOff(text, this.ear());
  }
}

/** The text of a letter is left out, since it is never obeyed. */
function linesOf({ commands, sections, talk, doubts }: ParsedText): Line[] {
  const inSections = sections.flatMap(({ seat, lines, salts }) => [seat?.line ?? [], lines, salts].flat());
  const addressed = [...commands, ...doubts].map(({ line }) => line);
  return [...addressed, ...inSections, ...talk].sort((a, b) => a.number - b.number);
}

/** Keyed, so that a stolen database can't be searched for a guessed order. A quote's own marks don't count. */
function markOf({ home }: Game, { id }: Member, { text }: Line): string {
  const letters = text.length > LONG_LINE ? text : text.toLowerCase().replace(/[^\p{L}\d]+/gu, '');
  return home.keyring.sign('line', id, letters).slice(0, MARK_LENGTH);
}
