/** Units as players list them: "inf x5", 보병 4기와 전차 3대, "everything except the tanks". */

import { phrase, refuse, type Word } from '../../../kit/index.ts';
import { isPlural } from '../orders/slang.ts';
import { checkRunOn, type ShipState } from '../orders/units.ts';
import type { Dialect, Element } from './dialect.ts';
import { isPriceOf, isPriceOfOne } from './prices.ts';
import { has, isPlace, type Term } from './words.ts';

export interface Wanted {
  readonly typed: string;
  /** Or else a group, as "the fleet" is. */
  readonly unit?: string;
  readonly group?: Element;
  readonly state?: ShipState;
  /** "The infantry" is `unsaid`, and a plural with no count is `all`. */
  readonly count: number | 'all' | 'unsaid';
  readonly isCounted: boolean;
}

export interface Troops {
  /** Empty for "everything". */
  readonly wanted: readonly Wanted[];
  readonly but: readonly Wanted[];
  /** "The rest". */
  readonly isRest: boolean;
}

const ELEMENTS = ['land', 'air', 'sea'] as const;
const MASS_NOUN = /^(?:inf|arty?|mech?|arm|armou?r)$/i;

export function isOfTroops(term: Term | undefined): boolean {
  if (!term || isPlace(term)) return false;
  return (
    [term.number, term.unit, term.state].some((each) => each !== undefined) ||
    has(term, 'all', 'rest', 'but', 'aside', 'times', 'the', ...ELEMENTS)
  );
}

/** With `isPriced`, a unit's price may follow it. */
export function readTroops(terms: readonly Term[], dialect: Dialect, isPriced = false): Troops {
  const at = terms.findIndex((term) => has(term, 'but', 'aside'));
  const [before, after] = at < 0 ? [terms, []] : [terms.slice(0, at), terms.slice(at + 1)];
  const [going, staying] = has(terms[at], 'aside') ? [after, before] : [before, after];
  const read = (list: readonly Term[]): Wanted[] => itemsOf(list).flatMap((item) => readItem(item, dialect, isPriced));
  const wanted = withDoubtfulOnesUnsaid(read(going));
  // "All inf but 1"
  const isBareCount = staying.length === 1 && staying[0]?.number !== undefined && wanted.length === 1;
  const but = read(isBareCount ? [...staying, ...going.filter(({ unit }) => unit)] : staying);
  const saysAll = going.some((term) => has(term, 'all', 'rest'));
  const isSoundException = but.length > 0 && wanted.every(({ count }) => count === 'all');
  if ((wanted.length === 0 && !saysAll) || (at >= 0 && !isSoundException)) unclear();
  const isAllOfKind = (each: Wanted): Wanted => (each.isCounted ? each : { ...each, count: 'all' });
  return { wanted, but: but.map(isAllOfKind), isRest: going.some((term) => has(term, 'rest')) };
}

/** Beside a count, "inf" is one. Alone, or as in "all tanks and inf", it may be all of them. */
function withDoubtfulOnesUnsaid(wanted: readonly Wanted[]): Wanted[] {
  const sharesAll = wanted.some(({ count }) => count === 'all');
  const isDoubtful = ({ count, isCounted, typed }: Wanted): boolean =>
    count === 1 && !isCounted && (sharesAll || (wanted.length === 1 && MASS_NOUN.test(typed)));
  return wanted.map((each) => (isDoubtful(each) ? { ...each, count: 'unsaid' } : each));
}

export function unclear(): never {
  return refuse('axis-allies.unclear', {});
}

