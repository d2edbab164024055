/** Tells players apart across games, and gives away no address. */

import { kept } from '../../../base/collections.ts';
import { mailboxOf } from '../../../files/addresses.ts';

export interface Person {
  /** As it was chosen, if one was. */
  readonly name: string | null;
  /** From 1, among those of the same name or of none, in the order of their first results. */
  readonly number: number;
}

/** A person is a name at a mailbox. So nobody gets a namesake's results, and nobody's two names are ever linked. */
export class People {
  private readonly byName = new Map<string, Map<string, Person>>();

  at(address: string, name: string | undefined): Person {
    const namesakes = kept(this.byName, name?.normalize('NFKC').toLowerCase() ?? '', () => new Map());
    return kept(namesakes, mailboxOf(address), () => ({ name: name ?? null, number: namesakes.size + 1 }));
  }
}
