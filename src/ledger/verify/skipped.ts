/** The turns that could not be replayed, and why. */

import { kept } from '../../base/collections.ts';
import { type Findings, noteGap, turnsIn } from './findings.ts';

/** Why a position can't be known. */
export interface Unknown {
  readonly because: string;
  /** Whether the game's end will make it known. Any other cause leaves the result partial. */
  readonly isPassing: boolean;
}

export const WITHHELD: Unknown = {
  because: 'they rest on secret orders, dice or positions, which open when the game ends',
  isPassing: true,
};

export const UNDER_QUESTION: Unknown = {
  because: 'they stopped at a question, and their orders open when the battles are over',
  isPassing: true,
};

export function forGood(because: string): Unknown {
  return { because, isPassing: false };
}

/** Nothing holds such turns to today's rules, so the end may not settle them. */
export function withheldUnder(revision: number): Unknown {
  return forGood(`they were played under revision ${revision} of the rules, and ${WITHHELD.because}`);
}

export function disagreement(revision: number, here: number, seq: number, reason: string): Unknown {
  const played = `the game was at revision ${revision} of the rules, and revision ${here} disagrees from entry ${seq}`;
  return forGood(`${played} (${reason})`);
}

export function unknownRevision(revision: number, here: number): Unknown {
  const advice = revision > here ? 'upgrade to verify' : 'revisions count from 1';
  return forGood(`this program has revision ${here} of the rules, and knows no revision ${revision}: ${advice}`);
}

export class Skipped {
  private readonly causes = new Map<string, Unknown & { turns: number[] }>();

  /** A cause is reported even if it costs no turn: it may have hidden an edit or the result. */
  add(unknown: Unknown, ...turns: number[]): void {
    kept(this.causes, unknown.because, () => ({ ...unknown, turns: [] })).turns.push(...turns);
  }

  report(findings: Findings): void {
    for (const { because, isPassing, turns } of this.causes.values()) {
      const text = `The replay${turns.length > 0 ? ` of ${turnsIn(turns)}` : ''}: ${because}.`;
      if (isPassing) findings.unchecked.push(text);
      else noteGap(findings, text);
    }
  }
}