/** Cut at each comma, "and" and "with". */
function itemsOf(terms: readonly Term[]): Term[][] {
  const items: Term[][] = [[]];
  for (const [at, term] of terms.entries()) {
    const isJoint = has(term, 'and', 'with');
    if (isJoint || term.mark === 'and' || terms[at - 1]?.particle === 'and') items.push([]);
    if (!isJoint) items.at(-1)?.push(term);
  }
  const full = items.filter((item) => item.some((term) => !has(term, 'the')));
  const isEverything = (item: readonly Term[]): boolean => item.every((term) => has(term, 'all', 'rest', 'the'));
  if (full.length > 1 && full.some(isEverything)) unclear();
  return full.filter((item) => !isEverything(item));
}

interface Entry {
  readonly name: Term;
  readonly state?: ShipState;
  readonly count?: number | 'all';
}

/** Within an item the counts all stand before their units, or all after. */
function readItem(item: readonly Term[], dialect: Dialect, isPriced: boolean): Wanted[] {
  const queue = item.filter((term) => !has(term, 'times', 'the'));
  const isCountFirst = isCount(queue[0]);
  const entries: Entry[] = [];
  while (queue.length > 0) {
    const [previous, entry] = [entries.at(-1), takeEntry(queue, isCountFirst, dialect)];
    const runsOn = previous && (isCountFirst ? entry : previous).count === undefined;
    if (runsOn)
      checkRunOn(previous.name.words.at(-1), entry.name.words[0], isCountFirst && dialect.words.mayOmitCommas);
    // In "inf 3 art" the number could be either's.
    if (previous && !isCountFirst && entry.count === undefined) unclear();
    if (isPriced && queue.length === 1 && isPriceOf(queue[0], entry.name, Number(entry.count ?? 1), dialect))
      queue.pop();
    entries.push(entry);
  }
  return entries.map(({ name, state, count }) => {
    const { typed, unit } = name;
    return {
      typed,
      unit,
      group: groupOf(name),
      state,
      count: count ?? impliedCount(name, item),
      isCounted: count !== undefined,
    };
  });
}

function takeEntry(queue: Term[], isCountFirst: boolean, dialect: Dialect): Entry {
  const lead = isCountFirst ? takeCount(queue) : undefined;
  const state = queue[0]?.state && queue.shift()?.state;
  const name = queue.shift();
  if (!name || !(name.unit ?? groupOf(name))) return lacksUnit(lead, name);
  // In "2: tank to France" the number may be the line's.
  if (lead !== undefined && name.mark === 'colon') refuse('axis-allies.how-many', { word: name.typed });
  const count = isCountFirst || isPriceOfOne(queue[0], name, dialect) ? lead : takeCount(queue);
  const [only, ...others] = dialect.kinds[groupOf(name) ?? 'land'];
  if (!name.unit && typeof count === 'number' && others.length === 0)
    return { name: { ...name, unit: only }, state, count };
  if (!name.unit && typeof count === 'number')
    refuse('orders.unknown', { word: name.typed, wanted: phrase('orders.a-unit') });
  return { name, state, count };
}

function groupOf(name: Term): Element | undefined {
  return name.unit ? undefined : ELEMENTS.find((each) => has(name, each));
}

function isCount(term: Term | undefined): boolean {
  return term?.number !== undefined || has(term, 'all', 'rest');
}

/** "All 4 inf" are four. */
function takeCount(queue: Term[]): number | 'all' | undefined {
  let count: number | 'all' | undefined;
  while (isCount(queue[0]) && typeof count !== 'number') count = queue.shift()?.number ?? 'all';
  return count;
}

function lacksUnit(count: number | 'all' | undefined, found: Term | undefined): never {
  const number = found?.number ?? count;
  return typeof number === 'number' ? refuse('axis-allies.count-without-unit', { count: number }) : unclear();
}

/** "Infantry", and any Russian or Korean name, may be one or many. */
function impliedCount({ unit, words }: Term, item: readonly Term[]): Wanted['count'] {
  const word = words.at(-1) as Word;
  if (!unit || isPlural(word)) return 'all';
  return /ry$|[^a-z]/.test(word.key) || item.some((term) => has(term, 'the')) ? 'unsaid' : 1;
}
