/** Initials and clipped names: "GSG", "WGer", "Yugo", «Зап. Германия». */

import { distinct, groupBy, oncePer, spellings, splitWords, type Word } from '../../../kit/index.ts';
import type { BaseWorld } from '../world/world.ts';

const LONGEST_NAME = 4;

/** By first letter. */
const namesOf = oncePer(({ names, territories }: BaseWorld) => {
  const all = territories.flatMap(({ id }) => {
    const name = names.place[id];
    const forms = name ? spellings(id, name) : [];
    return forms.map((form) => ({ id, words: splitWords(form).filter(({ key }) => key !== 'of') }));
  });
  return groupBy(all, ({ words }) => words[0]?.key[0]);
});

/** The territories that the most words from `at` on could be short for. */
export function shortPlaceAt(
  world: BaseWorld,
  line: readonly Word[],
  at: number,
): { places: string[]; length: number } | undefined {
  const names = namesOf(world).get(line[at]?.key[0]) ?? [];
  for (const typed = line.slice(at, at + LONGEST_NAME); typed.length > 0; typed.pop()) {
    const fitting = names.filter(({ words }) => (words.length > 1 || isLongEnough(typed[0])) && fits(typed, words));
    if (fitting.length > 0) return { places: distinct(fitting.map(({ id }) => id)), length: typed.length };
  }
  return undefined;
}

function isLongEnough(word: Word | undefined): boolean {
  return /^(?:.{3}|[가-힣]{2})/.test(word?.key ?? '');
}

type Letters = Pick<Word, 'key' | 'stem'>;

/** Each word of the name gives its first letters, and a typed word may hold those of several. */
function fits([typed, ...later]: readonly Letters[], [word, ...rest]: readonly Word[]): boolean {
  if (!typed || !word) return !typed && !word;
  if ((word.key.startsWith(typed.key) || word.stem === typed.stem) && fits(later, rest)) return true;
  for (let cut = 1; cut < typed.key.length && word.key.startsWith(typed.key.slice(0, cut)); cut += 1) {
    const key = typed.key.slice(cut);
    if (fits([{ key, stem: key }, ...later], rest)) return true;
  }
  return false;
}
