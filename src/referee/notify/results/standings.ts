/** The league table of one rule set. */

import { groupBy } from '../../../base/collections.ts';
import type { Person } from './people.ts';

/** `none` is for a game that was called off. */
export type Fate = 'won' | 'drawn' | 'lost' | 'left' | 'none';

export interface Standing extends Person, Readonly<Record<Exclude<Fate, 'none'>, number>> {
  /** Those who are level share one. */
  readonly rank: number;
  readonly played: number;
  readonly points: number;
}

export interface Showing {
  readonly person: Person;
  readonly outcome: Fate;
}

/** Beating bots, alone or together, earns no place in a league. */
export function isContest(showings: readonly Showing[]): boolean {
  return showings.length > 1 && showings.some(({ outcome }) => outcome !== 'won');
}

export function standingsOf(showings: readonly Showing[]): Standing[] {
  const tallies = [...groupBy(showings, ({ person }) => person)].map(([person, own]) => {
    const count = (fate: Fate): number => own.filter(({ outcome }) => outcome === fate).length;
    const [won, drawn, lost, left] = [count('won'), count('drawn'), count('lost'), count('left')];
    return { ...person, played: own.length, won, drawn, lost, left, points: won + drawn / 2 };
  });
  tallies.sort((a, b) => b.points - a.points || a.played - b.played);
  return tallies.map((tally) => ({
    rank: 1 + tallies.findIndex(({ points, played }) => points === tally.points && played === tally.played),
    ...tally,
  }));
}
