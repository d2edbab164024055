/** Tells an order from a line that has all its words: a rival's move retold, an appeal, a slogan or a signature. */

import { isThirdPerson, refuse, seatName } from '../../../kit/index.ts';
import { hasKeyword, isArmy, isFamily, isKeyword, isParted, isUnit } from './terms/kinds.ts';
import type { Author, Term, VerbName } from './vocabulary.ts';

export function checkVoice(verb: VerbName, terms: readonly Term[], author: Author): void {
  const doer = rivalAtWork(terms, author);
  if (doer && verb === 'pay') refuse('great-powers.pay-from', { family: seatName(doer.id) }, 'E6');
  const appeal = terms.find(({ typed }) => /^(?:про)?голосуйте$/i.test(typed));
  const word = (doer ?? appeal)?.typed;
  if (word) refuse('great-powers.not-yours', { word });
}

/** «Валерии предлагают армию в Лации», «Платят Валерии», "Valerii propose…" */
function rivalAtWork(terms: readonly Term[], author: Author): Term | undefined {
  const at = terms.findIndex(({ kind }) => kind === 'verb');
  const verb = terms[at];
  const before = terms.slice(0, at);
  const isSubject = (term: Term): boolean => isArmy(term) || isUnit(term) || term.id === author.family;
  if (!verb || before.some(isSubject)) return undefined;
  const opensOnRival = at === 1 && /^[a-z]/i.test(verb.typed) && !isParted(verb);
  const subjects = isThirdPerson(verb) ? terms : terms.slice(0, opensOnRival ? 1 : 0);
  return subjects.find((term) => isNominative(term, author) && term.id !== author.family);
}

/** A family by its bare name, as a subject or an address has it. */
export function isNominative(term: Term, { now }: Author): boolean {
  const { en, ru } = now.world.names.seat[term.id] ?? {};
  const isBare = [en, ru].some((name) => name?.toLowerCase() === term.typed.toLowerCase());
  return isFamily(term) && term.role === 'none' && isBare;
}

/** Of a motion with no verb: «Власть Валериям!», «Фабии, правители Рима», «Мой правитель». */
export function isSloganOrTitle(text: string, terms: readonly Term[], { family }: Author): boolean {
  const isVerb = (term: Term): boolean =>
    term.verbs.length > 0 || (isKeyword(term, 'up', 'down', 'levy') && /ть$/i.test(term.typed));
  if (terms.some(isVerb) || hasKeyword(terms, 'motion')) return false;
  const [first, second] = terms;
  const last = terms.at(-1);
  const isSigned = (first?.id === family && isParted(second)) || (last?.id === family && isParted(last));
  const isTitle = hasKeyword(terms, 'ruler', 'governor') && (isSigned || isKeyword(first, 'own'));
  return isTitle || text.endsWith('!');
}
