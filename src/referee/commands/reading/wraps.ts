/** Mail clients break long lines. The pieces of a sentence are no commands, and those of a command belong together. */

import type { Line } from '../../../base/lines.ts';
import { mayBeBroken } from '../../../kit/submission/wraps.ts';
import { suppliesReason } from './moderator-words.ts';
import { type Command, opensText, type ParsedText } from './parse.ts';
import type { CommandWord } from './words.ts';

const REASONED: readonly CommandWord[] = ['mod', 'suggest edit', 'suggest rollback'];
/** These end in free words, which may run long. */
const WORDY: readonly CommandWord[] = ['gm', 'roll', ...REASONED];
const MOST_PIECES = 20;

/** Gives each note, reason and label the talk that was broken off it. */
export function rejoinCommands(parsed: ParsedText, isTalk: (line: Line) => boolean): ParsedText {
  const loose = new Map(parsed.sections.flatMap(({ lines }) => lines).map((line) => [line.number, line]));

  const rejoined = (command: Command): Command => {
    let { argument, line } = command;
    let last = line;
    for (let pieces = 1; pieces < MOST_PIECES; pieces += 1) {
      const next = loose.get(last.number + 1);
      if (!next || next.doubt) break;
      const isReason = REASONED.includes(command.word) && suppliesReason(argument, next.text);
      if (!isReason && !(mayBeBroken(last, next) && isTalk(next))) break;
      loose.delete(next.number);
      argument = `${argument} ${next.text}`;
      line = { number: line.number, text: `${line.text} ${next.text}` };
      last = next;
    }
    return { ...command, argument, line };
  };

  const isWordy = (command: Command): boolean => WORDY.includes(command.word) && !opensText(command);
  const commands = parsed.commands.map((each) => (isWordy(each) ? rejoined(each) : each));
  const isLoose = (line: Line): boolean => loose.has(line.number);
  const sections = parsed.sections.map((section) => ({ ...section, lines: section.lines.filter(isLoose) }));
  return { ...parsed, commands, sections };
}
