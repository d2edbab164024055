import { isKorean, phrase, refuse, sizeOf, type TermFaults, Terms } from '../../../../kit/index.ts';
import type { Formation, Order } from '../../rules/order.ts';
import { adjust, type Counts } from '../../world/counts.ts';
import { toHundredths } from '../../world/exact.ts';
import type { World } from '../../world/world.ts';
import type { Camp } from './camp.ts';
import { countOf, idOf, isSingular, numberOf, priceOf } from './figures.ts';
import type { Noun } from './keywords.ts';
import { isForce, type Role, type Term } from './terms.ts';
import { canBe, isLink, meaningOf, type NameKind, type Token } from './tokens.ts';

export type OtherVerb = 'attack' | 'take' | 'put' | 'leave' | 'give' | 'declare' | 'conclude' | 'grant';

/** A word that helps to tell the order. A verb's `words` are the cue of its own name. */
export type Cue = Order['verb'] | OtherVerb | Noun;

/** What a line says, in whatever order. */
export interface Sentence {
  readonly world: World;
  readonly tokens: readonly Token[];
  readonly terms: readonly Term[];
  readonly cues: readonly Cue[];
  /** Missing while the line is read for what it means in any position. */
  readonly camp?: Camp;
}

export interface Placed<T> {
  readonly role: Role;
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
const AN_ARMY = phrase('melchior.an-army');

/** The roles of something that is only named, or is the goal. */
export const OBJECT: readonly Role[] = ['none', 'to', 'at'];

const FAULTS: TermFaults = {
  lacks: (wanted) => phrase('melchior.lacks', { wanted }),
  leftOver: (word) => phrase('melchior.extra', { word }),
};

/** What verbs ask of a line, and the parts that they take from it. A part is taken only in a role that the verb knows. */
export class Cursor extends Terms<Term, Sentence> {
  constructor(sentence: Sentence) {
    super(sentence.terms, sentence, FAULTS);
  }

  get world(): World {
    return this.vocabulary.world;
  }

  get camp(): Camp | undefined {
    return this.vocabulary.camp;
  }

  says(...cues: readonly Cue[]): boolean {
    return cues.some((cue) => this.vocabulary.cues.includes(cue));
  }

  named(kind: NameKind): Term[] {
    return this.left.filter((term) => term.is === 'name' && canBe(term, kind));
  }

  has(kind: NameKind): boolean {
    return this.named(kind).length > 0;
  }

  hasShips(): boolean {
    return this.named('unit').some((term) => this.world.unit(meaningOf(term, 'unit') as string).kind !== 'land');
  }

  hasFormation(): boolean {
    return this.left.some(isForce);
  }

  takeNames(kind: NameKind): Term[] {
    const names = this.named(kind);
    return this.takeAll((term) => names.includes(term));
  }

  takeOptional(kind: NameKind, roles = OBJECT): string | undefined {
    const [first, second] = this.takeNames(kind);
    if (second) refuse('melchior.only-one', { word: second.typed, wanted: WANTED[kind] });
    if (first?.number && countOf(first.number) !== 1) refuse('melchior.extra', { word: first.number.typed });
    return first && idOf(checked(first, roles), kind);
  }

  takeOne(kind: NameKind, roles = OBJECT): string {
    return this.takeOptional(kind, roles) ?? this.lack(WANTED[kind]);
  }

  /** Where something is done. Korean says "at" and "from" alike. */
  takeSite(): string | undefined {
    return this.takeOptional('place', this.named('place').some(isKorean) ? [...OBJECT, 'from'] : OBJECT);
  }

  takePlaces(roles = OBJECT): string[] {
    return this.takeNames('place').map((term) => idOf(checked(term, roles), 'place'));
  }

  /** The first name that can only be of this kind, or else the first that can be. The others stay. */
  takeFirst(kind: NameKind, roles: readonly Role[]): string {
    const sure = this.take((term) => canBe(term, kind) && term.meanings.length === 1);
    return idOf(checked(sure ?? this.expect((term) => canBe(term, kind), WANTED[kind]), roles), kind);
  }

  takeCounts(kind: 'unit' | 'good'): Counts {
    const names = this.takeNames(kind);
    const shared = sharesCount(this.vocabulary) && names.length > 1 ? this.takeSharedCount(names) : undefined;
    const counts: Counts = {};
    for (const term of names) {
      const number = term.number ?? shared;
      const isTold = (shared !== undefined || isSingular(this.world, term, kind)) && !touchesAnother(names, term);
      if (!term.number && !isTold) refuse('melchior.no-count', { word: term.typed });
      if (/^от$/i.test(term.preposition ?? '')) refuse('melchior.wrong-role', { word: `от ${term.typed}` });
      adjust(counts, idOf(checked(term, [...OBJECT, 'with', 'from']), kind), number ? countOf(number) : 1);
    }
    return sizeOf(counts) > 0 ? counts : this.lack(WANTED[kind]);
  }

  takeSum(): number {
    const term = this.expect(({ is }) => is === 'number' || is === 'money', phrase('melchior.a-sum'));
    const figure = checked(term, OBJECT).number ?? term;
    const amount = canBe(figure, 'ordinal') ? 0 : numberOf(figure);
    return amount > 0 && toHundredths(amount) === amount ? amount : refuse('melchior.bad-sum', { word: figure.typed });
  }

