/** Sorts a message's lines into the referee's commands and the lines for the game's own parser. */

import { isSaltLine, type Line, numberLines, SIGNATURE_MARK, withoutBullet } from '../../../base/lines.ts';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { TypedLine } from '../../../kit/submission/plain-lines.ts';
import { mayBeBroken } from '../../../kit/submission/wraps.ts';
import type { Fault } from '../../notify/receipts.ts';
import { takesText } from './moderator-words.ts';
import { isTitle } from './titles.ts';
import { type CommandWord, commandIn, type Spoken } from './words.ts';

export interface Command extends Spoken {
  readonly line: Line;
  /** The lines of a press, an objection or the like, up to `end`. They are never read as orders. */
  readonly text: readonly Line[];
  readonly isClosed: boolean;
}

/** The lines under one `seat` line, or above the first. */
export interface Section {
  readonly seat?: { readonly argument: string; readonly line?: Line };
  readonly lines: TypedLine[];
  readonly salts: Line[];
}

export interface ParsedText {
  readonly source: string;
  readonly commands: readonly Command[];
  readonly sections: readonly Section[];
  /** Each `end`. */
  readonly ends: readonly Line[];
  /** Lines that open with a word of the referee's, and are plainly talk. */
  readonly talk: readonly Line[];
  /** Lines that may be commands, and are not obeyed. */
  readonly doubts: readonly Required<Fault>[];
}

/** A command, or a `salt` line. */
export type Addressed = Omit<Command, 'word'> & { readonly word: CommandWord | 'salt' };

/** What is known of a message besides its text. */
export interface Hearing {
  /** By line number: why the line may not be its sender's own word now. */
  readonly suspects?: ReadonlyMap<number, Phrase>;
  /** Whom a line that opens with a word of the referee's is for. */
  whoseIs?(line: Addressed): Whose;
}

export type Whose = 'referee' | 'game' | 'talk' | 'unsure';

export function hasLetter({ isClosed, text }: Addressed): boolean {
  return isClosed && text.length > 0;
}

/** What can be told with no game at hand. A title has no letter under it. */
export function whoseByShape(addressed: Addressed): Whose {
  if (!isTitle(addressed)) return 'referee';
  return hasLetter(addressed) ? 'unsure' : 'talk';
}

export function opensText({ word, argument }: Pick<Addressed, 'word' | 'argument'>): boolean {
  if (word === 'suggest edit') return takesText(`edit ${argument}`);
  return word === 'press' || word === 'dispute' || (word === 'mod' && takesText(argument));
}

export function parseText(source: string, hearing: Hearing = {}): ParsedText {
  return { source, ...new Sorter(numberLines(source), hearing).sort() };
}

export function quotedLines(numbers: readonly number[] = []): Map<number, Phrase> {
  return new Map(numbers.map((number) => [number, phrase('doubt.may-be-quoted')]));
}

class Sorter {
  private readonly commands: Command[] = [];
  private readonly sections: Section[] = [{ lines: [], salts: [] }];
  private readonly ends: Line[] = [];
  private readonly talk: Line[] = [];
  private readonly doubts: Required<Fault>[] = [];
  private readonly spoken: readonly (Spoken | undefined)[];
  private below: 'end' | 'signature' | undefined;

  constructor(
    private readonly lines: readonly Line[],
    private readonly hearing: Hearing,
  ) {
    this.spoken = lines.map((_, index) => commandAt(lines, index));
  }

  sort(): Omit<ParsedText, 'source'> {
    for (let index = 0; index < this.lines.length; ) index += this.sortFrom(index);
    const { commands, sections, ends, talk, doubts } = this;
    return { commands, sections, ends, talk, doubts };
  }

  /** Gives the count of lines that it took. */
  private sortFrom(index: number): number {
    const line = this.lines[index] as Line;
    const doubt = this.doubtAbout(line);
    if (line.text === SIGNATURE_MARK && !doubt) this.below = 'signature';
    const addressed = this.addressedAt(index);
    if (addressed) return this.sortAddressed(addressed, doubt, index);
    this.giveToGame(line, doubt);
    return 1;
  }

