/** Reads the units that an order names. */

import { isKorean, only, refuse } from '../../../kit/index.ts';
import { type Force, type Troop, UNITS, type Unit } from '../world/pieces.ts';
import { countIn, takeKeyword } from './parts.ts';
import { isKeyword, isNumeral, isParted, isUnit } from './terms/kinds.ts';
import type { Cursor, Term } from './vocabulary.ts';

const PLURAL = /mercs|mercenaries|militias|units|на[её]мник(?:и|ов|ами)|ополченц(?:ы|ев|ами)|отряд(?:ы|ов|ами)/i;
const ONE_PIECE = /(?:^| )(?:unit|отряд(?:ом)?)(?: |$)/i;
/** These have no number. */
const COLLECTIVE = /^(?:militia$|ополчени|민병|용병)/i;

/** `countAll` gives the number of a kind that is named in the plural, with "all", or by a word that has no number. */
export function takeUnits(line: Cursor, countAll: (unit: Unit, isSure: boolean) => number): Force | undefined {
  if (!line.left.some(isUnit)) return undefined;
  const isBoth = takeKeyword(line, 'both') !== undefined;
  const isAll = line.takeAll((term) => isKeyword(term, 'all', 'rest', 'new')).length > 0;
  const uncounted = ({ id, typed }: Term): number => {
    const isMany = !ONE_PIECE.test(typed) && (PLURAL.test(typed) || COLLECTIVE.test(typed));
    if (id === 'guard' || !isMany) return 1;
    line.vocabulary.usesPosition = true;
    return isBoth ? 2 : Math.max(1, countAll(id as Unit, isAll || PLURAL.test(typed)));
  };
  const units: Record<string, number> = {};
  for (const [term, count] of withCounts(line.left)) {
    if (!count && term.id in units && !isParted(term)) refuse('great-powers.stray', { word: term.typed });
    units[term.id] = (units[term.id] ?? 0) + (count ? countIn(count) : uncounted(term));
    line.takeAll((each) => each === term || each === count);
  }
  return only<Troop>(units, UNITS);
}

/** A count comes before its unit, or after it in Korean and in «наёмники — 2». */
function withCounts(terms: readonly Term[]): [unit: Term, count: Term | undefined][] {
  const first = terms.find((term) => isNumeral(term) || isUnit(term));
  const areAfter = isUnit(first) && isKorean(first);
  const isCount = (term: Term | undefined): boolean =>
    isNumeral(term) && term?.use !== 'ordinal' && term?.role !== 'for';
  return terms.flatMap((term, index): [Term, Term | undefined][] => {
    if (!isUnit(term)) return [];
    const [before, after, next] = [terms[index - 1], terms[index + 1], terms[index + 2]];
    if (!areAfter && isCount(before) && !isParted(term)) return [[term, before]];
    const countsNext = !areAfter && isUnit(next) && !isParted(next);
    return [[term, isCount(after) && !isParted(after) && after?.lead !== 'по' && !countsNext ? after : undefined]];
  });
}
