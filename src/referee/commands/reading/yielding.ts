/** A game's own line may open with one of the referee's words: «Соль 2 ед.», «Продлить союз», "show of force". */

import type { Line } from '../../../base/lines.ts';
import { wordsOfOrder } from '../../../kit/orders/reading.ts';
import { isName, tagsIn } from '../../../kit/submission/talk.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { earFor, isOrder, readAlone, vocabularyFor } from './line-kinds.ts';
import type { Addressed } from './parse.ts';
import { yieldsToGame } from './words.ts';

/** No game's verb, in any language. */
const NONSENSE = 'zzqxj';
/** These take what no order could be mistaken for, or words that must never be read as one. */
const NEVER_YIELD: readonly Addressed['word'][] = [
  'game',
  'seat',
  'turn',
  'mod',
  'gm',
  'press',
  'dispute',
  'suggest edit',
  'suggest rollback',
  'odds',
];
/** Over a list, these head a game's own votes or offers. */
const HEADINGS: readonly Addressed['word'][] = ['agree', 'disagree', 'suggest'];

/** "2", «— 2 ед.», "x2": how much of a good. */
const AMOUNT = /^[^\p{L}\d]*(?:[xх×] ?)?\d{1,3}(?!\d)/iu;

export function isTheGames(game: Game, sender: Member, { word, argument, line }: Addressed): boolean {
  if (HEADINGS.includes(word) && line.text.endsWith(':')) return true;
  if ((word === 'agree' || word === 'disagree') && !hasRecentSuggestion(game)) return true;
  if (word !== 'salt' && yieldsToGame(word)) return hasGamesVerb(game, sender, line);
  if (argument === '' || NEVER_YIELD.includes(word) || sender.seats.length === 0) return false;
  if (word !== 'salt') return isOrder(game, sender, line);
  const [first, second] = tagsIn(line.text, earFor(game, sender));
  const isCounted = AMOUNT.test(argument) || (second?.kinds.includes('number') === true && !/^\d/.test(argument));
  return isName(first) && (isCounted || isOrder(game, sender, line));
}

function hasGamesVerb(game: Game, sender: Member, line: Line): boolean {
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

/** With no suggestion in this turn or the last, "agreed" is an everyday word. */
function hasRecentSuggestion({ state }: Game): boolean {
  return state.suggestion !== undefined && state.suggestion.n >= state.n - 1;
}
