/** The small parts that more than one verb reads. */

import { MAX_COUNT, phrase, refuse } from '../../../kit/index.ts';
import { hasKeyword, isFigure, isGuard, isKeyword, isMoney, isNumeral, isParted, isPlace } from './terms/kinds.ts';
import type { Clause, Cursor, Term, VerbName } from './vocabulary.ts';
import type { Keyword } from './words.ts';

export function takeKeyword<Id extends Keyword>(line: Cursor, ...ids: readonly Id[]): Id | undefined {
  return line.take((term) => isKeyword(term, ...ids))?.id as Id | undefined;
}

export function takePlace(line: Cursor): string {
  return line.expect(isPlace, phrase('great-powers.a-province')).id;
}

/** A whole number, 1 or more. */
export function countIn({ id }: Term): number {
  const count = Number(id);
  if (Math.abs(count) > MAX_COUNT) refuse('orders.too-large', { word: id, limit: MAX_COUNT });
  return Number.isInteger(count) && count >= 1 ? count : refuse('orders.bad-count', { word: id, least: 1 });
}

/** «одну дорогу» */
export function takeOne(line: Cursor): void {
  line.take((term) => isNumeral(term) && term.id === '1');
}

/** What a line says that its order costs. A number with no word for money must be the cost itself. */
export function takePrice(line: Cursor, cost: number): void {
  const isCost = (term: Term): boolean =>
    Math.abs(Number(term.id)) === cost && (term.role !== 'none' || term.gap !== ' ' || /^-/.test(term.id));
  const price = line.take((term) => isMoney(term) || (isNumeral(term) && !term.use && isCost(term)));
  if (price?.role === 'for') takeKeyword(line, 'for');
}

export function takeGuard(line: Cursor): void {
  takeOne(line);
  line.expect(isGuard, phrase('great-powers.the-word-guard'));
}

/** «к Риму», «в державе»: the writer's own power, which goes without saying. */
export function takeRealm(line: Cursor): boolean {
  const { now, family } = line.vocabulary;
  const isOwn = (term: Term): boolean => term.kind === 'power' && term.id === now.world.powerOf(family);
  return line.takeAll((term) => isOwn(term) || isKeyword(term, 'realm')).length > 0;
}

/** «Фабиям и Валериям по 2»: one order for each item, with all the line's other terms. */
export function splitByEach(
  verb: VerbName,
  terms: readonly Term[],
  isItem: (term: Term) => boolean,
): Clause[] | undefined {
  const items = terms.filter(isItem);
  const [figure, another] = terms.filter(isFigure);
  const isEach = figure?.lead === 'по' || hasKeyword(terms, 'each');
  if (items.length < 2 || another || !isEach || !items.slice(1).every(isParted)) return undefined;
  return shareOut(
    verb,
    terms.filter((term) => !isKeyword(term, 'each')),
    items,
  );
}

/** «2,5»: a comma with no space after it, and no other beside it. */
export function decimalIn(terms: readonly Term[]): [whole: string, fraction: string] | undefined {
  const isTail = (at: number): boolean => isFigure(terms[at - 1]) && isFigure(terms[at]) && terms[at]?.gap === ',';
  const at = terms.findIndex((_, index) => isTail(index) && !isTail(index - 1) && !isTail(index + 1));
  return at < 0 ? undefined : [terms[at - 1]?.id ?? '', terms[at]?.id ?? ''];
}

/** «Апулию и Лигурию в сферу влияния» */
export function splitByPlace(verb: VerbName, terms: readonly Term[]): Clause[] | undefined {
  const places = terms.filter(isPlace);
  const isList = places.slice(1).every((place) => isParted(place) && isPlace(terms[terms.indexOf(place) - 1]));
  return places.length > 1 && isList ? shareOut(verb, terms, places) : undefined;
}

function shareOut(verb: VerbName, terms: readonly Term[], items: readonly Term[]): Clause[] {
  const shared = terms.filter((term) => !items.includes(term));
  return items.map((item) => ({ verb, terms: [...shared, { ...item, gap: '' }] }));
}
