/** U8: reads "so many units at such a price" into one bid for each unit. */

import { isKorean, phrase, refuse, sum } from '../../../kit/index.ts';
import { countIn, decimalIn } from './parts.ts';
import {
  cutWhere,
  endsRange,
  followsDash,
  hasKeyword,
  isFigure,
  isKeyword,
  isMoney,
  isNumeral,
  isParted,
} from './terms/kinds.ts';
import type { Cursor, Term } from './vocabulary.ts';

/** What stands between two commas. */
interface Lot {
  readonly count?: number;
  readonly prices: readonly number[];
  /** The price is said to be that of one unit. */
  readonly isEach: boolean;
}

const isGoods = (term: Term): boolean => (term.kind === 'unit' && term.id === 'mercenary') || isKeyword(term, 'piece');
const isRate = ({ lead }: Term): boolean => lead === 'по' || lead === 'at';

/** «2 наёмника по 3», «3 отряда по 2 таланта» */
export function namesLots(terms: readonly Term[]): boolean {
  const isList = terms.filter(isFigure).length > 1 && terms[1]?.gap.includes(':');
  const isPriced = isList || terms.some((term) => isMoney(term) || (isFigure(term) && term.lead !== undefined));
  const isOfOther = terms.some(
    (term) => ['army', 'place', 'family'].includes(term.kind) || isKeyword(term, 'army', 'squadron'),
  );
  return isPriced && !isOfOther && terms.some((term) => isGoods(term) || term.use === 'count');
}

/** In «Беру 2» and "I want 2" the number may be the count. */
export function checkIsPriced(terms: readonly Term[]): void {
  const [verb, number, more] = terms.filter((term) => !isKeyword(term, 'self'));
  const buys = /^(?:бер|брать|вз|возьм|куп|покуп|на[нй]|buy|hire|take|want|purchase)/i.test(verb?.typed ?? '');
  if (buys && isNumeral(number) && !number?.lead && !more)
    refuse('great-powers.lacks', { wanted: phrase('great-powers.a-price') });
}

export function readAmounts(line: Cursor): number[] {
  line.takeAll((term) => term.verbs.includes('bid') || (isKeyword(term, 'own', 'self') && !isParted(term)));
  const terms = line.takeAll(
    (term) => isFigure(term) || isGoods(term) || isKeyword(term, 'for', 'each', 'self', 'new'),
  );
  line.expectEnd();
  const last = terms.at(-1);
  const isTotal = terms.filter(isFigure).length > 1 && isMoney(last) && last?.gap.includes('(');
  const total = isTotal ? terms.pop() : undefined;
  const clauses = cutWhere(terms, isParted);
  checkNoVote(clauses);
  checkPlainFigures(terms);
  const amounts = amountsOf(line, clauses.map(lotOf));
  if (total && countIn(total) !== sum(amounts)) refuse('great-powers.stray', { word: total.typed });
  const isRateAlone =
    amounts.length === 1 && terms.some(({ lead }) => lead === 'по') && terms.filter(isFigure).length === 1;
  return isRateAlone ? line.lack(phrase('great-powers.some-lots')) : amounts;
}

/** In «ставка 3, за 2» and «1 за, ставка 3» a number is a motion's. In «один за 4 и за 3» it is a price. */
function checkNoVote(clauses: readonly Term[][]): void {
  const isVote = (terms: readonly Term[], at: number): boolean => {
    const saysLot = terms.some((term) => isGoods(term) || isMoney(term) || term.use === 'count');
    const isNthLot = terms[1]?.use === 'ordinal' && terms.length > 2;
    const goesOn = terms.length > 1 && hasKeyword(clauses[at - 1] ?? [], 'for');
    return isKeyword(terms.at(-1), 'for') || (isKeyword(terms[0], 'for') && !saysLot && !isNthLot && !goesOn);
  };
  const word = clauses.find(isVote)?.find((term) => isKeyword(term, 'for'))?.typed;
  if (word) refuse('great-powers.stray', { word });
}

