/** Which ids a field may hold, where its schema says only that it is text. */

import { isRecord } from '../../../base/collections.ts';
import type { Rules } from '../../../kit/contract.ts';

/** In a path, this stands for every key of a table, and every item of a list. */
export const ANY = '*';

export interface Kind {
  readonly kind: string;
  readonly ids: readonly string[];
}

export class Choices {
  /** The likeliest first. */
  private readonly kinds: readonly Kind[];

  constructor(
    { board, seats, names }: Rules,
    private readonly position: Readonly<Record<string, unknown>>,
  ) {
    const keysOf = ([kind, value]: [string, unknown]): Kind => ({
      kind,
      ids: isRecord(value) ? Object.keys(value) : [],
    });
    const collections = Object.entries(position).filter(([, value]) => membersOf(value).every(isRecord));
    const { place = {}, ...named } = names;
    this.kinds = [
      { kind: 'holder', ids: board.holders },
      { kind: 'seat', ids: seats },
      { kind: 'unit', ids: Object.keys(board.units ?? {}) },
      ...Object.entries(named).map(keysOf),
      ...collections.map(keysOf).filter(({ ids }) => !ids.every((id) => id in place)),
      keysOf(['place', place]),
    ];
  }

  ofValues(pattern: readonly string[]): Kind[] | undefined {
    return this.like(valuesAt(this.position, pattern).filter((value) => typeof value === 'string'));
  }

  ofKeys(pattern: readonly string[]): Kind[] | undefined {
    const kinds = this.like(valuesAt(this.position, pattern).filter(isRecord).flatMap(Object.keys));
    // A table's own keys say nothing of what a new one may be.
    return kinds?.[0]?.kind === pattern.join() ? undefined : kinds;
  }

  /** The kind of the ids that stand in such fields elsewhere; every kind where none do; nothing for free text. */
  private like(examples: readonly string[]): Kind[] | undefined {
    if (examples.length === 0) return [...this.kinds];
    const found = this.kinds.find(({ ids }) => examples.every((id) => ids.includes(id)));
    return found && [found];
  }
}

function membersOf(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value) : [];
}

function valuesAt(value: unknown, [key, ...rest]: readonly string[]): unknown[] {
  if (key === undefined) return [value];
  if (key === ANY) return membersOf(value).flatMap((member) => valuesAt(member, rest));
  return isRecord(value) ? valuesAt(value[key], rest) : [];
}
