import type { Phrase } from '../../base/phrase.ts';
import { refuseWith } from '../refusal.ts';

/** One thing that a line speaks of. A game adds its kind, its count, the role that a preposition gives it. */
export interface Term {
  readonly typed: string;
}

/** How a game says that a line has too little or too much. */
export interface TermFaults {
  lacks(wanted: Phrase): Phrase;
  leftOver(word: string): Phrase;
}

/**
 * The cursor for a language whose parts may come in any order. A verb takes the terms that it needs, and must leave
 * none over. `take…` gives what fits, if anything does; `expect` refuses the line otherwise.
 */
export class Terms<Item extends Term, Vocabulary> {
  constructor(
    private terms: readonly Item[],
    readonly vocabulary: Vocabulary,
    private readonly faults: TermFaults,
  ) {}

  /** Those not yet taken, as they stand in the line. */
  get left(): readonly Item[] {
    return this.terms;
  }

  take(fits: (term: Item) => boolean): Item | undefined {
    const term = this.terms.find(fits);
    if (term) this.drop(term);
    return term;
  }

  takeAll(fits: (term: Item) => boolean): Item[] {
    const taken = this.terms.filter(fits);
    this.terms = this.terms.filter((term) => !fits(term));
    return taken;
  }

  /** `wanted` says what belongs here: "a place". */
  expect(fits: (term: Item) => boolean, wanted: Phrase): Item {
    return this.take(fits) ?? this.lack(wanted);
  }

  drop(term: Item): void {
    this.terms = this.terms.filter((each) => each !== term);
  }

  lack(wanted: Phrase): never {
    return refuseWith(this.faults.lacks(wanted));
  }

  /** No word of an order is passed over. */
  expectEnd(): void {
    const [stray] = this.terms;
    if (stray) refuseWith(this.faults.leftOver(stray.typed));
  }
}
