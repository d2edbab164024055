/**
 * Lines that repeat the sender's own earlier mail may be a quote that bears no mark. Players also send the same
 * orders again on purpose, so a repeat is suspected only where a quote would stand.
 */

import { once } from '../../../base/collections.ts';
import type { Line } from '../../../base/lines.ts';
import { isVerb, tagsIn } from '../../../kit/submission/talk.ts';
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
const LONGEST_INTRODUCTION = 300;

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
  const lines = linesOf(parsed);
  const marks = sender.recentMails.length > 0 ? lines.map((line) => markOf(game, sender, line)) : [];
  const earlier = sender.recentMails.map((mail) => mail.split(' '));
  const known = new Set(earlier.flat());
  const lastRepeat = marks.findLastIndex((mark) => known.has(mark));
  const ear = once(() => earFor(game, sender));
  const acts = (line: Line): boolean => commandIn(line.text) !== undefined || isOrder(game, sender, line);

  /** One repeated line is the same purchase as ever; a whole mail, set apart, is not. */
  const opensWholeMail = (at: number): boolean => {
    const isSetApart = (lines[at] as Line).number > (lines[at - 1]?.number ?? 0) + 1;
    const isHere = (mail: string[]): boolean => mail.every((mark, index) => marks[at + index] === mark);
    return (
      isSetApart && earlier.some((mail) => isHere(mail) && lines.slice(at, at + mail.length).filter(acts).length > 1)
    );
  };
  /** A heading of the player's own, or a rule that parted their orders before, introduces nothing. */
  const introduces = ({ text }: Line, isBelowOwn: boolean, isRepeat: boolean): boolean => {
    if (text.length > LONGEST_INTRODUCTION) return false;
    if (ADDRESS_OR_SUBJECT.test(text) || (TIME.test(text) && DATE.test(text))) return true;
    if (!isBelowOwn) return false;
    const isOfGame = tagsIn(text, ear()).some((tag) => isVerb(tag) || isA(tag, 'section', 'sum', 'place', 'seat'));
    const hasShape = !isRepeat && [TIME, DATE, RULE, LABEL].some((shape) => shape.test(text));
    return !isOfGame && (hasShape || (!RULE.test(text) && isSignOff(text, ear())));
  };

  const repeats: number[] = [];
  let isBelowOrders = false;
  let isBelowConfirm = false;
  let isInQuote = false;
  for (const [at, line] of lines.slice(0, lastRepeat + 1).entries()) {
    const isRepeat = known.has(marks[at] as string);
    isInQuote ||= isRepeat && (isBelowOrders || isBelowConfirm) && opensWholeMail(at);
    if (isInQuote && isRepeat) repeats.push(line.number);
    else if (!acts(line)) isInQuote ||= introduces(line, isBelowOrders || isBelowConfirm, isRepeat);
    else {
      const word = commandIn(line.text)?.word;
      isBelowOrders ||= word === undefined;
      isBelowConfirm ||= word === 'confirm';
      // In a mail that is being quoted, nothing is new.
      isInQuote = false;
    }
  }
  return repeats;
}

/** The text of a letter is left out, since it is never obeyed. */
function linesOf({ commands, sections, talk }: ParsedText): Line[] {
  const inSections = sections.flatMap(({ seat, lines, salts }) => [
    ...(seat?.line ? [seat.line] : []),
    ...lines.filter(({ doubt }) => !doubt),
    ...salts,
  ]);
  return [...commands.map(({ line }) => line), ...inSections, ...talk].sort((a, b) => a.number - b.number);
}

/** Keyed, so that a stolen database can't be searched for a guessed order. A quote's own marks don't count. */
function markOf({ home }: Game, { id }: Member, { text }: Line): string {
  const letters = text.toLowerCase().replace(/[^\p{L}\d]+/gu, '');
  return home.keyring.sign('line', id, letters).slice(0, MARK_LENGTH);
}
