/** What to say of a line that gave no order. */

import { CHAT, type Phrase, phrase, type Reading } from '../../../kit/index.ts';
import { has, isPlace, type Term } from './words.ts';

/** The order language's faults that say only that the line has another shape. */
const OF_SHAPE: readonly string[] = [
  'orders.unknown',
  'orders.missing',
  'orders.left-over',
  'orders.unknown-verb',
  'axis-allies.count-without-unit',
  'axis-allies.half-a-journey',
  'axis-allies.how-many',
];

/** These come only from a line that was understood but for one choice. */
const OF_CHOICE: readonly string[] = [
  'axis-allies.each-or-all',
  'axis-allies.which-way',
  'axis-allies.which-source',
  'axis-allies.which-enemy',
  'axis-allies.count-or-price',
];

/** `reason` is why the line failed as players write, and `plain` is what the order language made of it. */
export function failed<Order>(reason: Phrase, plain: Reading<Order>, terms: readonly Term[]): Reading<Order> {
  if (plain.is === 'order') return plain;
  if (isMuddledLoss(terms)) return ambiguous(phrase('axis-allies.types-only'));
  const spreadsCount = reason.code === 'axis-allies.how-many' && terms.some((term) => has(term, 'each'));
  if (spreadsCount || OF_CHOICE.includes(reason.code)) return ambiguous(reason);
  const hasPlace = terms.some(isPlace);
  const hasTroops = terms.some((term) => term.unit !== undefined || (hasPlace && has(term, 'all')));
  if (plain.is === 'fault' && (!hasTroops || isNearer(plain.fault, reason))) return plain;
  if (!hasTroops) return CHAT;
  const opensOnVerb = plain.is === 'fault' && plain.fault.code !== 'orders.unknown-verb';
  const beginsAsOrder = opensOnVerb || (terms[0]?.isFirm && terms.some(({ number }) => number !== undefined));
  return beginsAsOrder ? { is: 'fault', fault: reason } : { is: 'doubt', reason };
}

/** The kit doesn't cut such a line into pieces, each of which might be read. */
export function ambiguous(fault: Phrase): Reading<never> {
  return { is: 'fault', fault, isAmbiguous: true };
}

/** "Lose tanks, first inf" is one list, and not two orders. */
function isMuddledLoss(terms: readonly Term[]): boolean {
  const [verb, ...list] = terms;
  const isOfList = (term: Term): boolean =>
    !term.deed && !term.verb && (term.unit !== undefined || term.keys.length > 0);
  return verb?.deed === 'lose' && list.every(isOfList) && list.some((term) => has(term, 'first', 'next', 'last'));
}

/** Where both stumble on one word, the order language knows better what should stand there. */
function isNearer({ code, values }: Phrase, loose: Phrase): boolean {
  return !OF_SHAPE.includes(code) || (values?.word !== undefined && values.word === loose.values?.word);
}
