import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Remark } from '../../../kit/contract.ts';
import { placeName } from './report-parts.ts';

/** Unwinds the checking of one order to `faultOf`, so that each of its steps can read as a plain statement. */
class Refusal {
  constructor(
    readonly reason: Phrase,
    readonly rules: readonly string[],
  ) {}
}

/** Refuses the order that is being checked, citing these rules. */
export function refuse(reason: Phrase, ...rules: readonly string[]): never {
  throw new Refusal(reason, rules);
}

/** What forbids something, for code that asks before it refuses. */
export interface Bar {
  readonly reason: Phrase;
  readonly rule: string;
}

/** A bar whose wording names one place. */
export function barred(code: string, place: string, rule: string): Bar {
  return { reason: phrase(code, { place: placeName(place) }), rule };
}

export function enforce(bar: Bar | undefined): void {
  if (bar) refuse(bar.reason, bar.rule);
}

/** Checks one line, and gives its refusal if it has one. */
export function faultOf(line: number, check: () => void): Remark | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return { line, reason: error.reason, rules: error.rules };
    throw error;
  }
}
