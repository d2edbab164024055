import { type Code, type Phrase, phrase, type ValuesFor, type WithValues } from '../base/phrase.ts';
import { failure, type Result, success } from '../base/result.ts';
import type { Remark } from './contract.ts';

/** Why something may not be done. With a line's number it is a `Remark`, so a warning is made the same way. */
export interface Refusal {
  readonly reason: Phrase;
  /** Numbers in the game's rule page. */
  readonly rules: readonly string[];
}

/** A refusal as a value, for code that asks before it acts. */
export function refusal<C extends Code>(code: C, values: ValuesFor<C>, ...rules: readonly string[]): Refusal {
  const given = Object.keys(values).length > 0 ? [values] : [];
  return { reason: phrase(code, ...(given as WithValues<C>)), rules };
}

/** Unwinds the reading or checking of one order, so that each of its steps can be a plain statement. */
class Refused {
  constructor(readonly refusal: Refusal) {}
}

/** Refuses the order that is being read or checked. */
export function refuse<C extends Code>(code: C, values: ValuesFor<C>, ...rules: readonly string[]): never {
  throw new Refused(refusal(code, values, ...rules));
}

export function refuseWith(reason: Phrase, ...rules: readonly string[]): never {
  throw new Refused({ reason, rules });
}

/** Refuses the order, if there is a refusal. */
export function enforce(found: Refusal | undefined): void {
  if (found) throw new Refused(found);
}

function caught<T>(work: () => T): Result<T, Refusal> {
  try {
    return success(work());
  } catch (error) {
    if (error instanceof Refused) return failure(error.refusal);
    throw error;
  }
}

/** Does some work that may refuse, and gives its value or the reason. */
export function attempt<T>(work: () => T): Result<T> {
  const result = caught(work);
  return result.ok ? result : failure(result.error.reason);
}

/** Runs a check, and gives its refusal if it has one. */
export function refusalOf(check: () => void): Refusal | undefined {
  const result = caught(check);
  return result.ok ? undefined : result.error;
}

/** A mail with this many faults is refused whatever else it says, so the rest of it is not worked through. */
export const MOST_FAULTS = 20;

/** Checks lines one after another, and gives their refusals. */
export function refusalsOf<Line extends { readonly number: number }>(
  lines: Iterable<Line>,
  check: (line: Line) => void,
): Remark[] {
  const refusals: Remark[] = [];
  for (const line of lines) {
    if (refusals.length >= MOST_FAULTS) return [...refusals, leftUnchecked(line.number)];
    const found = refusalOf(() => check(line));
    if (found) refusals.push({ line: line.number, ...found });
  }
  return refusals;
}

export function leftUnchecked(line: number): Remark {
  return { line, reason: phrase('orders.too-many-faults', { limit: MOST_FAULTS }) };
}
