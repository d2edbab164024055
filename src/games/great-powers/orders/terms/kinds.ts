/** Questions about a term. */

import { isKorean } from '../../../../kit/index.ts';
import type { Term } from '../vocabulary.ts';
import type { Keyword } from '../words.ts';

type Maybe = Term | undefined;

export const isPlace = (term: Maybe): boolean => term?.kind === 'place';
export const isFamily = (term: Maybe): boolean => term?.kind === 'family';
export const isUnit = (term: Maybe): boolean => term?.kind === 'unit';
export const isNumeral = (term: Maybe): boolean => term?.kind === 'number';
export const isMoney = (term: Maybe): boolean => term?.kind === 'money';
export const isFigure = (term: Maybe): boolean => isNumeral(term) || isMoney(term);
export const isUnknown = (term: Maybe): boolean => term?.kind === 'unknown';
export const isGuard = (term: Maybe): boolean => isUnit(term) && term?.id === 'guard';

export function isKeyword(term: Maybe, ...ids: readonly Keyword[]): boolean {
  return term?.kind === 'keyword' && ids.some((id) => id === term.id);
}

export function hasKeyword(terms: readonly Term[], ...ids: readonly Keyword[]): boolean {
  return terms.some((term) => isKeyword(term, ...ids));
}

/** By its number, or by the word alone. */
export function isArmy(term: Maybe): boolean {
  return term?.kind === 'army' || isKeyword(term, 'army');
}

/** A comma, an "and" or a full stop stands before it. */
export function isParted(term: Maybe): boolean {
  return /[,;.!&/|]/.test(term?.gap ?? '');
}

export function followsDash(term: Maybe): boolean {
  return /[-–—]/.test(term?.gap ?? '');
}

/** "1-3", "1..3" */
export function endsRange(before: Maybe, term: Maybe): boolean {
  return isNumeral(before) && isNumeral(term) && /^\s*(?:[-–—~…]|\.\.+)\s*$/.test(term?.gap ?? '');
}

/** "in Latium", «в Лации», 라티움에: where something is, and not where it goes. */
export function isLocative({ lead, typed }: Term): boolean {
  if (isKorean({ typed })) return /[에의]$/.test(typed);
  return /^(?:in|at)$/.test(lead ?? '') || (/^(?:во?|на)$/.test(lead ?? '') && /(?:ии|е|ах)$/i.test(typed));
}

/** «Фабиям», "to the Fabii", 파비우스에게 */
export function isRecipient(term: Term): boolean {
  return isFamily(term) && term.role !== 'from' && (term.role !== 'none' || /(?:[ая]м|мне|себе)$/i.test(term.typed));
}

/** The terms in runs, each of which but the first begins where `opens` says. */
export function cutWhere(terms: readonly Term[], opens: (term: Term, before: Term) => boolean): Term[][] {
  const runs: Term[][] = [];
  for (const [index, term] of terms.entries()) {
    const before = terms[index - 1];
    if (!before || opens(term, before)) runs.push([]);
    runs.at(-1)?.push(term);
  }
  return runs;
}
