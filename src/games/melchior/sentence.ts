import { type Phrase, phrase } from '../../base/phrase.ts';
import { MAX_COUNT, type Reader } from '../../kit/orders/reader.ts';
import { adjust, type Counts, HALF } from './counts.ts';
import { toHundredths } from './exact.ts';
import type { Cue } from './keywords.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import type { Force } from './order.ts';
import { meaningOf, type Token } from './tokens.ts';
import type { Meaning } from './vocabulary.ts';

type Kind = Meaning['kind'];
export type Placed<T> = Pick<Mention, 'role' | 'isNext'> & { readonly value: T };

/** One line's things, in whatever order they came. A grammar takes what it needs, and must leave nothing over. */
export class Sentence {
  readonly cues: ReadonlySet<Cue>;
  private mentions: Mention[];

  constructor(
    private readonly reader: Reader,
    tokens: readonly Token[],
  ) {
    this.cues = new Set(tokens.flatMap((token) => (meaningOf(token, 'cue') as Cue | undefined) ?? []));
    this.mentions = mentionsIn(tokens);
  }

  refuse(fault: Phrase): never {
    return this.reader.refuse(fault);
  }

  lacks(wanted: Phrase): never {
    return this.refuse(phrase('melchior.lacks', { wanted }));
  }

  says(...cues: readonly Cue[]): boolean {
    return cues.some((cue) => this.cues.has(cue));
  }

  /** The ids of this kind that the line still has. */
  peek(kind: Kind): string[] {
    return this.mentions.flatMap(({ token }) => meaningOf(token, kind) ?? []);
  }

  forceCount(): number {
    return this.mentions.filter(({ is }) => is === 'army' || is === 'garrison').length;
  }

  /** Whether something stands between two armies: «1 армию в Анжу, 2 армию в Овернь» is no joint move. */
  partsArmies(): boolean {
    const kinds = this.mentions.map(({ is }) => is);
    return kinds.slice(kinds.indexOf('army'), kinds.lastIndexOf('army')).some((is) => is !== 'army');
  }

  all(kind: Kind): Placed<string>[] {
    return this.takeNames(kind).map((mention) => ({ ...mention, value: this.idOf(mention, kind) }));
  }

  optional(kind: Kind, wanted: Phrase): string | undefined {
    const [first, second] = this.takeNames(kind);
    if (second) this.refuse(phrase('melchior.only-one', { word: second.token.typed, wanted }));
    if (first?.number && this.countOf(first) !== 1) this.refuse(phrase('melchior.extra', { word: first.number.typed }));
    return first && this.idOf(first, kind);
  }

  one(kind: Kind, wanted: Phrase): string {
    return this.optional(kind, wanted) ?? this.lacks(wanted);
  }

  /** The first name that can only be of this kind, or else the first that can be. The others stay. */
  first(kind: Kind, wanted: Phrase): string {
    const fitting = this.mentions.filter(({ token }) => meaningOf(token, kind) !== undefined);
    const mention = fitting.find(({ token }) => token.meanings.length === 1) ?? fitting[0] ?? this.lacks(wanted);
    this.drop(mention);
    return this.idOf(mention, kind);
  }

  /** Units or goods, at least one. */
  counts(kind: Kind, wanted: Phrase): Counts {
    const counts: Counts = {};
    for (const mention of this.takeNames(kind)) adjust(counts, this.idOf(mention, kind), this.countOf(mention));
    return Object.keys(counts).length > 0 ? counts : this.lacks(wanted);
  }

  money(): number {
    const mention = this.mentions.find(({ is }) => is === 'number') ?? this.lacks(phrase('melchior.a-sum'));
    this.drop(mention);
    const amount = this.numberOf(mention.token);
    const isMoney = amount > 0 && toHundredths(amount) === amount;
    return isMoney ? amount : this.refuse(phrase('melchior.bad-sum', { word: mention.token.typed }));
  }

  armies(): Placed<number>[] {
    const mentions = this.mentions.filter(({ is }) => is === 'army');
    return mentions.map((mention) => ({ ...mention, value: this.slotOf(mention) }));
  }

  army(): number {
    const [first, second] = this.armies();
    const wanted = phrase('melchior.an-army');
    if (second) this.refuse(phrase('melchior.only-one', { word: String(second.value), wanted }));
    return first?.value ?? this.lacks(wanted);
  }

  /** Armies and garrisons, as they stand in the line. */
  forces(): Placed<Force>[] {
    const mentions = this.mentions.filter(({ is }) => is === 'army' || is === 'garrison');
    return mentions.map((mention) =>
      mention.is === 'army' ? { ...mention, value: { army: this.slotOf(mention) } } : this.garrisonOf(mention),
    );
  }

  /** Refuses what the grammar had no use for. */
  finish(): void {
    const [extra] = this.mentions;
    if (extra) this.refuse(phrase('melchior.extra', { word: extra.token.typed }));
    this.reader.at = this.reader.words.length;
  }

  private drop(mention: Mention): void {
    this.mentions = this.mentions.filter((each) => each !== mention);
  }

  private takeNames(kind: Kind): Mention[] {
    const fits = ({ is, token }: Mention): boolean => is === 'name' && meaningOf(token, kind) !== undefined;
    const taken = this.mentions.filter(fits);
    this.mentions = this.mentions.filter((mention) => !fits(mention));
    return taken;
  }

  private idOf({ token }: Mention, kind: Kind): string {
    const meanings = [...new Set(token.meanings.filter((meaning) => meaning.kind === kind).map(({ id }) => id))];
    if (meanings.length > 1) this.refuse(phrase('orders.ambiguous', { word: token.typed, meanings }));
    return meanings[0] as string;
  }

  private numberOf(token: Token): number {
    const number = Number(meaningOf(token, 'number'));
    return Math.abs(number) <= MAX_COUNT
      ? number
      : this.refuse(phrase('orders.too-large', { word: token.typed, limit: MAX_COUNT }));
  }

  /** R3. */
  private countOf({ number, token }: Mention): number {
    if (!number) return this.refuse(phrase('melchior.no-count', { word: token.typed }));
    const count = this.numberOf(number);
    return count > 0 && count % HALF === 0 ? count : this.refuse(phrase('melchior.bad-count', { word: number.typed }));
  }

  private slotOf(mention: Mention): number {
    this.drop(mention);
    const slot = mention.number ? this.numberOf(mention.number) : 0;
    return Number.isInteger(slot) && slot > 0 ? slot : this.lacks(phrase('melchior.an-army'));
  }

  /** "garrison Reims", "Reims garrison", «в Реймсе нанять 1 Луч в гарнизон». */
  private garrisonOf(garrison: Mention): Placed<Force> {
    const index = this.mentions.indexOf(garrison);
    const isPlace = (mention: Mention | undefined): boolean => meaningOf(mention?.token, 'place') !== undefined;
    const [before, after] = [this.mentions[index - 1], this.mentions[index + 1]];
    const isNamedFirst = isPlace(before) && before?.token.at === garrison.token.at - 1;
    const city =
      [isNamedFirst ? before : after, ...this.mentions].find(isPlace) ?? this.lacks(phrase('melchior.a-city'));
    this.drop(garrison);
    this.drop(city);
    const role = garrison.role === 'none' ? city.role : garrison.role;
    return { role, isNext: garrison.isNext, value: { garrison: this.idOf(city, 'place') } };
  }
}
