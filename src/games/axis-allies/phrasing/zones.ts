/** Tells a sea zone's bare number from a count. */

import type { Dialect } from './dialect.ts';
import { isUnknown } from './terms.ts';
import { has, type Term } from './words.ts';

/** `isTravel` says that the line is made of units and places, so that any number is one or the other. */
export function withBareZones(terms: readonly Term[], dialect: Dialect, isTravel: boolean): Term[] {
  const settled: Term[] = [];
  for (const [at, term] of terms.entries()) {
    const zone = `sz${term.words[0]?.key}`;
    const isZone =
      dialect.situation.world.has(zone) && namesZone(zone, settled, term, terms[at + 1], dialect, isTravel);
    settled.push(isZone ? { ...term, number: undefined, places: [zone], isShort: true } : term);
  }
  return settled;
}

/** Whether a line of nothing but the game's words sends something to a zone's number. */
export function pointsAtZone(terms: readonly Term[], { situation }: Dialect): boolean {
  const isGoal = (term: Term, at: number): boolean =>
    has(terms[at - 1], 'to') && situation.world.has(`sz${term.typed}`);
  return terms.some(isGoal) && !terms.some(isUnknown);
}

function namesZone(
  zone: string,
  earlier: readonly Term[],
  term: Term,
  next: Term | undefined,
  dialect: Dialect,
  isTravel: boolean,
): boolean {
  const before = earlier.at(-1);
  if (has(before, 'times', 'but') || has(next, 'times')) return false;
  if (before?.unit && isCountLast(earlier)) {
    // "sub 108 -> 110"
    const setsOut = has(next, 'to') || next?.mark === 'dash';
    return setsOut && dialect.situation.forceOf(dialect.seat, zone)[before.unit] !== undefined;
  }
  if (['from', 'to', 'in'].includes(term.particle)) return true;
  if ((next?.unit ?? next?.state) && !next?.mark) return false;
  const followsVerb = earlier.length === 1 && ['attack', 'ignore'].includes(before?.deed ?? before?.verb ?? '');
  return isTravel || followsVerb || has(before, 'from', 'to', 'in', 'via');
}

/** Whether the units and counts that these terms end on began with a unit. */
function isCountLast(terms: readonly Term[]): boolean {
  const start = terms.findLastIndex(
    (term) => term.number === undefined && !term.unit && !term.state && !has(term, 'times', 'all'),
  );
  const first = terms[start + 1];
  return first?.number === undefined && !has(first, 'all', 'times');
}
