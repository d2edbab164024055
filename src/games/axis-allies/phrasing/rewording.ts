/** Puts the orders that move no troops into the order language. */

import { isKorean, lineOf } from '../../../kit/index.ts';
import type { Dialect } from './dialect.ts';
import { onlyPlace } from './stationary.ts';
import { has, isBlank, isPlace, type Term } from './words.ts';

/** "Subs never submerge", "don't submerge in 110". */
export function submergingLines(line: readonly Term[], dialect: Dialect): string[] | undefined {
  const terms = line.filter(
    (term) => term.verb !== 'submerge' && term.unit !== 'submarine' && !has(term, 'in') && !isBlank(term, dialect.seat),
  );
  const [choice, ...others] = terms.filter((term) => !isPlace(term));
  const [site, ...more] = terms.filter(isPlace);
  if (!has(choice, 'no', 'always') || others.length + more.length > 0) return undefined;
  return [lineOf(['submerge', has(choice, 'no') ? 'never' : 'always', site && ['in', nearPlace(site, dialect)]])];
}

/** The line as it is, but with its verb first and its places spelt out. Only Korean has anything but a subject before the verb. */
export function verbFirstLines(terms: readonly Term[], dialect: Dialect): string[] | undefined {
  const isVerb = ({ verb, deed, isFirm }: Term): boolean =>
    verb !== undefined || (deed === 'attack' && isFirm === true);
  const isVerbLast = isKorean(terms.findLast(isVerb));
  const at = isVerbLast ? terms.findLastIndex(isVerb) : terms.findIndex(isVerb);
  const named = terms[at];
  const isSubject = (term: Term): boolean => isBlank(term, dialect.seat) || term.power === dialect.seat;
  if (!named || (!isVerbLast && !terms.slice(0, at).every(isSubject))) return undefined;
  const rest = [...(isVerbLast ? terms.slice(0, at) : []), ...terms.slice(at + 1)];
  const verb = named.verb ?? 'attack';
  if (rest.length === 0) return undefined;
  const words = rest.map((term, index) => {
    const isLed = index === 0 || has(rest[index - 1], 'from', 'to', 'in', 'via') || /\d/.test(term.typed);
    if (verb === 'attack' && index === 0 && has(term, 'in', 'to')) return '';
    return term.isShort && isLed && verb !== 'declare' ? nearPlace(term, dialect) : term.typed;
  });
  return [lineOf([verb, words])];
}

/** Among the places where the writer has units, or next to them. */
export function nearPlace(term: Term, { situation, seat }: Dialect): string {
  return onlyPlace(term, (id) =>
    [id, ...situation.world.space(id).neighbours].some((each) => situation.at(each).units[seat]),
  );
}