  private sortAddressed(addressed: Addressed, doubt: Phrase | undefined, index: number): number {
    const { word, line } = addressed;
    if (word === 'end') {
      this.ends.push(line);
      if (!doubt) this.below = 'end';
      return 1;
    }
    const whose = (this.hearing.whoseIs ?? whoseByShape)(addressed);
    if (whose === 'referee' && !doubt) return this.obey(addressed, index);
    if (whose === 'talk') this.talk.push(line);
    else if (whose === 'game') this.giveToGame(line, doubt);
    else return this.doubt(addressed, doubt ?? phrase('doubt.may-be-no-command'), index);
    return 1;
  }

  private doubtAbout({ number }: Line): Phrase | undefined {
    if (this.below === 'end') return phrase('referee.below-end', { line: number });
    return this.below ? phrase('orders.below-signature') : this.hearing.suspects?.get(number);
  }

  private addressedAt(index: number): Addressed | undefined {
    const line = this.lines[index] as Line;
    const spoken = this.spoken[index] ?? saltIn(line);
    if (!spoken) return undefined;
    if (!opensText(spoken)) return { ...spoken, line, text: [], isClosed: true };
    const isEnd = (at: number): boolean => this.spoken[at]?.word === 'end';
    let end = index + 1;
    while (end < this.lines.length && !isEnd(end) && this.lines[end]?.text !== SIGNATURE_MARK) end += 1;
    return { ...spoken, line, text: this.lines.slice(index + 1, end), isClosed: isEnd(end) };
  }

  private obey(addressed: Addressed, index: number): number {
    const { word, argument, line, text } = addressed;
    // A quote may hold the sender's secrets, and must not go out in a letter.
    const quoted = text.flatMap((each) => {
      const reason = this.doubtAbout(each);
      return reason ? [{ line: each, reason }] : [];
    });
    this.doubts.push(...quoted);
    if (word === 'salt') this.sections.at(-1)?.salts.push(line);
    else if (word === 'seat') this.sections.push({ seat: { argument, line }, lines: [], salts: [] });
    else this.commands.push({ ...addressed, word, text: text.filter((each) => !this.doubtAbout(each)) });
    return this.pastText(addressed, index);
  }

  /** What an `end` shows to be a letter holds no orders, whatever becomes of it. */
  private doubt(addressed: Addressed, reason: Phrase, index: number): number {
    this.doubts.push({ line: addressed.line, reason });
    if (!addressed.isClosed) return 1;
    for (const line of addressed.text) this.giveToGame(line, this.doubtAbout(line) ?? phrase('doubt.in-a-letter'));
    return this.pastText(addressed, index);
  }

  private pastText(addressed: Addressed, index: number): number {
    const count = 1 + addressed.text.length;
    if (!opensText(addressed) || !addressed.isClosed) return count;
    this.ends.push(this.lines[index + count] as Line);
    return count + 1;
  }

  private giveToGame(line: Line, doubt: Phrase | undefined): void {
    this.sections.at(-1)?.lines.push(doubt ? { ...line, doubt } : line);
  }
}

function saltIn({ text }: Line): Pick<Addressed, 'word' | 'argument'> | undefined {
  return isSaltLine(text) ? { word: 'salt', argument: withoutBullet(text).replace(/^[^\s:]+[\s:]+/, '') } : undefined;
}

/** The last word of a wrapped sentence is no command: "…we fight to the / end." or "…and I will never / resign!" */
function commandAt(lines: readonly Line[], index: number): Spoken | undefined {
  const [previous, line] = [lines[index - 1], lines[index] as Line];
  const isBroken = previous?.number === line.number - 1 && mayBeBroken(previous, line);
  const endsSentence = isBroken && !/[.!?…]$/.test(previous.text) && /^[\p{Ll}\p{Lo}]+[.!?]+$/u.test(line.text);
  return endsSentence ? undefined : commandIn(line.text);
}

/** A command's text as it was written, with its blank lines. `first` is what stood on the command's own line. */
export function proseOf(first: string, lines: readonly Line[]): string {
  const body = lines.map((line, index) => {
    const isAfterGap = line.number > (lines[index - 1]?.number ?? line.number) + 1;
    return isAfterGap ? `\n${line.text}` : line.text;
  });
  return [first, ...body].join('\n').trim();
}

export function gamesNamedInText({ commands }: ParsedText): string[] {
  return commands
    .filter(({ word }) => word === 'game')
    .map(({ argument }) => argument.toLowerCase().replace(/[[\]]/g, ''));
}

export function hasCommand({ commands }: ParsedText, word: CommandWord): boolean {
  return commands.some((command) => command.word === word);
}
