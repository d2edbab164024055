/** A bid as league players post it: "Bid: sub 98, inf Egypt, Russian art in Karelia, 1 IPC to France". */

import { forceOf, phrase, placeName, type Reading, splitComment, withoutBullet } from '../../../kit/index.ts';
import { ambiguous, type Dialect, has, type Term, termsOf } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { Bid } from '../rules/bid.ts';
import type { BidOrder, Order } from '../rules/order.ts';
import { type Good, isLand } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { Words } from './vocabulary.ts';

/** One unit with its place, or one sum with its treasury. */
type Item = readonly Term[];

/** Nothing where the order language takes the line, or any part of it is no bid. */
export function readPostedBid(
  now: Situation,
  dialect: Dialect<Order>,
  words: Words,
  typed: string,
): Reading<Order> | undefined {
  const { world } = now;
  const terms = termsOf(withoutBullet(splitComment(typed).order), dialect);
  if (isTitle(world, terms)) return { is: 'orders', orders: [] };
  // The order language passes over a colon, and would take "Bid 12: sub in sz98" for twelve of them.
  if (!isTitle(world, labelOf(terms)) && dialect.readOrder(typed).is === 'order') return undefined;
  const bid = new Bid(now);
  const items = itemsOf(world, terms, dialect.seat).map((item) => item.map((term) => withinReach(bid, term)));
  const vague = items.flat().find(({ places, power }) => places.length > 1 && !power);
  const orders = items.map((item) => unitBid(world, item) ?? moneyBid(words, item));
  if (orders.length === 0 || !orders.every((order) => order !== undefined)) return undefined;
  if (vague && orders.some((order) => 'place' in order && vague.places.includes(order.place))) {
    return ambiguous(phrase('orders.ambiguous', { word: vague.typed, meanings: vague.places.map(placeName) }));
  }
  return { is: 'orders', orders };
}

/** "Allied bid: 12 IPC" only repeats the figure. */
function isTitle(world: World, terms: readonly Term[]): boolean {
  const isTotal = (term: Term): boolean => term.number === world.options.bid;
  return terms.some(isVerb) && terms.some(isTotal) && terms.every((term) => isTotal(term) || isFiller(term));
}

function isVerb(term: Term): boolean {
  return term.verb === 'bid';
}

const OTHER_FILLERS = /^(?:add|put|extra|allie[ds]|axis|ставлю|добавить|добавляю|추가)$/;

function isFiller(term: Term): boolean {
  if (term.unit || isName(term) || term.number !== undefined) return false;
  const isPlacing = isVerb(term) || term.deed === 'place' || OTHER_FILLERS.test(term.words[0]?.key ?? '');
  return isPlacing || has(term, 'in', 'to', 'for', 'times', 'money', 'the', 'blank');
}

function isName({ places, power }: Term): boolean {
  return places.length > 0 || power !== undefined;
}

/** What stands before a colon. */
function labelOf(terms: readonly Term[]): Term[] {
  const colon = terms.findIndex(({ mark }) => mark === 'colon');
  return terms.slice(0, Math.max(0, colon));
}

/** Cuts a list at its commas. A label, as in "Russia: …", goes with every item. */
function itemsOf(world: World, terms: readonly Term[], seat: string): Item[] {
  const label = labelOf(terms);
  // In "UK bid (12): …" the name is the writer's, and the number is the whole bid.
  const isHeading = (term: Term): boolean => term.power === seat || term.number === world.options.bid;
  const shared = label.some(isVerb) ? label.filter((term) => !isHeading(term)) : label;
  const items: Term[][] = [[]];
  for (const term of terms.slice(label.length)) {
    if (has(term, 'and') || term.mark === 'and') items.push([]);
    if (!has(term, 'and')) items.at(-1)?.push(term);
  }
  return items.filter((item) => item.length > 0).map((item) => [...shared, ...item]);
}

/** A short name means a space where the side has units, if it fits any. */
function withinReach(bid: Bid, term: Term): Term {
  const places = term.places.filter((id) => bid.powersIn(id).length > 0);
  return places.length > 0 ? { ...term, places } : term;
}

function unitBid(world: World, item: Item): BidOrder | undefined {
  const [unit, ...others] = item.filter((term) => term.unit !== undefined);
  if (!unit || others.length > 0) return undefined;
  const good = unit.unit as Good;
  const terms = withZone(world, item, unit).filter((term, at, all) => !isPrice(term, at, all, world.cost(good)));
  const [count, ...more] = terms.filter(({ number }) => number !== undefined);
  const isKnown = (term: Term): boolean => term === unit || term === count || isName(term) || isFiller(term);
  const site = siteOf(terms, unit);
  if (!site || more.length > 0 || !terms.every(isKnown)) return undefined;
  const number = count?.number ?? 1;
  return Number.isInteger(number) && number > 0 ? { verb: 'bid', goods: forceOf(good, number), ...site } : undefined;
}

/** "(6)", "for 6", "= 6", "6 IPC" */
function isPrice(term: Term, at: number, terms: Item, cost: number): boolean {
  return term.number === cost && (has(terms[at - 1], 'for') || term.mark === 'equals' || has(terms[at + 1], 'money'));
}

/** In "sub 98" and "98: sub" the number is the zone's. */
function withZone(world: World, item: Item, unit: Term): Item {
  if (isLand(unit.unit as Good) || item.some(({ places, power }) => places.length > 0 && !power)) return item;
  const isCount = (at: number): boolean => (item[at + 1] === unit && !unit.mark) || has(item[at - 1], 'times');
  const zone = item.findLast(
    (term, at) =>
      world.has(`sz${term.number}`) &&
      !isCount(at) &&
      !isPrice(term, at, item, world.cost(unit.unit as Good)) &&
      (term.number !== 1 || !item.some(isName)),
  );
  return item.map((term) => (term === zone ? { ...term, number: undefined, places: [`sz${term.number}`] } : term));
}

/** "France" and "UK" are each a place and a power. */
function siteOf(terms: Item, unit: Term): { place: string; power?: string } | undefined {
  const names = terms.filter(isName);
  const before = (term: Term): Term | undefined => terms[terms.indexOf(term) - 1];
  const isPlace = (term: Term): boolean => !term.power || has(before(term), 'in', 'to') || term.particle === 'to';
  const isPower = (term: Term): boolean =>
    term.places.length === 0 || has(before(term), 'for') || (before(unit) === term && names.length > 1);
  const [site, ...rivals] = names.some(isPlace) ? names.filter(isPlace) : names.filter((term) => !isPower(term));
  const [owner, ...strangers] = names.filter((term) => term !== site);
  const [place] = site?.places ?? [];
  if (place === undefined || rivals.length + strangers.length > 0) return undefined;
  return { place, power: owner?.power };
}

function moneyBid({ treasuries }: Words, item: Item): BidOrder | undefined {
  const [sum, ...more] = item.filter(({ number }) => number !== undefined);
  const money = sum?.number ?? 0;
  if (!Number.isInteger(money) || money < 1 || more.length > 0 || !item.some((term) => has(term, 'money')))
    return undefined;
  const name = item.filter((term) => term !== sum && !isFiller(term)).flatMap(({ words }) => words);
  if (name.length === 0) return item.some(isVerb) ? { verb: 'bid', money, treasury: undefined } : undefined;
  const match = treasuries.match(name);
  return match?.length === name.length ? { verb: 'bid', money, treasury: match.meanings[0] } : undefined;
}
