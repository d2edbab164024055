/** What is wrong with a scenario or a position. All of it is gathered, so that a moderator can mend it in one go. */

import { z } from 'zod';
import { type BareCode, type Code, type Phrase, phrase, type WithValues } from '../base/phrase.ts';

type Path = readonly (string | number)[];

export interface Fault {
  readonly path: Path;
  /** A phrase reaches the moderator in their own language, and a string as it is. */
  readonly message: Phrase | string;
}

/** Gathers faults at one key of a file. `at` gives the collector for a key below it. */
export class Faults {
  constructor(
    private readonly found: Fault[],
    private readonly path: Path = [],
  ) {}

  at(...keys: Path): Faults {
    return new Faults(this.found, [...this.path, ...keys]);
  }

  add<C extends Code>(code: C, ...values: WithValues<C>): void {
    this.found.push({ path: this.path, message: phrase(code, ...values) });
  }

  /** Adds the fault unless the condition holds, and says whether it does. */
  require<C extends Code>(holds: unknown, code: C, ...values: WithValues<C>): boolean {
    if (!holds) this.add(code, ...values);
    return Boolean(holds);
  }

  /** Each id that is given must be one of `known`. `what` names their kind: "space". */
  known(ids: readonly (string | null | undefined)[], known: readonly string[], what: BareCode): boolean {
    const unknown = ids.filter((id): id is string => typeof id === 'string' && !known.includes(id));
    for (const id of unknown) this.add('faults.unknown', { what: phrase(what), id });
    return unknown.length === 0;
  }

  eachOnce(wanted: readonly string[], given: readonly string[]): void {
    for (const id of wanted) {
      const times = given.filter((each) => each === id).length;
      this.require(times === 1, 'faults.not-once', { id, times });
    }
  }
}

/** Runs some checks, and throws all that they find as the ZodError that the contract promises. */
export function checking(check: (faults: Faults) => void): void {
  const found: Fault[] = [];
  check(new Faults(found));
  throwFaults(found);
}

export function throwFaults(faults: readonly Fault[]): void {
  if (faults.length === 0) return;
  throw new z.ZodError(faults.map(({ path, message }) => ({ code: 'custom', path: [...path], ...saying(message) })));
}

/** Gives a schema's `refine` its reason. */
export function saying(reason: Fault['message']): { message: string; params?: { reason: Phrase } } {
  return typeof reason === 'string' ? { message: reason } : { message: reason.code, params: { reason } };
}

/** Reads one file of a scenario, and puts the file's name before the keys of its faults. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof z.core.$ZodError)) throw error;
    throw new z.ZodError(error.issues.map((issue) => ({ ...issue, path: [file, ...issue.path] })));
  }
}
