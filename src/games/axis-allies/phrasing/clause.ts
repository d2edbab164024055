/** Finds a line's deed, its troops and its places, in whatever order they come. */

import { distinct, phrase, refuse } from '../../../kit/index.ts';
import type { Deed } from './deeds.ts';
import type { Dialect } from './dialect.ts';
import { checkObjects, checkSmallWords } from './misgivings.ts';
import { withoutPrices } from './prices.ts';
import { AIMED, isPostposition, isTroops, markVia, type Part, spotAt } from './spots.ts';
import { isUnknown } from './terms.ts';
import { tidied, withPlaceBeforeAll } from './tidying.ts';
import { isOfTroops, readTroops, type Troops, unclear } from './troops.ts';
import { has, isPlace, keyOf, type Term } from './words.ts';
import { withBareZones } from './zones.ts';

export interface Clause {
  readonly deed?: Deed;
  readonly parts: readonly Part[];
  /** What a raid is to hit. */
  readonly facility?: string;
  readonly isEach: boolean;
  readonly isAfloat: boolean;
}

const SEABORNE: readonly Deed[] = ['load', 'unload', 'ship', 'land'];

export function clauseOf(line: readonly Term[], dialect: Dialect): Clause {
  const stranger = line.find(isUnknown);
  if (stranger) refuseWord(stranger, line, dialect);
  checkSmallWords(line, dialect);
  const whole = tidied(line, dialect.seat);
  const deed = deedOf(whole);
  const said = deed === 'buy' ? withoutPrices(whole, dialect) : whole;
  const [aim, ...otherAims] = deed === 'raid' ? said.filter(({ facility }) => facility) : [];
  if (otherAims.length > 0) unclear();
  const body = said.filter((term) => term !== aim && !has(term, 'each', 'afloat'));
  const terms = withPlaceBeforeAll(withBareZones(body, dialect, deed !== 'buy'));
  if (deed) checkObjects(terms, deed);
  const parts = partsOf(terms, deed, dialect);
  const isEach = said.some((term) => has(term, 'each'));
  if (isEach) for (const troops of parts.filter(isTroops)) checkEachCounted(troops);
  return { deed, parts, facility: aim?.facility, isEach, isAfloat: said.some(saysBySea) };
}

function saysBySea(term: Term): boolean {
  return has(term, 'afloat') || /^sail/.test(keyOf(term));
}

/** In "2 each of inf and art", the artillery is not one. */
function checkEachCounted({ wanted }: Troops): void {
  const uncounted = wanted.find(({ isCounted }) => !isCounted);
  if (uncounted && wanted.some(({ isCounted }) => isCounted)) refuse('axis-allies.how-many', { word: uncounted.typed });
}

function refuseWord(term: Term, line: readonly Term[], { words: { units, places } }: Dialect): never {
  const at = line.indexOf(term);
  const words = line.slice(at).flatMap((each) => each.words);
  const isUnit = line[at - 1]?.number !== undefined || line[at - 1]?.unit !== undefined;
  const near = isUnit
    ? (units.nearest(words) ?? places.nearest(words))
    : (places.nearest(words) ?? units.nearest(words));
  const wanted = phrase('axis-allies.a-unit-or-place');
  return refuse('orders.unknown', { word: term.typed, wanted, suggestion: near?.spelling });
}

/** "Move" yields to any other way of going, and loading with landing is shipping. */
function deedOf(terms: readonly Term[]): Deed | undefined {
  const deeds = distinct(terms.flatMap(({ deed }) => deed ?? []));
  if (deeds.length <= 1) return deeds[0];
  if (deeds.every((deed) => deed === 'stay' || deed === 'keep')) return 'stay';
  if (beginsSecondOrder(terms)) unclear();
  const ways = deeds.filter((deed) => deed !== 'move');
  // A transport that sails and unloads in one line is two orders.
  const sails = ways.length < deeds.length && terms.some(({ unit }) => unit === 'transport');
  if (sails && !ways.includes('load') && ways.some((deed) => deed === 'unload' || deed === 'land')) unclear();
  const [way, ...others] = ways;
  if (ways.every((deed) => SEABORNE.includes(deed))) return others.length === 0 && way !== 'load' ? way : 'ship';
  if (others.length === 0 && AIMED.includes(way)) return way;
  return ways.every((deed) => deed === 'attack' || deed === 'raid') ? 'raid' : unclear();
}

