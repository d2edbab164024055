/** Says what a line is that gave no order: wrong, in doubt, or none of the game's. */

import { CHAT, isKorean, misspeltVerb, type Phrase, phrase, type Reading, splitWords } from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import { isChoice } from './ballots/split.ts';
import { hasKeyword, isFigure, isKeyword, isNumeral, isRecipient, isUnknown } from './terms/kinds.ts';
import { VERBS } from './verbs/index.ts';
import { type Author, formOf, type Term, type VerbName, type Words } from './vocabulary.ts';

/** The faults that name a line's two readings. */
const AMBIGUITIES = /^great-powers\.(?:which-|each-or-total|count-or-price)/;

export interface Attempt {
  readonly verb: VerbName;
  readonly fault: Phrase;
}

/** `attempts` are the verbs that were tried, the likeliest first. */
export function explain(
  author: Author,
  text: string,
  terms: readonly Term[],
  attempts: readonly Attempt[],
  words: Words,
): Reading<Order> {
  const opener = openingVerb(terms);
  const fromPayer = terms.some(isFigure)
    ? attempts.find(({ fault }) => fault.code === 'great-powers.pay-from')
    : undefined;
  const likeliest = fromPayer ?? attempts.find(({ verb }) => opener?.verbs.includes(verb)) ?? attempts[0];
  const namesVerb = terms.some(({ plainVerbs }) => plainVerbs.length > 0);
  const slip = !fromPayer && !namesVerb && isUnknown(terms[0]) && misspeltVerb(splitWords(text), words);
  if (slip || !likeliest) return slip || CHAT;

  const cause = fromPayer?.fault ?? unknownIn(terms, words) ?? likeliest.fault;
  if (AMBIGUITIES.test(cause.code)) return { is: 'fault', fault: cause, isAmbiguous: true };
  const fault = phrase('great-powers.misread', { fault: cause, form: formOf(likeliest.verb) });
  // "Hold on, I'll write tomorrow" only begins like an order.
  if (opener && (terms.some(isName) || !terms.some(isUnknown))) return { is: 'fault', fault };
  const fits = VERBS.get(likeliest.verb).fits?.(terms) ?? false;
  const hasShape =
    isBallot(author, terms) ||
    isOrderLike(terms) ||
    (fits && terms.some(({ verbs }) => verbs.includes(likeliest.verb)));
  const isNear = hasShape || namesVerb || fits;
  return isNear ? { is: 'doubt', reason: fault, hasShape } : CHAT;
}

function isName({ kind }: Term): boolean {
  return ['place', 'family', 'army', 'unit', 'number', 'money'].includes(kind);
}

/** It opens as a payment, is made of the game's words alone, or has a verb and one of those things that talk names too. */
function isOrderLike(terms: readonly Term[]): boolean {
  const hasVerb = terms.some(({ verbs }) => verbs.length > 0);
  // «Валериям 2, …» is a payment, whatever follows.
  const opening = terms.slice(0, 2);
  if (opening.some(isRecipient) && opening.some(isFigure)) return true;
  if (hasVerb && hasKeyword(terms, 'games', 'road', 'post', 'piece', 'levy', 'commander')) return true;
  return !terms.some(isUnknown) && terms.some((term) => isName(term) || isKeyword(term, 'motion', 'all', 'both'));
}

/** Korean puts it last. */
function openingVerb(terms: readonly Term[]): Term | undefined {
  const last = terms.at(-1);
  const first = terms.find((term) => !isKeyword(term, 'self'));
  return [first, isKorean(last) ? last : undefined].find((term) => term?.plainVerbs.length);
}

/** «2 - за, хотя и без радости» has no word that talk lacks, and a vote must not be lost for that. */
function isBallot({ now, family }: Author, terms: readonly Term[]): boolean {
  const { motions } = now.power(now.world.powerOf(family));
  const isMotion = (term: Term | undefined): boolean =>
    (isNumeral(term) && Number(term?.id) <= motions.length) || (motions.length > 0 && isKeyword(term, 'rest'));
  return terms.some((term, at) => isChoice(term) && [terms[0], terms[at - 1], terms[at + 1]].some(isMotion));
}

/** A word that nobody knows is the likeliest cause of any fault. */
function unknownIn(terms: readonly Term[], words: Words): Phrase | undefined {
  const at = terms.findIndex(isUnknown);
  const word = terms[at]?.typed;
  if (word === undefined) return undefined;
  const from = splitWords(
    terms
      .slice(at)
      .map(({ typed }) => typed)
      .join(' '),
  );
  const suggestion = words.terms.nearest(from)?.spelling;
  return phrase('great-powers.unknown-word', { word, suggestion });
}
