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
  const eligible = isLongEnough(line[at]) ? names : names.filter(({ words }) => words.length > 1);
  for (const typed = line.slice(at, at + LONGEST_NAME); typed.length > 0; typed.pop()) {
    const fitting = eligible.filter(({ words }) => words.length >= typed.length && fits(typed, words));
    if (fitting.length > 0) return { places: distinct(fitting.map(({ id }) => id)), length: typed.length };
  }
  return undefined;
}

function isLongEnough(word: Word | undefined): boolean {
  return /^(?:.{3}|[가-힣]{2})/.test(word?.key ?? '');
}

/**
 * Each word of the name gives its first letters, and a typed word may hold those of several. The typed words are read
 * from `at`, less the `used` letters of that one, and the name from `next`.
 */
function fits(typed: readonly Word[], name: readonly Word[], at = 0, next = 0, used = 0): boolean {
  const [short, word] = [typed[at], name[next]];
  if (!short || !word) return !short && !word;
  const rest = short.key.slice(used);
  const isClipped = word.key.startsWith(rest) || word.stem === (used === 0 ? short.stem : rest);
  if (isClipped && fits(typed, name, at + 1, next + 1)) return true;
  for (let cut = 1; cut < rest.length && word.key[cut - 1] === rest[cut - 1]; cut += 1) {
    if (fits(typed, name, at, next + 1, used + cut)) return true;
  }
  return false;
}