/** In "attack Serbia with … and move 2 inf to Galicia", the attack is not on Galicia too. */
function beginsSecondOrder(terms: readonly Term[]): boolean {
  const first = terms.findIndex(({ deed }) => deed);
  const isAimed = terms.some(({ deed }) => AIMED.includes(deed));
  const hasOwnTroops = (at: number): boolean => terms.slice(0, at).some(isOfTroops) && terms.slice(at).some(isOfTroops);
  return isAimed && terms.some(({ deed }, at) => deed && at > first && hasOwnTroops(at));
}

function partsOf(terms: readonly Term[], deed: Deed | undefined, dialect: Dialect): Part[] {
  const parts: Part[] = [];
  let afterTroops = 0;
  for (let at = 0; at < terms.length; at += 1) {
    const term = terms[at] as Term;
    if (isPlace(term)) parts.push(spotAt(terms, at, parts, deed, dialect.seat));
    else if (isOfTroops(term)) {
      const run = runAt(terms, at);
      if (!joinsEarlier(parts, run, terms[at - 1], dialect, deed)) {
        if (parts.some(isTroops) && !terms.slice(afterTroops, at + 1).some(isJoint)) unclear();
        parts.push(readTroops(run, dialect, deed === 'buy'));
      }
      at += run.length - 1;
      afterTroops = at + 1;
    } else if (has(term, 'via') && isPostposition(terms, at)) markVia(parts);
    else if (!isConnective(term, at === terms.length - 1)) unclear();
  }
  return parts;
}

/** A line that ends on "from" has lost its tail. */
function isConnective(term: Term, isLast: boolean): boolean {
  return has(term, 'from', 'to', 'via')
    ? !isLast
    : term.deed !== undefined || has(term, 'in', 'with', 'and', 'standing');
}

function runAt(terms: readonly Term[], start: number): Term[] {
  const end = terms.findIndex(
    (term, at) => at > start && !isOfTroops(term) && !(has(term, 'and', 'with') && !isPlace(term)),
  );
  const run = terms.slice(start, end < 0 ? undefined : end);
  return run.slice(0, run.findLastIndex(isOfTroops) + 1);
}

/** Two lists of troops need one between them, or else two lines could be joined into a third meaning. */
function isJoint(term: Term): boolean {
  return has(term, 'and') || term.mark === 'and' || term.particle === 'and' || /고$/.test(term.typed);
}

/** A late "except…", or the transport that troops go by, belongs to the troops before it. */
function joinsEarlier(
  parts: Part[],
  run: readonly Term[],
  before: Term | undefined,
  dialect: Dialect,
  deed: Deed | undefined,
): boolean {
  const at = parts.findLastIndex(isTroops);
  const earlier = parts[at];
  if (!isTroops(earlier)) return false;
  if (has(run[0], 'but')) {
    const { but } = readTroops([{ ...(run[0] as Term), keys: ['all'] }, ...run], dialect);
    if (parts.filter(isTroops).length > 1 || earlier.wanted.some(({ count }) => count !== 'all')) unclear();
    parts[at] = { ...earlier, but: [...earlier.but, ...but] };
    return true;
  }
  const isLed = has(before, 'with', 'in', 'to', 'via', 'from') || [deed, before?.deed].some(isBoarding);
  const later = isLed ? readTroops(run, dialect) : undefined;
  if (!later || !areCargoAndTransport(earlier, later)) return false;
  parts[at] = { ...earlier, wanted: [...earlier.wanted, ...later.wanted] };
  return true;
}

function isBoarding(deed: Deed | undefined): boolean {
  return deed === 'load' || deed === 'unload';
}

/** In either order. */
function areCargoAndTransport(...both: readonly Troops[]): boolean {
  const transports = both.filter(({ wanted }) => wanted.every(({ unit }) => unit === 'transport'));
  return transports.length === 1 && both.every(({ wanted }) => wanted.length > 0);
}
