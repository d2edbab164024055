/** What a term's name and number come to. */

import { distinct, idsOf, MAX_COUNT, type Name, refuse, sum } from '../../../../kit/index.ts';
import { HALF } from '../../world/counts.ts';
import type { World } from '../../world/world.ts';
import type { Term } from './terms.ts';
import { canBe, type Meant, meaningOf, type NameKind } from './tokens.ts';

const PLURAL = /(?:[^s]s|men|ов|ев|ей|[иы]|[ая]х|суда|машин)(?: \*)?$|^men /i;

export function idOf({ meanings: all, typed }: Meant, kind: NameKind): string {
  const meanings = distinct(idsOf(all.filter((meaning) => meaning.kind === kind)));
  if (meanings.length > 1) refuse('orders.ambiguous', { word: typed, meanings });
  return meanings[0] as string;
}

export function numberOf(figure: Meant): number {
  const number = Number(meaningOf(figure, 'number', 'numeral', 'ordinal'));
  return Math.abs(number) <= MAX_COUNT ? number : refuse('orders.too-large', { word: figure.typed, limit: MAX_COUNT });
}

/** R3. */
export function countOf(figure: Meant): number {
  const count = numberOf(figure);
  return count > 0 && count % HALF === 0 ? count : refuse('melchior.bad-count', { word: figure.typed });
}

/** «Арбалетчика» and «коня» are one each. «Лучников» are not, and neither is «кожу», which has no plural. */
export function isSingular(world: World, term: Term, kind: 'unit' | 'good'): boolean {
  if (term.which !== undefined && term.which !== 'new') return false;
  if (kind === 'unit') return !PLURAL.test(term.typed);
  const name = world.names.good?.[idOf(term, kind)] as Name;
  return PLURAL.test(name.ru) && !PLURAL.test(term.typed);
}

/** «В Оверни» says where something is, and «в Овернь» where it goes. */
export function isLocative(world: World, term: Term): boolean {
  const { prep, acc } = world.names.place?.[idOf(term, 'place')]?.ruCases ?? {};
  const isInCase = prep !== acc && prep?.toLowerCase() === term.typed.toLowerCase();
  return term.role === 'at' || (isInCase && /^(?:во?|на)$/i.test(term.preposition ?? ''));
}

/** Of all that a line names with its count. */
export function priceOf(world: World, terms: readonly Term[]): number {
  const prices = terms.map((term) => {
    const count = term.number ? numberOf(term.number) : Number.NaN;
    if (canBe(term, 'unit')) return count * world.unit(idOf(term, 'unit')).price;
    if (canBe(term, 'good')) return count * (world.tables.goods[idOf(term, 'good')]?.price ?? 0);
    return canBe(term, 'building') ? world.building(idOf(term, 'building')).price : 0;
  });
  return sum(prices);
}
