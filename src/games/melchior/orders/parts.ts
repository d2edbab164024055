/** What verbs ask of a line, and the parts that they take from it, in whatever order those came. */

import { distinct, idsOf, MAX_COUNT, phrase, refuse, sizeOf } from '../../../kit/index.ts';
import type { Formation } from '../rules/order.ts';
import { adjust, type Counts, HALF } from '../world/counts.ts';
import { type Cue, type Cursor, type Kind, meaningOf, type Term, type Token } from './vocabulary.ts';

interface Placed<T> {
  readonly role: Term['role'];
  readonly value: T;
}

const WANTED = {
  place: phrase('orders.a-place'),
  nation: phrase('orders.a-seat'),
  unit: phrase('melchior.some-units'),
  good: phrase('melchior.some-goods'),
  building: phrase('melchior.a-building'),
  tactic: phrase('melchior.a-tactic'),
  commander: phrase('melchior.a-commander'),
};
type Wanted = keyof typeof WANTED;
const AN_ARMY = phrase('melchior.an-army');

export function says(line: Cursor, ...cues: readonly Cue[]): boolean {
  return cues.some((cue) => line.vocabulary.cues.includes(cue));
}

function canBe(term: Term | undefined, kind: Kind): boolean {
  return meaningOf(term?.token, kind) !== undefined;
}

export function has(line: Cursor, kind: Kind): boolean {
  return line.left.some((term) => canBe(term, kind));
}

export function hasShips({ left, vocabulary: { world } }: Cursor): boolean {
  return left.flatMap(({ token }) => meaningOf(token, 'unit') ?? []).some((unit) => world.unit(unit).kind !== 'land');
}

function isFormation({ is }: Term): boolean {
  return is === 'army' || is === 'garrison';
}

export function hasFormation(line: Cursor): boolean {
  return line.left.some(isFormation);
}

function takeNames(line: Cursor, kind: Kind): Term[] {
  return line.takeAll((term) => term.is === 'name' && canBe(term, kind));
}

function idOf({ token, typed }: Term, kind: Kind): string {
  const meanings = distinct(idsOf(token.meanings.filter((meaning) => meaning.kind === kind)));
  if (meanings.length > 1) refuse('orders.ambiguous', { word: typed, meanings });
  return meanings[0] as string;
}

export function numberOf(token: Token): number {
  const number = Number(meaningOf(token, 'number'));
  return Math.abs(number) <= MAX_COUNT ? number : refuse('orders.too-large', { word: token.typed, limit: MAX_COUNT });
}

/** R3. */
function countGiven({ number, typed }: Term): number {
  if (!number) refuse('melchior.no-count', { word: typed });
  const count = numberOf(number);
  return count > 0 && count % HALF === 0 ? count : refuse('melchior.bad-count', { word: number.typed });
}

export function takeOptional(line: Cursor, kind: Wanted): string | undefined {
  const [first, second] = takeNames(line, kind);
  if (second) refuse('melchior.only-one', { word: second.typed, wanted: WANTED[kind] });
  if (first?.number && countGiven(first) !== 1) refuse('melchior.extra', { word: first.number.typed });
  return first && idOf(first, kind);
}

export function takeOne(line: Cursor, kind: Wanted): string {
  return takeOptional(line, kind) ?? line.lack(WANTED[kind]);
}

/** The first name that can only be of this kind, or else the first that can be. The others stay. */
export function takeFirst(line: Cursor, kind: Wanted): string {
  const sure = line.take((term) => canBe(term, kind) && term.token.meanings.length === 1);
  return idOf(sure ?? line.expect((term) => canBe(term, kind), WANTED[kind]), kind);
}

export function takeCounts(line: Cursor, kind: 'unit' | 'good'): Counts {
  const counts: Counts = {};
  for (const term of takeNames(line, kind)) adjust(counts, idOf(term, kind), countGiven(term));
  return sizeOf(counts) > 0 ? counts : line.lack(WANTED[kind]);
}

export function takePlaces(line: Cursor): string[] {
  return takeNames(line, 'place').map((term) => idOf(term, 'place'));
}

/** "to Normandy via Picardy": a place passed through goes before the destination that it follows. */
export function takeRoute(line: Cursor): { from?: string; route: string[] } {
  const places = takeNames(line, 'place').map((term) => ({ ...term, value: idOf(term, 'place') }));
  const start = places.find(({ role }) => role === 'from');
  const route: string[] = [];
  let goal: string | undefined;
  let isPassing = false;
  for (const { value, role, isNext } of places.filter((place) => place !== start)) {
    const fallsShort = goal !== undefined && !line.vocabulary.world.adjoins(route.at(-1) ?? goal, goal);
    isPassing = role === 'via' ? !isNext || isPassing : isPassing && role === 'none' && (!isNext || fallsShort);
    if (!isPassing && goal !== undefined) route.push(goal);
    if (isPassing) route.push(value);
    else goal = value;
  }
  return { from: start?.value, route: [...route, goal ?? line.lack(phrase('melchior.a-destination'))] };
}

function slotOf(line: Cursor, { number }: Term): number {
  const slot = number ? numberOf(number) : 0;
  return Number.isInteger(slot) && slot > 0 ? slot : line.lack(AN_ARMY);
}

export function takeArmies(line: Cursor): Placed<number>[] {
  return line.takeAll(({ is }) => is === 'army').map((term) => ({ role: term.role, value: slotOf(line, term) }));
}

export function takeArmy(line: Cursor): number {
  const [first, second] = takeArmies(line);
  if (second) refuse('melchior.only-one', { word: String(second.value), wanted: AN_ARMY });
  return first?.value ?? line.lack(AN_ARMY);
}

/** Armies and garrisons, as they stand in the line. */
export function takeFormations(line: Cursor): Placed<Formation>[] {
  return line.left.filter(isFormation).map((term) => {
    if (term.is === 'garrison') return takeGarrison(line, term);
    line.drop(term);
    return { role: term.role, value: { army: slotOf(line, term) } };
  });
}

/** "garrison Reims", "Reims garrison", «в Реймсе нанять 1 Луч в гарнизон». */
function takeGarrison(line: Cursor, garrison: Term): Placed<Formation> {
  const index = line.left.indexOf(garrison);
  const [before, after] = [line.left[index - 1], line.left[index + 1]];
  const isNamedFirst = canBe(before, 'place') && before?.token.at === garrison.token.at - 1;
  const beside = line.take((term) => term === (isNamedFirst ? before : after) && canBe(term, 'place'));
  const city = beside ?? line.expect((term) => canBe(term, 'place'), phrase('melchior.a-city'));
  line.drop(garrison);
  return { role: garrison.role === 'none' ? city.role : garrison.role, value: { garrison: idOf(city, 'place') } };
}

/** The giver and the taker: by preposition, and failing that by their order in the line. */
export function fromAndTo<T>(line: Cursor, ends: readonly Placed<T>[]): [T, T] {
  const [first, second] = ends;
  if (!first || !second || ends.length > 2) return line.lack(phrase('melchior.two-forces'));
  const isReversed = first.role !== 'from' && (second.role === 'from' || (first.role === 'to' && second.role !== 'to'));
  return isReversed ? [second.value, first.value] : [first.value, second.value];
}
