/** One order for several armies, places or nations: «по 1 Луч в гарнизоны Реймса и Булони». */

import { isKorean, refuse, sum } from '../../../../kit/index.ts';
import type { Sentence } from './cursor.ts';
import { numberOf } from './figures.ts';
import { isForce, type Term } from './terms.ts';
import { canBe, type NameKind } from './tokens.ts';

export type Listable = NameKind | 'force';

/** More orders than a nation has places for. */
const MOST_ORDERS = 40;

/** The line once for each member of its lists, or nothing where it has no list. */
export function spread(sentence: Sentence, kinds: readonly Listable[]): Sentence[] {
  const { terms, cues } = sentence;
  const lists = kinds.map((kind) => listIn(terms, kind)).filter((list) => list.length > 1);
  if (lists.length === 0) return [];
  const isMixed = terms.some((term) => term.joint === 'and' && canBe(term, 'place') && !lists.flat().includes(term));
  const isUnshared = !cues.includes('each') && (lists.length > 1 || namesAmount(terms));
  const count = lists.reduce((product, list) => product * list.length, 1);
  if (isMixed || count > MOST_ORDERS) refuse('melchior.two-orders', {});
  if (isUnshared) refuse('melchior.each-or-all', {});
  const lines = lists.reduce(
    (all, list) => all.flatMap((line) => list.map((member) => withOnly(member, list, line))),
    [terms],
  );
  return lines.map((line) => ({ ...sentence, terms: line }));
}

/** In «1 СВ в 1 армию, 2 армию в Овернь» the comma parts two orders, and the armies are no list. */
function listIn(terms: readonly Term[], kind: Listable): Term[] {
  const fits = (term: Term): boolean => (kind === 'force' ? isForce(term) : term.is === 'name' && canBe(term, kind));
  const start = terms.findIndex(fits);
  const first = terms[start];
  if (!first) return [];
  const continues = (term: Term): boolean =>
    fits(term) && term.joint === 'and' && (['none', first.role].includes(term.role) || isKorean(term));
  const length = terms.slice(start + 1).findIndex((term) => !continues(term));
  if (length < 0) return terms.slice(start);
  const isFollowed = terms.slice(start + 1 + length).some((term) => kind === 'force' && canBe(term, 'place'));
  return start > 0 && isFollowed ? [] : terms.slice(start, start + 1 + length);
}

/** More than one of something could be for each, or be shared among them. */
function namesAmount(terms: readonly Term[]): boolean {
  const units = terms.filter((term) => canBe(term, 'unit')).map(({ number }) => (number ? numberOf(number) : 1));
  const isPayment =
    terms.some((term) => canBe(term, 'nation') && !canBe(term, 'place')) &&
    terms.some(({ is }) => is === 'money' || is === 'number');
  return sum(units) > 1 || isPayment;
}

/** A list's preposition stands before its first member, and a Korean particle after its last. */
function withOnly(member: Term, list: readonly Term[], terms: readonly Term[]): readonly Term[] {
  const role = list.find((each) => each.role !== 'none')?.role ?? 'none';
  const kept = terms.filter((term) => term === member || !list.includes(term));
  return kept.map((term) => (term === member ? { ...term, role, joint: undefined } : term));
}
