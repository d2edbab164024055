/** What to say of a line that gave no order. */

import { CHAT, type Phrase, type Reading } from '../../../kit/index.ts';
import { has, type Term } from './words.ts';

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
const OF_CHOICE: readonly string[] = ['axis-allies.each-or-all', 'axis-allies.which-way', 'axis-allies.which-source'];

/** `reason` is why the line failed as players write, and `plain` is what the order language made of it. */
export function failed<Order>(reason: Phrase, plain: Reading<Order>, terms: readonly Term[]): Reading<Order> {
  if (plain.is === 'order') return plain;
  if (OF_CHOICE.includes(reason.code)) return { is: 'fault', fault: reason, isAmbiguous: true };
  const hasPlace = terms.some(({ places }) => places.length > 0);
  const hasTroops = terms.some((term) => term.unit !== undefined || (hasPlace && has(term, 'all')));
  if (plain.is === 'fault' && (!hasTroops || isNearer(plain.fault, reason))) return plain;
  if (!hasTroops) return CHAT;
  const opensOnVerb = plain.is === 'fault' && plain.fault.code !== 'orders.unknown-verb';
  const beginsAsOrder = opensOnVerb || (terms[0]?.isFirm && terms.some(({ number }) => number !== undefined));
  return beginsAsOrder ? { is: 'fault', fault: reason } : { is: 'doubt', reason };
}

/** Where both stumble on one word, the order language knows better what should stand there. */
function isNearer({ code, values }: Phrase, loose: Phrase): boolean {
  return !OF_SHAPE.includes(code) || (values?.word !== undefined && values.word === loose.values?.word);
}
