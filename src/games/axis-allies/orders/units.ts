/** Lists of units in an order: reading them. */

import { ARROW, type Force, forceOf, isNumber, Lexicon, phrase, refuse, sumOf, type Word } from '../../../kit/index.ts';
import { acceptLink, acceptSeparator, type Cursor, nextLinks } from './links.ts';
import { isPlural } from './slang.ts';

export const SUBMERGING_WORDS = {
  always: ['всегда', '항상'],
  never: ['никогда', '안함', '안 함'],
  alone: ['одни', '단독'],
  ask: ['спросить', '질문', 'спрашивать'],
} as const;
export type Submerging = keyof typeof SUBMERGING_WORDS;

export const SUBMERGINGS = Lexicon.ofKeywords(SUBMERGING_WORDS);

export function readSubmerging(line: Cursor): Submerging {
  return line.expect(SUBMERGINGS, phrase('axis-allies.a-submerging'));
}

export const SHIP_STATE_WORDS = {
  damaged: ['повреждённый', '반파'],
  empty: ['пустой', '공선'],
  loaded: ['гружёный', '적재'],
} as const;
export type ShipState = keyof typeof SHIP_STATE_WORDS;

export interface UnitKind<Unit extends string = string> {
  readonly unit: Unit;
  readonly state?: ShipState;
}

/** One item of a list: "3 inf", "all art", "1 damaged bb". */
export interface UnitRequest<Unit extends string = string> extends UnitKind<Unit> {
  readonly count: number | 'all';
}

/** A list of units, or all that are free to obey. */
export type Selection<Unit extends string = string> = 'all' | readonly UnitRequest<Unit>[];

export const SHIP_STATES = Lexicon.ofKeywords(SHIP_STATE_WORDS);

export function readSelection<Unit extends string>(line: Cursor<Unit>): Selection<Unit> {
  const start = line.at;
  if (acceptLink(line, 'all') && !startsUnit(line)) {
    line.acceptWord('units', 'войска');
    return 'all';
  }
  line.at = start;
  return readUnitList(line);
}

export function readUnitList<Unit extends string>(line: Cursor<Unit>): UnitRequest<Unit>[] {
  const requests = [readUnitRequest(line)];
  for (;;) {
    const isSeparated = acceptSeparator(line);
    const goesOn = startsRequest(line) || (isSeparated && !endsList(line));
    if (!goesOn) return requests;
    if (!isSeparated && startsUnit(line)) checkRunOn(line.words[line.at - 1], line.next, line.vocabulary.mayOmitCommas);
    requests.push(readUnitRequest(line));
  }
}

/** A word this short is a code, and no part of a longer name. */
const LONGEST_CODE = 3;

/** "Fighter bomber" may be one unit's name, so it is never taken for two. */
export function checkRunOn(first: Word | undefined, second: Word | undefined, mayOmitCommas = false): void {
  const hasCode = [first, second].some((word) => word && word.key.length <= LONGEST_CODE);
  if (!mayOmitCommas || !hasCode)
    refuse('axis-allies.two-names', { first: first?.typed ?? '', second: second?.typed ?? '' });
}

/** "[but UNITS]". With no count, "but inf" would be all of them, so the documented language gives one. */
export function readExceptions<Unit extends string>(
  line: Cursor,
  readUnits: () => Selection<Unit>,
): readonly UnitRequest<Unit>[] | undefined {
  if (!acceptLink(line, 'but')) return undefined;
  const units = startsUnit(line) ? 'all' : readUnits();
  return units === 'all' ? line.refuseNext(phrase('orders.a-number')) : units;
}

/** The force that a list makes, in a line where "all" and "loaded" mean nothing. */
export function plainCounts<Unit extends string>(requests: readonly UnitRequest<Unit>[]): Force<Unit> {
  const forces = requests.map(({ unit, count, state }) =>
    count === 'all' || state ? refuse('axis-allies.plain-counts-only', {}) : forceOf(unit, count),
  );
  return sumOf(forces);
}

/** Kinds of unit with no counts, each once: "art, inf". */
export function readUnitTypes<Unit extends string>(line: Cursor<Unit>): Unit[] {
  return readKinds(line, () => line.expect(line.vocabulary.units, phrase('orders.a-unit')));
}

/** The same, for a game that has its own way to read one kind. */
export function readKinds<Kind>(line: Cursor, readKind: () => Kind): Kind[] {
  const types = new Set<Kind>();
  do {
    if (isNumber(line.next)) refuse('axis-allies.types-only', {});
    types.add(readKind());
    acceptSeparator(line);
    line.acceptWord(ARROW, 'then', 'затем');
  } while (!endsList(line));
  return [...types];
}

/** Whether a count, a unit or "all" comes next. The number in "110 해역" is no count. */
export function startsRequest(line: Cursor): boolean {
  const isCount = isNumber(line.next) && (line.peek(line.vocabulary.places)?.length ?? 0) <= 1;
  return isCount || startsUnit(line) || nextLinks(line).includes('all');
}

function readUnitRequest<Unit extends string>(line: Cursor<Unit>): UnitRequest<Unit> {
  const start = line.at;
  const count = acceptLink(line, 'all') ? 'all' : readCount(line);
  const isCounted = line.at > start;
  const state = line.accept(SHIP_STATES);
  const unit = line.expect(line.vocabulary.units, phrase('orders.a-unit'));
  const name = line.words[line.at - 1] as Word;
  if (!isCounted && isPlural(name)) refuse('axis-allies.how-many', { word: name.typed });
  return state ? { unit, count, state } : { unit, count };
}

function readCount(line: Cursor): number {
  const count = line.acceptCount();
  if (count === undefined) {
    skipArticle(line);
    return 1;
  }
  if (line.next?.key === ',' || endsList(line)) refuse('axis-allies.count-without-unit', { count });
  line.acceptWord('x', 'х', '*');
  return count;
}

/** "a tank" is one tank, although `a` alone is short for artillery. */
function skipArticle(line: Cursor): void {
  const start = line.at;
  const isArticle = line.acceptWord('a', 'an') && startsUnit(line) && line.next?.key.length !== 1;
  if (!isArticle) line.at = start;
}

function startsUnit(line: Cursor): boolean {
  return line.peek(line.vocabulary.units) !== undefined || line.peek(SHIP_STATES) !== undefined;
}

function endsList(line: Cursor): boolean {
  return line.done || nextLinks(line).length > 0 || line.peek(line.vocabulary.places) !== undefined;
}
