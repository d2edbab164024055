/** Reading the parts that more than one verb has: units, places, cards and numbers. */

import { phrase, refuse } from '../../../kit/index.ts';
import type { UnitRef, Units } from '../rules/order.ts';
import { SIDES } from '../world/pieces.ts';
import { type Cursor, SMALL, type SmallWord } from './vocabulary.ts';

/** More units than any order can use. */
const LONGEST_LIST = 40;

export function accepts(line: Cursor, word: SmallWord): boolean {
  return line.acceptKeyword(SMALL, word);
}

/** Passes over commas, and says whether words follow them. */
export function hasMore(line: Cursor): boolean {
  while (line.acceptWord(',')) {}
  return !line.done;
}

export function readList<T>(line: Cursor, readItem: (line: Cursor) => T): T[] {
  const items = [readItem(line)];
  while (accepts(line, 'and')) {
    accepts(line, 'and');
    if (line.done || line.peek(SMALL)) break;
    items.push(readItem(line));
  }
  return items;
}

export function readPlace(line: Cursor, places = line.vocabulary.places): string {
  return line.expect(places, phrase('orders.a-place'));
}

/** A place after its keyword, or one whose Korean particle says the same. */
export function readPlaceAfter(line: Cursor, word: 'from' | 'at', places = line.vocabulary.places): string | undefined {
  const role = line.peek(places)?.role;
  const isMarked = role === 'from' || (word === 'at' && role === 'in');
  return isMarked || accepts(line, word) ? readPlace(line, places) : undefined;
}

/** `from A`, or a bare `A` before an arrow. */
export function readOrigin(line: Cursor, places = line.vocabulary.places): string | undefined {
  const marked = readPlaceAfter(line, 'from', places);
  if (marked !== undefined) return marked;
  const bare = line.peek(places);
  const isFollowed = bare?.role === 'none' && line.at + bare.length < line.words.length;
  return isFollowed ? line.accept(places) : undefined;
}

/** The keyword may be left out, since only a place can come next. */
export function readGoal(line: Cursor, places = line.vocabulary.places): string {
  if (!accepts(line, 'to')) accepts(line, 'at');
  return readPlace(line, places);
}

/** `to A to B`, to the end of the line. */
export function readPath(line: Cursor): string[] {
  const path: string[] = [];
  while (hasMore(line)) path.push(readGoal(line));
  return path;
}

export function isAtUnits(line: Cursor): boolean {
  const { places, units } = line.vocabulary;
  // The longer name wins: the beach `mef1` begins like the army `mef`.
  const isAtPlace = (line.peek(places)?.length ?? 0) > (line.peek(units)?.length ?? 0);
  return !line.done && !line.peek(SMALL) && !isAtPlace;
}

/** A list of groups of units, which is refused as soon as it grows too long. */
function readUnitGroups(line: Cursor, readGroup: (line: Cursor) => Units): Units {
  const units: UnitRef[] = [];
  readList(line, () => {
    if (units.push(...readGroup(line)) > LONGEST_LIST) refuse('paths-of-glory.too-many-units', { limit: LONGEST_LIST });
  });
  return units;
}

/** `ge1`, `2 gec`, `2 (gec)` or `(2 gec)`. */
function readSomeOfAKind(line: Cursor): Units {
  const outside = readUnitCount(line);
  const reduced = line.acceptWord('(');
  const count = outside ?? readUnitCount(line) ?? 1;
  const unit = line.expect(line.vocabulary.units, phrase('orders.a-unit'));
  if (reduced && !line.acceptWord(')')) line.refuseNext(phrase('paths-of-glory.a-bracket'));
  return Array.from({ length: Math.min(count, LONGEST_LIST + 1) }, () => ({ unit, reduced }));
}

function readUnitCount(line: Cursor): number | undefined {
  // A Russian army's name starts with its number.
  const count = line.peek(line.vocabulary.units) ? undefined : line.acceptCount();
  if (count !== undefined) line.acceptWord('x', 'х', '*');
  return count;
}

export function readUnits(line: Cursor): Units {
  return readUnitGroups(line, readSomeOfAKind);
}

/** UNITS, where `from PLACE` locates the corps before it. */
export function readLocatedUnits(line: Cursor, word: 'from' | 'at' = 'from', places = line.vocabulary.places): Units {
  const readWhere = (): string | undefined =>
    readPlaceAfter(line, word, places) ?? readPlaceAfter(line, 'from', places);
  return readUnitGroups(line, () => startingAt(readUnits(line), readWhere()));
}

/** Locates those of the units that have no place of their own. */
export function startingAt(units: Units, from: string | undefined): Units {
  return units.map((unit) => (from === undefined ? unit : { from, ...unit }));
}

/** `UNITS from PLACE to PLACE`, where a place may be a box. */
export function readTransfer(line: Cursor): { units: Units; to: string } {
  const { anywhere } = line.vocabulary;
  const units = startingAt(readLocatedUnits(line, 'from', anywhere), readOrigin(line, anywhere));
  return { units, to: readGoal(line, anywhere) };
}

/** `cp12`, `12` or a title. */
export function readCard(line: Cursor): string {
  const { world, cardIds, titles, side } = line.vocabulary;
  const card = line.accept(cardIds) ?? line.accept(titles[side]);
  if (card !== undefined) return card;
  const prefix = SIDES.find((key) => line.acceptWord(key)) ?? side;
  const number =
    line.acceptCount() ??
    line.refuseNext(phrase('paths-of-glory.a-card'), titles[side].nearest(line.words, line.at)?.spelling);
  const id = `${prefix}${String(number).padStart(2, '0')}`;
  return world.has('card', id) ? id : refuse('paths-of-glory.no-such-card', { id });
}

/** Any dash before a number is its minus, however it is spaced: `vp-1`, `vp - 1`, `vp –1`. */
export function readSignedNumber(line: Cursor): number {
  const before = line.vocabulary.text.slice(0, line.next?.start).trimEnd();
  const number = line.acceptNumber() ?? line.refuseNext(phrase('orders.a-number'));
  return /[\p{Pd}−]$/u.test(before.slice(-1)) && number > 0 ? -number : number;
}

export function readWholeNumber(line: Cursor): number {
  const number = readSignedNumber(line);
  return Number.isInteger(number) ? number : refuse('paths-of-glory.not-whole', { number });
}
