/** `show`, `map` and `board` are everyday verbs, so a game that uses one as its own keeps it. */

import type { Line } from '../../../base/lines.ts';
import { wordsOfOrder } from '../../../kit/orders/reading.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { readAlone, vocabularyFor } from './line-kinds.ts';
import type { ParsedText, Section } from './parse.ts';
import { yieldsToGame } from './words.ts';

/** No game's verb, in any language. */
const NONSENSE = 'zzqxj';

/** Puts each command that is the game's own line back among the lines of its seat. */
export function yieldToGame(game: Game, sender: Member, parsed: ParsedText): ParsedText {
  const yielded = parsed.commands.filter(({ word, line }) => yieldsToGame(word) && isGamesOwn(game, sender, line));
  const sectionOf = ({ number }: Line): Section | undefined =>
    parsed.sections.findLast(({ seat }) => (seat?.line.number ?? 0) < number);
  const sections = parsed.sections.map((section) => {
    const returned = yielded.map(({ line }) => line).filter((line) => sectionOf(line) === section);
    return { ...section, lines: [...section.lines, ...returned].sort((a, b) => a.number - b.number) };
  });
  return { ...parsed, sections, commands: parsed.commands.filter((command) => !yielded.includes(command)) };
}

function isGamesOwn(game: Game, sender: Member, line: Line): boolean {
  const words = wordsOfOrder(line.text);
  if (vocabularyFor(game, sender)?.verbs.match(words)) return true;
  const reading = readAlone(game, sender, line.text);
  if (reading.is !== 'fault') return reading.is !== 'chat' && reading.is !== 'doubt';

  // A rule set need not list its verbs. It knows this one unless it blames the word, or faults any word alike.
  const [verb, ...rest] = words.map(({ typed }) => typed);
  if (reading.fault.values?.word === verb) return false;
  const control = readAlone(game, sender, [NONSENSE, ...rest].join(' '));
  return control.is !== 'fault' || control.fault.code !== reading.fault.code;
}
