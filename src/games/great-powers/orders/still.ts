/** Lines that say that nothing is done: «Рим-1 остаётся на месте», «Ставок не делаю». */

import { phrase, placeName, type Reading } from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import { armyName } from '../world/names.ts';
import { cutWhere, hasKeyword, isArmy, isFamily, isKeyword, isParted, isPlace, isUnit } from './terms/kinds.ts';
import type { Author, Term, VerbName } from './vocabulary.ts';

const NOTHING: Reading<Order> = { is: 'orders', orders: [] };

export function readStill(author: Author, terms: readonly Term[]): Reading<Order> | undefined {
  const isPadding = (term: Term): boolean =>
    isKeyword(term, 'own', 'self', 'all', 'both', 'idle') || (isFamily(term) && term.id === author.family);
  // Each clause must say so itself, since «Армию не двигаю, отзываю гвардию» gives an order.
  const clauses = cutWhere(terms, (term, before) => isParted(term) && !(isArmy(term) && isArmy(before)));
  const said = clauses.map((clause) => clause.filter((term) => !isPadding(term)));
  const denied = said.map(verbsDenied);
  if (isVoteAgainst(terms) || deniesPart(terms)) return undefined;
  if (denied.every((verbs) => verbs.length > 0)) return unlessOrdered(denied.flat(), said.flat());
  return said.every((clause) => hasKeyword(clause, 'stay')) && isStay(said.flat())
    ? readStay(author, said.flat())
    : undefined;
}

/** "vote no" and "no to all motions", as against "no motions". */
function isVoteAgainst(terms: readonly Term[]): boolean {
  const isOfBallot = (term: Term): boolean =>
    term.verbs.includes('vote') ||
    isKeyword(term, 'all', 'both', 'rest') ||
    (isKeyword(term, 'motion') && term.lead !== undefined);
  return hasKeyword(terms, 'no') && terms.some(isOfBallot);
}

/** «Распустить не всё ополчение» and «назначить не в Рим-1» deny something other than the deed. */
function deniesPart(terms: readonly Term[]): boolean {
  const isDeed = (term: Term | undefined): boolean => !term || term.verbs.length > 0 || isKeyword(term, 'idle', 'stay');
  return terms.some((term, at) => /^(?:не|not)$/i.test(term.typed) && !isDeed(terms[at + 1]));
}

function isNot(term: Term): boolean {
  return isKeyword(term, 'not') || /^(?:no|нет)$/i.test(term.typed);
}

function topicsOf(term: Term): readonly VerbName[] {
  return isKeyword(term, 'motion') ? ['propose'] : term.verbs;
}

/** The orders that a line is about, if it says only that none is given. */
function verbsDenied(terms: readonly Term[]): VerbName[] {
  const rest = terms.filter((term) => !isNot(term));
  const isObject = (term: Term): boolean =>
    isArmy(term) || isUnit(term) || isKeyword(term, 'piece', 'squadron', 'rest');
  const [topics = [], ...others] = rest.filter((term) => !isObject(term)).map(topicsOf);
  const isAboutGame = rest.some((term) => isObject(term) || isKeyword(term, 'motion') || term.plainVerbs.length > 0);
  // «Не строить» alone may head a list.
  const mayHead = /^не \S+ть$/i.test(terms.map(({ typed }) => typed).join(' '));
  if (rest.length === terms.length || !isAboutGame || mayHead) return [];
  return topics.filter((verb) => verb !== 'pass' && others.every((each) => each.includes(verb)));
}

function isStay(terms: readonly Term[]): boolean {
  const words = terms.filter((term) => isKeyword(term, 'stay'));
  // «Жду» and «Я на месте» are talk.
  const isAboutArmy = words.length > 1 || terms.some((term) => isArmy(term) || isPlace(term));
  return (
    words.length > 0 &&
    isAboutArmy &&
    terms.every((term) => words.includes(term) || isKeyword(term, 'rest') || isArmy(term) || isPlace(term))
  );
}

function readStay({ now, family }: Author, terms: readonly Term[]): Reading<Order> | undefined {
  const own = now.commandsOf(family);
  const named = terms.filter(({ kind }) => kind === 'army').map(({ id }) => id);
  const armies = named.length > 0 ? named : own;
  const [first] = armies;
  if (!first || !armies.every((army) => own.includes(army))) return undefined;
  const isHeld = ({ id }: Term): boolean => armies.some((army) => now.army(army).at === id);
  if (terms.filter(isPlace).every(isHeld)) return unlessOrdered(['move'], terms);
  // «Рим-1 осаждает Бруттий» is a march, if the army is not there yet.
  if (terms.some(({ verbs }) => verbs.includes('move'))) return undefined;
  const values = { army: armyName(first), place: placeName(now.army(first).at) };
  return { is: 'doubt', reason: phrase('great-powers.stays-elsewhere', values), hasShape: true };
}

/** After an order of the same kind, the line may take that order back. */
function unlessOrdered(verbs: readonly VerbName[], terms: readonly Term[]): Reading<Order> {
  const armies = terms.filter(({ kind }) => kind === 'army').map(({ id }) => id);
  const isOfOthers = hasKeyword(terms, 'rest');
  const isDenied = (order: Order): boolean =>
    verbs.includes(order.verb) && (armies.length === 0 || ('army' in order && armies.includes(order.army ?? '')));
  const reason = phrase('great-powers.takes-back');
  return {
    is: 'sequel',
    read: (above) => (above.some(isDenied) && !isOfOthers ? { is: 'doubt', reason, hasShape: true } : NOTHING),
  };
}
