import type { EntryType } from '../entries.ts';

export interface Failure {
  /** The first entry that fails. Missing where the fault is outside the ledger. */
  readonly seq?: number;
  readonly type?: EntryType;
  readonly reason: string;
}

/** What the checks have found so far. */
export interface Findings {
  readonly checked: {
    entries: number;
    resolutions: number;
    dice: number;
    /** Resolutions whose orders, put through the rules, gave the same dice and position. */
    replayed: number;
    beacons: number;
    freeRolls: number;
    /** Commitments shown to derive from a revealed game secret. */
    derivedSecrets: number;
  };
  /** What holds, and a reader should know. */
  readonly notes: string[];
  /** What could be neither confirmed nor refuted, and why. */
  readonly unchecked: string[];
  /** Those of `unchecked` that could hide a cheat for good. With any, the result is only partial. */
  readonly gaps: string[];
}

export function noFindings(): Findings {
  const checked = { entries: 0, resolutions: 0, dice: 0, replayed: 0, beacons: 0, freeRolls: 0, derivedSecrets: 0 };
  return { checked, notes: [], unchecked: [], gaps: [] };
}

export function noteGap(findings: Findings, gap: string): void {
  findings.unchecked.push(gap);
  findings.gaps.push(gap);
}

/** Unwinds the checks at the first thing that doesn't hold. */
export class Breach extends Error {
  constructor(
    reason: string,
    readonly entry?: Omit<Failure, 'reason'>,
  ) {
    super(reason);
  }
}

export function demand(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new Breach(reason);
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** "turn 4", or "turns 1–3, 7". */
export function turnsIn(numbers: readonly number[]): string {
  const runs: { from: number; to: number }[] = [];
  for (const number of new Set(numbers)) {
    const last = runs.at(-1);
    if (last && last.to === number - 1) last.to = number;
    else runs.push({ from: number, to: number });
  }
  const spans = runs.map(({ from, to }) => (from === to ? `${from}` : `${from}–${to}`));
  return `${new Set(numbers).size === 1 ? 'turn' : 'turns'} ${spans.join(', ')}`;
}
