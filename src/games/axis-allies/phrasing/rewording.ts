/** Puts the orders that move no troops into the order language. */

import { lineOf } from '../../../kit/index.ts';
import type { Dialect } from './dialect.ts';
import { onlyPlace } from './stationary.ts';
import { has, isBlank, type Term } from './words.ts';

/** "OOL: art, inf", "lose art before inf in France". Only "first" after the first kind keeps the order as it is written. */
export function lossLines(line: readonly Term[], dialect: Dialect): string[] | undefined {
  const terms = line.filter((term) => term.deed !== 'lose' && !isBlank(term, dialect.seat));
  const isKnown = (term: Term): boolean =>
    term.unit !== undefined || term.places.length > 0 || has(term, 'and', 'to', 'in', 'for', 'first');
  const [types, places] = [terms.filter(({ unit }) => unit), terms.filter((term) => term.places.length > 0)];
  const isOutOfTurn = (term: Term, at: number): boolean =>
    term.mark === 'back' ||
    (/^(?:first|먼저|сначала|перв)/.test(term.words[0]?.key ?? '') &&
      terms.slice(0, at).filter(({ unit }) => unit).length > 1);
  if (!terms.every(isKnown) || terms.some(isOutOfTurn) || types.length === 0 || places.length > 1) return undefined;
  const [site] = places;
  // "Germany OOL" is the writer's, and holds everywhere.
  const isOwn = site?.power === dialect.seat && !has(terms[terms.indexOf(site) - 1], 'in') && site.particle === 'none';
  return [
    lineOf(['lose', types.map(({ unit }) => unit).join(', '), site && !isOwn && ['in', nearPlace(site, dialect)]]),
  ];
}

/** "Standard OOL" changes nothing for a power that has no standing order. */
export function isUsualLoss(line: readonly Term[], { situation, seat }: Dialect): boolean {
  const terms = line.filter((term) => term.deed !== 'lose' && !isBlank(term, seat));
  return terms.length === 1 && has(terms[0], 'usual') && !situation.position.standing[seat]?.length;
}

/** "Subs never submerge", "don't submerge in 110". */
export function submergingLines(line: readonly Term[], dialect: Dialect): string[] | undefined {
  const terms = line.filter(
    (term) => term.verb !== 'submerge' && term.unit !== 'submarine' && !has(term, 'in') && !isBlank(term, dialect.seat),
  );
  const [choice, ...others] = terms.filter((term) => term.places.length === 0);
  const [site, ...more] = terms.filter((term) => term.places.length > 0);
  if (!has(choice, 'no', 'always') || others.length + more.length > 0) return undefined;
  return [lineOf(['submerge', has(choice, 'no') ? 'never' : 'always', site && ['in', nearPlace(site, dialect)]])];
}

/** The line as it is, but with its verb first and its places spelt out. Only Korean has anything but a subject before the verb. */
export function verbFirstLines(terms: readonly Term[], dialect: Dialect): string[] | undefined {
  const isVerb = ({ verb, deed, isFirm }: Term): boolean =>
    verb !== undefined || (deed === 'attack' && isFirm === true);
  const isKorean = /[가-힣]/.test(terms.findLast(isVerb)?.typed ?? '');
  const at = isKorean ? terms.findLastIndex(isVerb) : terms.findIndex(isVerb);
  const named = terms[at];
  const isSubject = (term: Term): boolean => isBlank(term, dialect.seat) || term.power === dialect.seat;
  if (!named || (!isKorean && !terms.slice(0, at).every(isSubject))) return undefined;
  const rest = [...(isKorean ? terms.slice(0, at) : []), ...terms.slice(at + 1)];
  const verb = named.verb ?? 'attack';
  if (rest.length === 0) return undefined;
  const words = rest.map((term, index) => {
    const isLed = index === 0 || has(rest[index - 1], 'from', 'to', 'in', 'via') || /\d/.test(term.typed);
    if (verb === 'attack' && index === 0 && has(term, 'in', 'to')) return '';
    return term.isShort && isLed && verb !== 'declare' ? nearPlace(term, dialect) : term.typed;
  });
  return [lineOf([verb, words])];
}

/** Among the places where the writer has units, or next to them. */
function nearPlace(term: Term, { situation, seat }: Dialect): string {
  return onlyPlace(term, (id) =>
    [id, ...situation.world.space(id).neighbours].some((each) => situation.at(each).units[seat]),
  );
}
