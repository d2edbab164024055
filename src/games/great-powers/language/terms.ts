/**
 * The three languages put an order's parts in different places, so a line is first read into terms,
 * each with the role that its preposition or particle gives it. A verb then takes the terms that it needs.
 */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Reader } from '../../../kit/orders/reader.ts';
import { ARROW, isNumber } from '../../../kit/orders/words.ts';
import { armyId } from '../position.ts';
import type { WordKind, Words } from './vocabulary.ts';

export type Role = 'none' | 'to' | 'from' | 'via' | 'for';

export interface Term {
  readonly kind: 'place' | 'family' | 'army' | 'unit' | 'keyword' | 'number';
  /** For a number, its digits. */
  readonly id: string;
  readonly typed: string;
  role: Role;
}

const PARTICLE_ROLES = { none: 'none', to: 'to', in: 'to', from: 'from' } as const;

export class Terms {
  private terms: Term[] = [];

  constructor(
    private readonly reader: Reader,
    words: Words,
  ) {
    // A preposition holds over the list that follows it: "via Umbria, Samnium".
    let role: Role = 'none';
    while (!reader.done) {
      if (reader.acceptWord(',')) continue;
      if (reader.acceptWord(ARROW)) role = 'to';
      else if (isNumber(reader.next)) this.readNumber(role);
      else role = this.readWord(words, role);
    }
  }

  get all(): readonly Term[] {
    return this.terms;
  }

  refuse(fault: Phrase): never {
    return this.reader.refuse(fault);
  }

  lack(wanted: Phrase): never {
    return this.refuse(phrase('great-powers.lacks', { wanted }));
  }

  take(fits: (term: Term) => boolean): Term | undefined {
    const term = this.terms.find(fits);
    this.terms = this.terms.filter((each) => each !== term);
    return term;
  }

  takeAll(fits: (term: Term) => boolean): Term[] {
    const taken = this.terms.filter(fits);
    this.terms = this.terms.filter((term) => !fits(term));
    return taken;
  }

  takeKeyword<Id extends string>(...ids: readonly Id[]): Id | undefined {
    return this.take((term) => term.kind === 'keyword' && ids.some((id) => id === term.id))?.id as Id | undefined;
  }

  /** No word of an order is passed over. */
  expectNoMore(): void {
    const [stray] = this.terms;
    if (stray) this.refuse(phrase('great-powers.stray', { word: stray.typed }));
  }

  private readNumber(role: Role): void {
    const id = String(this.reader.expectCount());
    this.terms.push({ kind: 'number', id, typed: id, role });
  }

  /** Gives the role that holds after the word. */
  private readWord(words: Words, role: Role): Role {
    const { reader } = this;
    const start = reader.at;
    const meaning = reader.accept(words.terms) ?? this.refuseUnknown(words);
    const [kind, id] = meaning.split(':') as [WordKind, string];
    if (kind === 'before') return id as Role;
    if (kind === 'after') this.applyPostposition(id as Role);
    if (kind === 'after' || kind === 'filler') return role;

    const term = kind === 'power' ? { kind: 'army' as const, id: armyId(id, this.readArmyNumber()) } : { kind, id };
    const typed = reader.words.slice(start, reader.at).map((word) => word.typed);
    this.terms.push({
      ...term,
      typed: typed.join(' '),
      role: reader.role === 'none' ? role : PARTICLE_ROLES[reader.role],
    });
    return role;
  }

  private readArmyNumber(): number {
    // In "Rome -1" the dash has become a sign.
    const number = Math.abs(this.reader.acceptNumber() ?? 0);
    return Number.isInteger(number) && number > 0 ? number : this.lack(phrase('great-powers.an-army-number'));
  }

  private applyPostposition(role: Role): void {
    for (const term of this.terms.toReversed()) {
      if (term.role !== 'none' || (role === 'via' && term.kind !== 'place')) return;
      term.role = role;
      if (role !== 'via') return;
    }
  }

  private refuseUnknown(words: Words): never {
    const { reader } = this;
    const suggestion = words.terms.nearest(reader.words, reader.at)?.spelling;
    return this.refuse(phrase('great-powers.unknown-word', { word: reader.next?.typed, suggestion }));
  }
}
