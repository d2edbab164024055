import { distinct, idsOf, MAX_COUNT, phrase, refuse, sizeOf, Terms } from '../../../kit/index.ts';
import type { Formation, Order } from '../rules/order.ts';
import { adjust, type Counts, HALF } from '../world/counts.ts';
import { toHundredths } from '../world/exact.ts';
import type { World } from '../world/world.ts';
import { type Kind, meaningOf, type Term, type Token } from './terms.ts';

export type OtherVerb = 'attack' | 'give' | 'declare' | 'conclude' | 'grant';
export type Noun = 'fleet' | 'pirates' | 'nothing';

/** A word that helps to tell the order. A verb's `words` are the cue of its own name. */
export type Cue = Order['verb'] | OtherVerb | Noun;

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

/** What verbs ask of a line, and the parts that they take from it, in whatever order those came. */
export class Cursor extends Terms<Term, { readonly world: World; readonly cues: readonly Cue[] }> {
  says(...cues: readonly Cue[]): boolean {
    return cues.some((cue) => this.vocabulary.cues.includes(cue));
  }

  has(kind: Kind): boolean {
    return this.left.some((term) => canBe(term, kind));
  }

  hasShips(): boolean {
    const units = this.left.flatMap(({ token }) => meaningOf(token, 'unit') ?? []);
    return units.some((unit) => this.vocabulary.world.unit(unit).kind !== 'land');
  }

  hasFormation(): boolean {
    return this.left.some(isFormation);
  }

  takeOptional(kind: Wanted): string | undefined {
    const [first, second] = this.takeNames(kind);
    if (second) refuse('melchior.only-one', { word: second.typed, wanted: WANTED[kind] });
    if (first?.number && countGiven(first) !== 1) refuse('melchior.extra', { word: first.number.typed });
    return first && idOf(first, kind);
  }

  takeOne(kind: Wanted): string {
    return this.takeOptional(kind) ?? this.lack(WANTED[kind]);
  }

  /** The first name that can only be of this kind, or else the first that can be. The others stay. */
  takeFirst(kind: Wanted): string {
    const sure = this.take((term) => canBe(term, kind) && term.token.meanings.length === 1);
    return idOf(sure ?? this.expect((term) => canBe(term, kind), WANTED[kind]), kind);
  }

  takeCounts(kind: 'unit' | 'good'): Counts {
    const counts: Counts = {};
    for (const term of this.takeNames(kind)) adjust(counts, idOf(term, kind), countGiven(term));
    return sizeOf(counts) > 0 ? counts : this.lack(WANTED[kind]);
  }

  takeSum(): number {
    const { token } = this.expect(({ is }) => is === 'number', phrase('melchior.a-sum'));
    const amount = numberOf(token);
    return amount > 0 && toHundredths(amount) === amount ? amount : refuse('melchior.bad-sum', { word: token.typed });
  }

  takePlaces(): string[] {
    return this.takeNames('place').map((term) => idOf(term, 'place'));
  }

  /** "to Normandy via Picardy": a place passed through goes before the destination that it follows. */
  takeRoute(): { from?: string; route: string[] } {
    const places = this.takeNames('place').map((term) => ({ ...term, value: idOf(term, 'place') }));
    const start = places.find(({ role }) => role === 'from');
    const route: string[] = [];
    let goal: string | undefined;
    let isPassing = false;
    for (const { value, role, isNext } of places.filter((place) => place !== start)) {
      const fallsShort = goal !== undefined && !this.vocabulary.world.adjoins(route.at(-1) ?? goal, goal);
      isPassing = role === 'via' ? !isNext || isPassing : isPassing && role === 'none' && (!isNext || fallsShort);
      if (!isPassing && goal !== undefined) route.push(goal);
      if (isPassing) route.push(value);
      else goal = value;
    }
    return { from: start?.value, route: [...route, goal ?? this.lack(phrase('melchior.a-destination'))] };
  }

  takeArmies(): Placed<number>[] {
    return this.takeAll(({ is }) => is === 'army').map((term) => ({ role: term.role, value: this.slotOf(term) }));
  }

  takeArmy(): number {
    const [first, second] = this.takeArmies();
    if (second) refuse('melchior.only-one', { word: String(second.value), wanted: AN_ARMY });
    return first?.value ?? this.lack(AN_ARMY);
  }

  /** Armies and garrisons, as they stand in the line. */
  takeFormations(): Placed<Formation>[] {
    return this.left.filter(isFormation).map((term) => {
      if (term.is === 'garrison') return this.takeGarrison(term);
      this.drop(term);
      return { role: term.role, value: { army: this.slotOf(term) } };
    });
  }

  /** The giver and the taker: by preposition, and failing that by their order in the line. */
  fromAndTo<T>(ends: readonly Placed<T>[]): [T, T] {
    const [first, second] = ends;
    if (!first || !second || ends.length > 2) return this.lack(phrase('melchior.two-forces'));
    const isReversed =
      first.role !== 'from' && (second.role === 'from' || (first.role === 'to' && second.role !== 'to'));
    return isReversed ? [second.value, first.value] : [first.value, second.value];
  }

  private takeNames(kind: Kind): Term[] {
    return this.takeAll((term) => term.is === 'name' && canBe(term, kind));
  }

  private slotOf({ number }: Term): number {
    const slot = number ? numberOf(number) : 0;
    return Number.isInteger(slot) && slot > 0 ? slot : this.lack(AN_ARMY);
  }

  /** "garrison Reims", "Reims garrison", «в Реймсе нанять 1 Луч в гарнизон». */
  private takeGarrison(garrison: Term): Placed<Formation> {
    const index = this.left.indexOf(garrison);
    const [before, after] = [this.left[index - 1], this.left[index + 1]];
    const isNamedFirst = canBe(before, 'place') && before?.token.at === garrison.token.at - 1;
    const beside = this.take((term) => term === (isNamedFirst ? before : after) && canBe(term, 'place'));
    const city = beside ?? this.expect((term) => canBe(term, 'place'), phrase('melchior.a-city'));
    this.drop(garrison);
    return { role: garrison.role === 'none' ? city.role : garrison.role, value: { garrison: idOf(city, 'place') } };
  }
}

function canBe(term: Term | undefined, kind: Kind): boolean {
  return meaningOf(term?.token, kind) !== undefined;
}

function isFormation({ is }: Term): boolean {
  return is === 'army' || is === 'garrison';
}

function idOf({ token, typed }: Term, kind: Kind): string {
  const meanings = distinct(idsOf(token.meanings.filter((meaning) => meaning.kind === kind)));
  if (meanings.length > 1) refuse('orders.ambiguous', { word: typed, meanings });
  return meanings[0] as string;
}

function numberOf(token: Token): number {
  const number = Number(meaningOf(token, 'number'));
  return Math.abs(number) <= MAX_COUNT ? number : refuse('orders.too-large', { word: token.typed, limit: MAX_COUNT });
}

/** R3. */
function countGiven({ number, typed }: Term): number {
  if (!number) refuse('melchior.no-count', { word: typed });
  const count = numberOf(number);
  return count > 0 && count % HALF === 0 ? count : refuse('melchior.bad-count', { word: number.typed });
}
