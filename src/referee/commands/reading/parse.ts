/** Sorts a message's lines into the referee's commands and the lines for the game's own parser. */

import { isSaltLine, type Line, numberLines } from '../../../base/lines.ts';
import { mayBeBroken } from '../../../kit/submission/wraps.ts';
import { takesText } from './moderator-words.ts';
import { type CommandWord, commandIn, type Spoken } from './words.ts';

export interface Command extends Spoken {
  readonly line: Line;
  /** The lines of a press, an objection or the like, up to `end`. They are never read as orders. */
  readonly text: readonly Line[];
  readonly isClosed: boolean;
}

/** The lines under one `seat` line, or above the first. */
export interface Section {
  readonly seat?: Command;
  readonly lines: Line[];
  readonly salts: Line[];
}

export interface ParsedText {
  readonly source: string;
  readonly commands: readonly Command[];
  readonly sections: readonly Section[];
  /** These are not read. */
  readonly belowEnd: readonly Line[];
}

export function opensText({ word, argument }: Spoken): boolean {
  return word === 'press' || word === 'dispute' || (word === 'mod' && takesText(argument));
}

export function parseText(text: string): ParsedText {
  const all = numberLines(text);
  const signature = all.findIndex((line) => line.text === '--');
  const lines = signature < 0 ? all : all.slice(0, signature);
  const commands: Command[] = [];
  let section: Section = { lines: [], salts: [] };
  const sections = [section];

  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] as Line;
    const spoken = commandAt(lines, index);
    if (spoken?.word === 'end') return { source: text, commands, sections, belowEnd: lines.slice(index + 1) };
    if (!spoken) {
      (isSaltLine(line.text) ? section.salts : section.lines).push(line);
      continue;
    }
    const body = opensText(spoken) ? textFrom(lines, index + 1) : undefined;
    const command = { ...spoken, line, text: body?.text ?? [], isClosed: body?.isClosed ?? true };
    if (body) index += body.text.length + 1;
    if (spoken.word === 'seat') {
      section = { seat: command, lines: [], salts: [] };
      sections.push(section);
    } else {
      commands.push(command);
    }
  }
  return { source: text, commands, sections, belowEnd: [] };
}

/** The last word of a wrapped sentence is no command: "…we fight to the / end." or "…and I will never / resign!" */
function commandAt(lines: readonly Line[], index: number): Spoken | undefined {
  const [previous, line] = [lines[index - 1], lines[index] as Line];
  const isBroken = previous?.number === line.number - 1 && mayBeBroken(previous, line);
  const endsSentence = isBroken && !/[.!?…]$/.test(previous.text) && /^[\p{Ll}\p{Lo}]+[.!?]+$/u.test(line.text);
  return endsSentence ? undefined : commandIn(line.text);
}

function textFrom(lines: readonly Line[], start: number): Pick<Command, 'text' | 'isClosed'> {
  let end = start;
  while (end < lines.length && commandAt(lines, end)?.word !== 'end') end += 1;
  return { text: lines.slice(start, end), isClosed: end < lines.length };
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