  /** «за 5 д», «(5 д + 1 Лес)»: what the player reckons that it costs. «На 10 д» is no price, and stays. */
  dropPrice(): void {
    const isForUnits = this.has('unit') || this.has('building');
    const last = this.left.at(-1);
    if (last?.is === 'number' && Math.abs(numberOf(last)) === priceOf(this.world, this.left)) this.drop(last);
    this.takeAll((term) => {
      if (term.is === 'money') return term.role !== 'to' && term.role !== 'until';
      return term.is === 'number' ? term.role === 'price' : isForUnits && canBe(term, 'good') && term.isAside === true;
    });
  }

  /** A treaty may state the term that the rules give it, and no other. */
  dropTerm(turns: number): void {
    const stated = this.take(({ is }) => is === 'turns')?.number;
    if (stated && numberOf(stated) !== turns) refuse('melchior.fixed-term', { turns });
  }

  takeArmies(): Placed<number>[] {
    return this.takeAll(({ is }) => is === 'army').map((term) => ({ role: term.role, value: this.slotOf(term) }));
  }

  takeArmy(roles: readonly Role[] = [...OBJECT, 'with']): number {
    const [first, second] = this.takeAll(({ is }) => is === 'army');
    if (second) refuse('melchior.only-one', { word: String(this.slotOf(second)), wanted: AN_ARMY });
    return first ? this.slotOf(checked(first, roles)) : this.lack(AN_ARMY);
  }

  /** Armies and garrisons, as they stand in the line. */
  takeFormations(): Placed<Formation>[] {
    return this.left.filter(isForce).map((term) => {
      if (term.is === 'garrison') return this.takeGarrison(term);
      this.drop(term);
      return { role: term.role, value: { army: this.slotOf(term) } };
    });
  }

  /** The giver and the taker: by preposition, and after a verb of giving by their order in the line. */
  fromAndTo<T>(ends: readonly Placed<T>[]): [T, T] {
    const [first, second] = ends;
    const mayGoByOrder = this.says('give', 'transfer', 'lend', 'move') && first?.role === 'none';
    const isTold = first?.role !== second?.role && (!this.says('take') || ends.some(({ role }) => role === 'from'));
    if (!first || !second || ends.length > 2 || !(isTold || mayGoByOrder))
      return this.lack(phrase('melchior.two-forces'));
    const isReversed =
      first.role !== 'from' && (second.role === 'from' || second.role === 'with' || first.role === 'to');
    return isReversed ? [second.value, first.value] : [first.value, second.value];
  }

  /** «по 2 Кожи и Леса», «Кожу и Лес по 2». */
  private takeSharedCount(names: readonly Term[]): Term['number'] {
    const given = names.flatMap(({ number }) => number ?? []);
    if (given.length === 0) return this.take(({ is }) => is === 'number')?.number;
    return given.length === 1 ? given[0] : undefined;
  }

  private slotOf({ number }: Term): number {
    // A dash before the number is a bullet.
    const slot = number ? Math.abs(numberOf(number)) : 0;
    return Number.isInteger(slot) && slot > 0 ? slot : this.lack(AN_ARMY);
  }

  /** "garrison Reims", "Reims garrison", «в Реймсе нанять 1 Луч в гарнизон». */
  private takeGarrison(garrison: Term): Placed<Formation> {
    const index = this.left.indexOf(garrison);
    this.drop(garrison);
    if (canBe(garrison, 'place')) return { role: garrison.role, value: { garrison: idOf(garrison, 'place') } };
    const [before, after] = [this.left[index - 1], this.left[index]];
    const isCity = (term: Term | undefined): boolean => term?.is === 'name' && canBe(term, 'place');
    const beside = isCity(before) && (garrison.role === 'none' || isKorean(garrison)) ? before : after;
    const city = this.take((term) => term === beside && isCity(term)) ?? this.expect(isCity, phrase('melchior.a-city'));
    return { role: garrison.role === 'none' ? city.role : garrison.role, value: { garrison: idOf(city, 'place') } };
  }
}

/** «Передать 20 д от Англии» is no payment to England. */
function checked(term: Term, roles: readonly Role[]): Term {
  const word = [term.preposition, term.typed].filter(Boolean).join(' ');
  return roles.includes(term.role) ? term : refuse('melchior.wrong-role', { word });
}

/** In «2 СВ Луч» the two names may be meant for one thing. */
function touchesAnother(names: readonly Term[], term: Term): boolean {
  const at = names.indexOf(term);
  const runsOn = (later: Term | undefined): boolean => later !== undefined && !later.joint && later.role === 'none';
  return !isKorean(term) && ((at > 0 && runsOn(term)) || runsOn(names[at + 1]));
}

/** «По 2» gives each thing its count, but «по 2 д» its price. */
function sharesCount({ tokens }: Sentence): boolean {
  return tokens.some((token, at) => meaningOf(token, 'noun') === 'each' && !isLink(tokens[at + 2], 'money'));
}
