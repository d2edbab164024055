/** Joins the neighbours that are one term: «3 таланта», «вопрос 2», "Rome-1", «1-я армия». */

import { isKorean } from '../../../../kit/index.ts';
import { armyId, numberOf } from '../../world/pieces.ts';
import type { Term } from '../vocabulary.ts';
import { isKeyword, isNumeral, isParted, isUnit } from './kinds.ts';

/** Gives what two tokens are together. `after` is the token that follows them, and `power` the writer's. */
type Join = (first: Term, second: Term, after: Term | undefined, power: string) => Partial<Term> | undefined;

const isWhole = (term: Term): boolean => isNumeral(term) && /^-?[1-9]\d{0,3}$/.test(term.id);
const isClose = (term: Term | undefined): boolean => term !== undefined && /^[\s№'’]*$|^-$/.test(term.gap);
const isCounted = (term: Term | undefined): boolean =>
  isClose(term) &&
  (isUnit(term) || isKeyword(term, 'piece', 'squadron') || /^(?:bids|ставк[аиу]|ставок)$/i.test(term?.typed ?? ''));

const amounts: Join = (first, second) => {
  if (!isClose(second)) return undefined;
  if (isNumeral(first) && second.kind === 'currency') return { kind: 'money' };
  if (isNumeral(first) && isKeyword(second, 'piece')) return { use: first.use ?? 'count' };
  if (isKeyword(first, 'piece') && isUnit(second)) return { kind: 'unit', id: second.id };
  return isUnit(first) && isKeyword(second, 'piece') && !isKorean(second) ? {} : undefined;
};

const motions: Join = (first, second, after) => {
  if (isNumeral(first) && isKeyword(second, 'motion') && isClose(second)) return { use: first.use ?? 'motion' };
  const isNamed = isKeyword(first, 'motion') && isNumeral(second) && /^[\s№.]*$/.test(second.gap);
  return isNamed && after?.kind !== 'currency' ? { kind: 'number', id: second.id, use: 'motion' } : undefined;
};

/** In "Rome -1" the dash has become a sign. */
function army(power: string, { id }: Term): Partial<Term> {
  return { kind: 'army', id: armyId(power, Math.abs(Number(id))) };
}

/** "Rome-1", «армия Рима», «армия № 1» */
const numberLast: Join = (first, second, after, power) => {
  const isItsNumber = isWhole(second) && !isParted(second) && !second.gap.includes(':');
  if (first.kind === 'power' && isItsNumber) return army(first.id, second);
  if (!isClose(second)) return undefined;
  if (isKeyword(first, 'army') && second.kind === 'power') return { kind: 'power', id: second.id };
  if (isKeyword(second, 'army') && (first.kind === 'power' || first.kind === 'army')) return {};
  return isKeyword(first, 'army') && isWhole(second) && !isCounted(after) ? army(power, second) : undefined;
};

/** «1-я армия», «1-я армия Рима», «первая римская армия» */
const numberFirst: Join = (first, second, after, power) => {
  // In «2 армии Рим-1» the army's number is the later one.
  if (!isClose(second) || (second.kind === 'power' && isClose(after) && isNumeral(after))) return undefined;
  if (first.kind === 'army' && second.kind === 'power') return { id: armyId(second.id, numberOf(first.id)) };
  if (!isWhole(first)) return undefined;
  if (first.use === 'ordinal' && second.kind === 'power') return army(second.id, first);
  // «одна армия» counts, and «1 армия» names.
  const names = first.use === 'ordinal' || /\d/.test(first.typed);
  return names && isKeyword(second, 'army') ? army(power, first) : undefined;
};

const JOINS = [amounts, motions, numberLast, numberFirst];

export function withCompounds(tokens: readonly Term[], power: string): Term[] {
  const terms: Term[] = [];
  for (const [index, token] of tokens.entries()) {
    const [last, after] = [terms.at(-1), tokens[index + 1]];
    const joined = last && JOINS.map((join) => join(last, token, after, power)).find(Boolean);
    if (joined)
      terms.splice(-1, 1, { ...last, ...joined, role: token.role, typed: last.typed + token.gap + token.typed });
    else terms.push(isCounted(after) ? asCount(token) : token);
  }
  return terms;
}

function asCount(token: Term): Term {
  if (/^an?$/i.test(token.typed)) return { ...token, kind: 'number', id: '1', use: 'count' };
  return isNumeral(token) ? { ...token, use: token.use ?? 'count' } : token;
}
