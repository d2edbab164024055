/** Lines that say that nothing is done: «Рим-1 остаётся на месте», «Ставок не делаю». */

import { phrase, placeName, type Reading } from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import { armyName } from '../world/names.ts';
import { hasKeyword, isArmy, isFamily, isKeyword, isPlace, isUnit } from './terms/kinds.ts';
import type { Author, Term, VerbName } from './vocabulary.ts';

const NOTHING: Reading<Order> = { is: 'orders', orders: [] };

export function readStill(author: Author, terms: readonly Term[]): Reading<Order> | undefined {
  const isPadding = (term: Term): boolean =>
    isKeyword(term, 'own', 'self', 'all', 'both', 'idle') || (isFamily(term) && term.id === author.family);
  const said = terms.filter((term) => !isPadding(term));
  if (isDenial(said)) return unlessOrdered(said.flatMap(topicsOf), said);
  return isStay(said) ? readStay(author, said) : undefined;
}

function isNot(term: Term): boolean {
  return isKeyword(term, 'not') || /^(?:no|нет)$/i.test(term.typed);
}

function topicsOf(term: Term): readonly VerbName[] {
  return isKeyword(term, 'motion') ? ['propose'] : term.verbs;
}

function isDenial(terms: readonly Term[]): boolean {
  const rest = terms.filter((term) => !isNot(term));
  const isObject = (term: Term): boolean =>
    isArmy(term) || isUnit(term) || isKeyword(term, 'piece', 'squadron', 'rest');
  const topics = rest.flatMap(topicsOf);
  const isAboutGame = rest.some((term) => isObject(term) || isKeyword(term, 'motion') || term.plainVerbs.length > 0);
  // "vote no" is a vote, and «Не строить» alone may head a list.
  const isOther = topics.includes('pass') || (topics.includes('vote') && hasKeyword(terms, 'no'));
  const mayHead = terms.length === 2 && /^не \S+ть$/i.test(terms.map(({ typed }) => typed).join(' '));
  const isWhole = rest.every((term) => isObject(term) || topicsOf(term).length > 0 || isKeyword(term, 'stay'));
  const stays = rest.some((term) => isKeyword(term, 'stay')) && !topics.includes('move');
  return rest.length < terms.length && topics.length > 0 && isAboutGame && isWhole && !isOther && !mayHead && !stays;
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
