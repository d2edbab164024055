/** The places of a line, with what its small words, particles and signs say of each. */

import { ARROW, isKorean } from '../../../kit/index.ts';
import type { Deed } from './deeds.ts';
import type { Troops } from './troops.ts';
import { has, isPlace, type Term } from './words.ts';

export type Role = 'from' | 'to' | 'via';

/** A place as the line names it. */
export interface Spot {
  readonly term: Term;
  /** Missing until the rest of the line settles it. */
  role?: Role;
  /** It has an "in", or a word that is both "in" and "to". */
  readonly isIn: boolean;
  /** It goes on a list: "from A and B". */
  readonly isListed: boolean;
  /** It heads the line, as a title or as the writer's own name. */
  readonly isLabel: boolean;
  /** It is the writer's own name before the verb, and may mean the nation: "Germany moves". */
  readonly isSubject: boolean;
}

export type Part = Spot | Troops;

export function isSpot(part: Part | undefined): part is Spot {
  return part !== undefined && 'term' in part;
}

export function isTroops(part: Part | undefined): part is Troops {
  return part !== undefined && 'wanted' in part;
}

/** The place that follows one of these is its target. */
export const AIMED: readonly (Deed | undefined)[] = ['attack', 'reinforce', 'raid'];

const BY_PARTICLE: Readonly<Partial<Record<Term['particle'], Role>>> = {
  from: 'from',
  of: 'from',
  to: 'to',
  in: 'to',
  object: 'to',
};

export function spotAt(
  terms: readonly Term[],
  at: number,
  parts: readonly Part[],
  deed: Deed | undefined,
  seat: string,
): Spot {
  const [before, term, next] = [terms[at - 1], terms[at] as Term, terms[at + 1]];
  const isOwn = term.power === seat;
  const isSubject = isOwn && at === 0 && next?.deed !== undefined;
  const isLabel = isSubject || (!parts.some(isTroops) && next?.mark === 'colon');
  const isIn = has(before, 'in') || term.particle === 'in';
  const spot = { term, isIn, isLabel, isSubject, isListed: false };
  const marked = markedRole(before, term, next, parts);
  if (marked) return { ...spot, role: marked };
  if (isTarget(terms, at, deed) && !(isOwn && isLabel)) return { ...spot, role: 'to' };
  const last = parts.at(-1);
  const isListed =
    isSpot(last) && (has(before, 'and') || term.mark === 'and' || (last.role === 'via' && before === last.term));
  return isListed ? { ...spot, role: last.role, isListed } : spot;
}

/** "Attack France", "and Normandy with…", 프랑스 공격; but in "attack Holland -> France" it sets out. */
function isTarget(terms: readonly Term[], at: number, deed: Deed | undefined): boolean {
  const [before, next] = [terms[at - 1], terms[at + 1]];
  const setsOut = (has(next, 'to') && !has(next, 'in') && !next?.mark) || (next?.mark === 'dash' && isPlace(next));
  const followsVerb = AIMED.includes((has(before, 'in') ? terms[at - 2] : before)?.deed);
  const leadsVerb = AIMED.includes(next?.deed) && isKorean(next);
  const leadsTroops = AIMED.includes(deed) && has(next, 'with') && !has(next, 'from');
  return !setsOut && (followsVerb || leadsVerb || leadsTroops);
}

/** By its preposition, its particle or an arrow. */
function markedRole(
  before: Term | undefined,
  term: Term,
  next: Term | undefined,
  parts: readonly Part[],
): Role | undefined {
  if (has(next, 'standing') || term.mark === 'back') return 'from';
  if (term.particle === 'object' && has(next, 'via')) return undefined;
  const byWord = BY_PARTICLE[term.particle] ?? (['from', 'via'] as const).find((key) => has(before, key));
  if (byWord) return byWord;
  const last = parts.at(-1);
  const followsArrow =
    before?.words[0]?.key === ARROW || (term.mark === 'dash' && isSpot(last) && last.term === before);
  const isOnTheWay = isSpot(last) && last.role === 'via' && parts.some((part) => isSpot(part) && part.role === 'to');
  if (followsArrow) return isOnTheWay ? 'via' : 'to';
  return has(before, 'to') ? 'to' : undefined;
}

/** Korean puts 경유 after its places, but the order language before them. */
export function isPostposition(terms: readonly Term[], at: number): boolean {
  const before = terms[at - 1];
  const isFree = before !== undefined && isPlace(before) && ['none', 'object'].includes(before.particle);
  return isKorean(terms[at]) && isFree && !has(terms[at - 2], 'from', 'to');
}

export function markVia(parts: readonly Part[]): void {
  for (const part of parts.toReversed()) {
    if (!isSpot(part) || part.role !== undefined) return;
    part.role = 'via';
  }
}
