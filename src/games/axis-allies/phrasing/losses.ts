/** Puts an order of loss into the order language. */

import { lineOf } from '../../../kit/index.ts';
import type { Dialect } from './dialect.ts';
import { nearPlace } from './rewording.ts';
import { has, isBlank, isPlace, keyOf, type Term } from './words.ts';

/** "OOL: art, inf", "lose art before inf in France", "lose tanks last". */
export function lossLines(line: readonly Term[], dialect: Dialect): string[] | undefined {
  const terms = listIn(line, dialect);
  const types = terms.flatMap(({ unit }) => unit ?? []);
  const [site, ...others] = terms.filter(isPlace);
  if (types.length === 0 || others.length > 0 || !terms.every(isInTurn)) return undefined;
  const isRanked = types.length > 1 || terms.some((term) => has(term, 'first', 'last'));
  // "I lose the battleship" tells of a battle.
  if (!isRanked && line.some((term) => has(term, 'the')) && line.some((term) => keyOf(term) === 'lose'))
    return undefined;
  const order = terms.some((term) => has(term, 'last')) ? withOthersBeforeLast(terms, types, dialect) : types;
  // "Germany OOL" is the writer's, and holds everywhere.
  const isOwn = site?.power === dialect.seat && !has(terms[terms.indexOf(site) - 1], 'in') && site.particle === 'none';
  return order && [lineOf(['lose', order.join(', '), site && !isOwn && ['in', nearPlace(site, dialect)]])];
}

/** "Standard OOL" changes nothing for a power that has no standing order. */
export function isUsualLoss(line: readonly Term[], dialect: Dialect): boolean {
  const [only, ...others] = listIn(line, dialect);
  const hasStanding = Boolean(dialect.situation.position.standing[dialect.seat]?.length);
  return line.some(({ deed }) => deed === 'lose') && has(only, 'usual') && others.length === 0 && !hasStanding;
}

/** The line less its verb, which may have two parts: "take art as casualties". */
function listIn(line: readonly Term[], { seat }: Dialect): Term[] {
  return line.filter((term) => term.deed !== 'lose' && keyOf(term) !== 'take' && !isBlank(term, seat));
}

/** Whether a word leaves the kinds in the order in which they are written. */
function isInTurn(term: Term, at: number, terms: readonly Term[]): boolean {
  const kindsIn = (some: readonly Term[]): number => some.filter(({ unit }) => unit).length;
  const [before, after] = [kindsIn(terms.slice(0, at)), kindsIn(terms.slice(at + 1))];
  const followsKind = terms[at - 1]?.unit !== undefined;
  if (term.mark === 'back') return false;
  if (has(term, 'first')) return before === 0 || (before === 1 && followsKind);
  if (has(term, 'last')) return after === (followsKind ? 0 : 1);
  if (has(term, 'next')) return before > 0 && before + after > 1;
  if (has(term, 'for')) return isPlace(terms[at + 1]);
  return term.unit !== undefined || isPlace(term) || has(term, 'and', 'to', 'in', 'ranked');
}

/** In "art and tanks last" the word may be for both, so the first kind has to be called the first. */
function withOthersBeforeLast(
  terms: readonly Term[],
  types: readonly string[],
  dialect: Dialect,
): string[] | undefined {
  if (types.length > 1 && !terms.some((term) => has(term, 'first'))) return undefined;
  const last = types.at(-1) as string;
  return [...types.slice(0, -1), ...dialect.lossesBeside(last).filter((unit) => !types.includes(unit)), last];
}
