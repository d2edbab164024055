/** One unit's name: its id, or its nation, number and size in words, as in "the German 1st Army". */

import { attempt, isNumber, Lexicon, ORDINAL_WORDS, wordList } from '../../../kit/index.ts';
import type { Units } from '../rules/order.ts';
import type { Cursor } from './vocabulary.ts';

export const NATIONS = Lexicon.ofKeywords({
  ge: wordList('german, ger, германский, немецкий, 독일'),
  ah: wordList('austrian, austro hungarian, a h, австрийский, австро-венгерский, 오스트리아'),
  tu: wordList('turkish, ottoman, турецкий, османский, 오스만, 터키'),
  bu: wordList('bulgarian, болгарский, 불가리아'),
  fr: wordList('french, французский, 프랑스'),
  ru: wordList('russian, rus, русский, российский, 러시아'),
  it: wordList('italian, итальянский, 이탈리아'),
  br: wordList('british, brit, uk, английский, британский, 영국'),
  us: wordList('american, usa, американский, 미국'),
  be: wordList('belgian, бельгийский, 벨기에'),
  sb: wordList('serbian, serb, сербский, 세르비아'),
  mn: wordList('montenegrin, черногорский, 몬테네그로'),
  ro: wordList('romanian, rumanian, румынский, 루마니아'),
  gr: wordList('greek, греческий, 그리스'),
  pt: wordList('portuguese, португальский'),
  aus: wordList('australian, австралийский'),
  cnd: wordList('canadian, канадский'),
});
const SIZES = Lexicon.ofKeywords({ army: ['армия', '군'], corps: ['corp', 'корпус', '군단'] });
const ORDINAL_ENDINGS = ['st', 'nd', 'rd', 'th', 'я', 'ю', 'й', 'ая', 'ую', 'ой'];

export function acceptUnit(line: Cursor): string | undefined {
  const start = line.at;
  const inWords = acceptInWords(line);
  const match = line.vocabulary.units.match(line.words, start);
  if (inWords !== undefined && line.at > start + (match?.length ?? 0)) return inWords;
  line.at = start;
  return line.accept(line.vocabulary.units);
}

/** "the German 4th and 5th Armies". It takes nothing unless two or more are named so. */
export function acceptArmies(line: Cursor): Units | undefined {
  const start = line.at;
  line.acceptWord('the');
  const nation = line.accept(NATIONS);
  const ids: string[] = [];
  if (nation) {
    do ids.push(`${nation}${acceptOrdinal(line)}`);
    while (line.acceptWord('and', ',', 'и'));
  }
  const areArmies = ids.length > 1 && ids.every((id) => line.vocabulary.world.has('unit', id));
  if (areArmies && line.acceptWord('armies', 'army', 'армии')) return ids.map((unit) => ({ unit, reduced: false }));
  line.at = start;
  return undefined;
}

/** How many words the unit's name that comes next has, or 0. */
export function lengthOfUnit(line: Cursor): number {
  const start = line.at;
  attempt(() => acceptUnit(line));
  const length = line.at - start;
  line.at = start;
  return length;
}

function acceptInWords(line: Cursor): string | undefined {
  const { world, side } = line.vocabulary;
  const early = acceptOrdinal(line);
  const nation = line.accept(NATIONS);
  const number = early ?? acceptOrdinal(line);
  const size = line.accept(SIZES);
  if (size === 'corps') {
    const ids = nation && number === undefined ? [`${nation}c`, nation] : [];
    return ids.find((id) => world.has('unit', id));
  }
  // A number before a nation is a count, unless "army" follows.
  if (size === undefined && (!nation || early !== undefined || number === undefined)) return undefined;
  const armies = world.files.units.filter((unit) => {
    const isNumbered = number === undefined || unit.id === `${unit.nation}${number}`;
    return unit.type === 'army' && isNumbered && (nation ? unit.nation === nation : world.sideOf(unit.id) === side);
  });
  return armies.length === 1 ? armies[0]?.id : undefined;
}

function acceptOrdinal(line: Cursor): number | undefined {
  line.acceptWord('제');
  if (!isNumber(line.next)) return line.accept(ORDINAL_WORDS);
  const number = line.acceptNumber();
  line.acceptWord(...ORDINAL_ENDINGS);
  return number;
}
