/** Brings a line's terms into the few shapes that the clause reader knows. */

import { isOfTroops } from './troops.ts';
import { has, isBlank, isPlace, type Term } from './words.ts';

export function tidied(line: readonly Term[], seat: string): readonly Term[] {
  return withLeavingAsBut(withoutBlanks(line, seat));
}

/** A sign before a blank word belongs to the next, and a counter's 와 to its count. "The" stays before a unit. */
function withoutBlanks(line: readonly Term[], seat: string): Term[] {
  const terms: Term[] = [];
  let mark: Term['mark'];
  for (const [at, term] of line.entries()) {
    mark = term.mark ?? mark ?? (/[와과]$/.test(line[at - 1]?.typed ?? '') ? 'and' : undefined);
    if (isBlank(term, seat) && !(has(term, 'the') && line[at + 1]?.unit)) continue;
    terms.push({ ...term, mark });
    mark = undefined;
  }
  return terms;
}

/** In "all from Holland to France, leaving 1 inf", the second verb is a "but". */
function withLeavingAsBut(terms: readonly Term[]): readonly Term[] {
  const at = terms.findIndex(({ deed }) => deed === 'keep');
  const isBut = at > 0 && terms.slice(0, at).some((term) => has(term, 'all')) && isOfTroops(terms[at + 1]);
  return isBut ? terms.with(at, { ...(terms[at] as Term), deed: undefined, verb: undefined, keys: ['but'] }) : terms;
}

/** "The whole sz95 fleet" is "sz95, the whole fleet". */
export function withPlaceBeforeAll(terms: readonly Term[]): readonly Term[] {
  const isGroup = (term: Term | undefined): boolean => term?.unit !== undefined || has(term, 'land', 'air', 'sea');
  const at = terms.findIndex(
    (term, index) => has(term, 'all') && isPlace(terms[index + 1]) && isGroup(terms[index + 2]),
  );
  return at < 0 ? terms : terms.toSpliced(at, 2, terms[at + 1] as Term, terms[at] as Term);
}