/** No fraction, range or upper limit. */
function checkPlainFigures(terms: readonly Term[]): void {
  const [first, second] = decimalIn(terms) ?? [];
  if (first && second) refuse('great-powers.which-bids', { word: `${first},${second}`, first, second });
  const isSpan = (term: Term, before: Term | undefined): boolean =>
    /^(?:до|от|to|from)$/.test(term.lead ?? '') ||
    (isNumeral(before) && !before?.use && (followsDash(term) || endsRange(before, term)));
  if (terms.some((term, at) => isFigure(term) && isSpan(term, terms[at - 1]))) refuse('great-powers.no-ranges', {});
}

function lotOf(terms: readonly Term[]): Lot {
  // «за первого 4, за второго 3»
  const figures = terms.filter((term) => isFigure(term) && term.use !== 'ordinal');
  const count = figures.find((term) => term.use === 'count') ?? countAmong(figures, terms);
  const prices = figures.filter((term) => term !== count);
  const stray = prices.find((term) => term.use);
  if (stray) refuse('great-powers.stray', { word: stray.typed });
  const isPerUnit = terms.some((term) => isKeyword(term, 'each') || (isKeyword(term, 'piece') && term.role === 'for'));
  const isEach = isPerUnit || prices.some(isRate) || figures.some(({ lead }) => /^[xх]$/.test(lead ?? ''));
  return { count: count && countIn(count), prices: prices.map(countIn), isEach };
}

/** Of two numbers that a word joins, the one that is no price: «2 по 3», "4 for one", 용병 2 각 3. */
function countAmong(figures: readonly Term[], terms: readonly Term[]): Term | undefined {
  const [first, second, third] = figures;
  const isBesideEach = (term: Term, side: number): boolean => isKeyword(terms[terms.indexOf(term) + side], 'each');
  if (!first || !second) return undefined;
  const isJoined = second.lead !== undefined || terms.indexOf(second) > terms.indexOf(first) + 1;
  if (third && figures.slice(1).some(({ lead }) => lead)) refuse('great-powers.stray', { word: third.typed });
  if (third || !isJoined) return undefined;
  const isPrice = (term: Term): boolean =>
    isMoney(term) || isRate(term) || isBesideEach(term, terms.some(isKorean) ? -1 : 1);
  if (isPrice(first) !== isPrice(second)) return isPrice(first) ? second : first;
  const isEither = first.id === second.id;
  const count = [first, second].find((term) => !isMoney(term) && (term.id === '1' || isEither));
  return count ?? refuse('great-powers.which-is-price', { first: countIn(first), second: countIn(second) });
}

function amountsOf(line: Cursor, lots: readonly Lot[]): number[] {
  const counts = lots.flatMap(({ count }) => count ?? []);
  const prices = lots.flatMap((lot) => lot.prices);
  const isEach = lots.some((lot) => lot.isEach);
  if (prices.length === 0) line.lack(phrase('great-powers.a-price'));
  // In «Беру двух, по 3» the first number may be the count.
  const hasLateRate = counts.length === 0 && isEach && prices.length > 1 && !lots[0]?.isEach;
  if (hasLateRate) line.lack(phrase('great-powers.some-lots'));
  // «2 отряда, по 3», «на 2 наёмников: 4 и 3»
  const isOneLot = counts.length === 1 && (prices.length === 1 || (prices.length === counts[0] && counts[0] > 1));
  if (isOneLot && isEach && prices.length > 1) refuse('great-powers.which-prices', { count: prices.length, prices });
  return (isOneLot ? [{ count: counts[0], prices, isEach }] : lots).flatMap((lot) => bidsIn(line, lot));
}

function bidsIn(line: Cursor, { count, prices, isEach }: Lot): readonly number[] {
  if (count === undefined || count === prices.length) return prices;
  const [price, another] = prices;
  if (price === undefined || another !== undefined) line.lack(phrase('great-powers.a-price'));
  if (!isEach) refuse('great-powers.each-or-total', { count, price });
  const most = line.vocabulary.now.tables.auction.maxBids;
  if (count > most) refuse('great-powers.too-many-bids', { bids: count, most }, 'U8');
  return Array.from({ length: count }, () => price);
}
