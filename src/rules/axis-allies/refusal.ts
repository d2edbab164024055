import type { Phrase } from '../../orders/phrase.ts';
import type { Remark } from '../contract.ts';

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
