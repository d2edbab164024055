/** Reading the parts that more than one verb has: units, places and numbers. */

import { attempt, isNumber, Lexicon, NUMBER_WORDS, phrase, refuse, wordList } from '../../../kit/index.ts';
import type { UnitRef, Units } from '../rules/order.ts';
import { acceptHome, acceptStack } from './stacks.ts';
import { acceptArmies, acceptUnit, lengthOfUnit } from './unit-names.ts';
import { type Cursor, SMALL, type SmallWord } from './vocabulary.ts';

/** More units than any order can use. */
const LONGEST_LIST = 40;

const STEPS = Lexicon.ofKeywords({
  reduced: wordList(
    '( r ), ( reduced ), at reduced strength, reduced strength, at half strength, on its reduced side, flipped, ослабленный, 감소, 약화된',
  ),
  full: wordList(
    '( full ), at full strength, full strength, to full strength, back up to full strength, back up to full, up to full strength, up to full, back to full strength, back to full, to full, at full, полный, до полной силы, 완편',
  ),
});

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
  if (!line.peek(places)) line.acceptWord('the');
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

/** `to A to B`, or `to B via A`, to the end of the line. */
export function readPath(line: Cursor): string[] {
  const path: string[] = [];
  const isVia = (): boolean => line.peek(SMALL)?.meanings.includes('via') === true;
  while (hasMore(line) && !isVia()) path.push(readGoal(line));
  if (!accepts(line, 'via')) return path;
  const way = readList(line, readPlace);
  return hasMore(line) ? [...path, ...way, readGoal(line)] : [...path.slice(0, -1), ...way, ...path.slice(-1)];
}

export function isAtUnits(line: Cursor): boolean {
  const { places } = line.vocabulary;
  // The longer name wins: the beach `mef1` begins like the army `mef`.
  const isAtPlace = (line.peek(places)?.length ?? 0) > lengthOfUnit(line);
  return !line.done && !line.peek(SMALL) && !isAtPlace;
}

/** Unlike `isAtUnits`, it leaves a misspelt word to be taken for a place. */
export function startsUnits(line: Cursor): boolean {
  const start = line.at;
  const placeLength = line.peek(line.vocabulary.places)?.length ?? 0;
  const isUnit = attempt(() => readSomeOfAKind(line)).ok && line.at > start + placeLength;
  line.at = start;
  return isUnit;
}

/** A list of groups of units, which is refused as soon as it grows too long. */
function readUnitGroups(line: Cursor, readGroup: (line: Cursor) => Units): Units {
  const units: UnitRef[] = [];
  const readOne = (): void => {
    if (units.push(...readGroup(line)) > LONGEST_LIST) refuse('paths-of-glory.too-many-units', { limit: LONGEST_LIST });
  };
  // "GE1 GE2", "GE1 + GE2" and ge1와 ge2 have no word between them.
  do readList(line, readOne);
  while (lengthOfUnit(line) > (line.peek(line.vocabulary.anywhere)?.length ?? 0));
  return units;
}

/** `ge1`, `2 gec`, `2 (gec)`, `(2 gec)`, or "two reduced German corps". */
function readSomeOfAKind(line: Cursor): Units {
  const stack = acceptArmies(line) ?? (lengthOfUnit(line) === 0 ? acceptStack(line) : undefined);
  if (stack) return stack;
  const from = acceptHome(line);
  if (lengthOfUnit(line) === 0) line.acceptWord('the', 'a', 'an', 'my');
  const outside = readUnitCount(line);
  const isBracketed = line.acceptWord('(');
  const count = outside ?? readUnitCount(line) ?? 1;
  const before = line.accept(STEPS);
  const unit = acceptUnit(line) ?? line.expect(line.vocabulary.units, phrase('orders.a-unit'));
  if (isBracketed && !line.acceptWord(')')) line.refuseNext(phrase('paths-of-glory.a-bracket'));
  const reduced = isBracketed || (before ?? line.accept(STEPS)) === 'reduced';
  return Array.from({ length: Math.min(acceptKoreanCount(line) ?? count, LONGEST_LIST + 1) }, () => ({
    unit,
    reduced,
    ...(from && { from }),
  }));
}

/** gec 2개를 */
function acceptKoreanCount(line: Cursor): number | undefined {
  if (!isNumber(line.next) || !line.words[line.at + 1]?.key.startsWith('개')) return undefined;
  const count = line.acceptCount();
  line.at += 1;
  return count;
}

function readUnitCount(line: Cursor): number | undefined {
  // An army's name may start with its number.
  const count = lengthOfUnit(line) > 0 ? undefined : (line.acceptCount() ?? line.accept(NUMBER_WORDS));
  if (count !== undefined && line.acceptWord('of')) line.acceptWord('the', 'my');
  else if (count !== undefined) line.acceptWord('x', 'х', '*');
  return count;
}

/** "…in Essen, at reduced strength": it holds for all of a line's units. */
export function withClosingStep(line: Cursor, units: Units): Units {
  const step = hasMore(line) ? line.accept(STEPS) : undefined;
  return step ? units.map((unit) => ({ ...unit, reduced: step === 'reduced' })) : units;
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
