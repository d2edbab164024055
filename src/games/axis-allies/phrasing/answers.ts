/** The answer to a question between two rounds (Q8, Q13), as players put it. */

import { Lexicon, wordList, wordsOfOrder } from '../../../kit/index.ts';
import type { Dialect } from './dialect.ts';
import { termsOf } from './terms.ts';
import { has, isBlank } from './words.ts';

/** At any other time these are talk, or begin a move. */
const IDIOMS = Lexicon.ofKeywords({
  continue: wordList(
    'fight, fight on, keep fighting, keep going, carry on, go on, stay, one more round, another round',
    'ещё раунд, ещё один раунд, сражаемся, бьёмся дальше, остаёмся, 한 라운드 더, 계속 싸웁니다, 계속 공격',
  ),
  retreat: wordList(
    'break off, withdraw, fall back, pull back, pull out, отход, отходим, выйти из боя, 철수, 전투 중단',
  ),
});

/** "Fight on", "I retreat", "no retreat", "subs submerge". Gives the line of the order language. */
export function roundAnswerIn(text: string, dialect: Dialect): string | undefined {
  const words = wordsOfOrder(text);
  const idiom = IDIOMS.match(words);
  if (idiom && idiom.length === words.length) return idiom.meanings[0];

  const terms = termsOf(text, dialect).filter((term) => !isBlank(term, dialect.seat));
  const verb = terms.find((term) => term.verb)?.verb;
  const rest = terms.filter((term) => term.verb !== verb && !(verb === 'submerge' && term.unit === 'submarine'));
  if (verb !== 'continue' && verb !== 'retreat' && verb !== 'submerge') return undefined;
  if (rest.length === 0) return verb;
  return verb !== 'continue' && rest.length === 1 && has(rest[0], 'no') ? 'continue' : undefined;
}
