/** A line with several orders in it. It is read whole or not at all. */

import { splitComment, withoutBullet } from '../../base/lines.ts';
import { phrase } from '../../base/phrase.ts';
import { isSum } from '../words/sums.ts';
import { isA } from '../words/tags.ts';
import { hasReservation } from './reservations.ts';
import { isAmbiguous, isRead, type Sense, type SentenceReader, type Understood, verbOf } from './sentence.ts';
import { bearingOf, type Ear, isVerb, tagsIn } from './talk.ts';

/** A comma between digits may be a decimal one, and a stop after a number may be its numbering. */
const JOINT =
  /\s*(?:;|,(?!\d)|(?<=\D),|(?<!(?:^|\s)\d+)[.!]+(?=\s)|\s(?:and|then|и|а|затем|그리고|\+|&)(?=\s)|\s(?=\d+\)\s))\s*/giu;
/** How many joints one order of several may hold. It bounds the work of a line that is no order. */
const LONGEST_REACH = 10;

interface Piece<Order> {
  readonly text: string;
  readonly sense: Sense<Order>;
  readonly rest: string;
}

/** Gives the orders, or the fault of a later one, or nothing where the line doesn't part into orders. */
export function readSeveral<Order>(
  reader: SentenceReader<unknown, Order>,
  heading: string | undefined,
  line: string,
  above: readonly Order[],
): Sense<Order> | undefined {
  const ear = reader.ear();
  let all: Understood<Order> = { is: 'orders', orders: [] };
  let isRemark = true;
  let lead = heading;
  // Its number stays with the first piece, since in a ballot that is the motion's.
  let rest = splitComment(line).order;
  for (let count = 0; rest !== ''; count += 1) {
    const earlier = [...above, ...all.orders.map(({ order }) => order)];
    const isNewSentence = count > 0 && lead !== heading && /[.!;]\s*$/.test(line.slice(0, line.lastIndexOf(rest)));
    const read = (text: string): Sense<Order> => {
      const borrowing = reader.readUnder(lead, text, earlier);
      if (lead === heading) return borrowing;
      const alone = reader.readUnder(heading, text, earlier);
      const isLabelled = line.includes(`${lead}:`);
      // In "attack A with … and move … to B", the second order borrows no verb.
      if (!isLabelled && isVerb(tagsIn(text, ear)[0]) && isRead(alone)) return alone;
      return likelier(borrowing, alone, { isNewSentence, isLabelled });
    };
    const piece = firstPiece(rest, count > 0, read) ?? firstPleasantry<Order>(withoutBullet(rest), ear);
    if (!piece) return !isRemark && tagsIn(rest, ear).some(isVerb) ? faultOnly(read(rest)) : undefined;
    if (isAmbiguous(piece.sense)) return piece.sense;
    if (mayCountUnits(piece, all, ear)) return undefined;
    if (piece.sense.is === 'orders') {
      all = joined(all, piece.sense);
      isRemark = false;
      lead = leadOf(piece.text, ear) ?? lead;
    }
    rest = piece.rest;
  }
  return isRemark ? undefined : all;
}

/** After orders that cost nothing, "leaving 2" is no sum of money. */
function mayCountUnits<Order>({ text, sense }: Piece<Order>, { orders }: Understood<Order>, ear: Ear): boolean {
  const { vocabulary } = ear;
  if (sense.is !== 'remark' || orders.length === 0 || !isSum(text, vocabulary)) return false;
  const hasSpent = orders.some(({ order }) => vocabulary.priced?.includes(verbOf(order)));
  return !hasSpent && !tagsIn(text, ear).some((tag) => isA(tag, 'money'));
}

/** The longest beginning that can be read, be it in two ways. */
function firstPiece<Order>(
  text: string,
  mayBeWhole: boolean,
  read: (text: string) => Sense<Order>,
): Piece<Order> | undefined {
  const joints = [...text.matchAll(JOINT)].slice(0, LONGEST_REACH);
  const cuts = joints.map(({ index, 0: joint }) => [text.slice(0, index), text.slice(index + joint.length)] as const);
  for (const [piece, rest] of [...cuts, ...(mayBeWhole ? [[text, ''] as const] : [])].reverse()) {
    const sense = read(piece);
    if (isRead(sense) || isAmbiguous(sense)) return { text: piece, sense, rest };
  }
  return undefined;
}

/** "Hi all!" before the orders, or "Good luck." after them. */
function firstPleasantry<Order>(text: string, ear: Ear): Piece<Order> | undefined {
  const [sentence = ''] = text.split(/(?<=[.!])\s/, 1);
  const isOwnSentence = /^\p{Lu}|^[가-힣]/u.test(sentence) && !/\d/.test(sentence);
  if (!isOwnSentence || bearingOf(sentence, ear) !== 'talk' || hasReservation(sentence)) return undefined;
  return { text: sentence, sense: { is: 'remark' }, rest: text.slice(sentence.length).trim() };
}

/** A later order, read with the verb of the one before it and without. A move needs no verb, whatever came before. */
function likelier<Order>(
  borrowing: Sense<Order>,
  alone: Sense<Order>,
  { isNewSentence, isLabelled }: { readonly isNewSentence: boolean; readonly isLabelled: boolean },
): Sense<Order> {
  if (!isRead(borrowing)) return isRead(alone) && (isNewSentence || isMove(alone)) ? alone : borrowing;
  // "attack Sedan with GE2, GE1 to Liege"
  const doesMore = borrowing.is === 'orders' && borrowing.orders.some(({ order }) => verbOf(order) !== 'move');
  const isEither = !isLabelled && doesMore && isMove(alone);
  return isEither ? { is: 'fault', fault: phrase('orders.whose-verb'), isAmbiguous: true } : borrowing;
}

function isMove<Order>(sense: Sense<Order>): boolean {
  return (
    sense.is === 'orders' && sense.orders.length > 0 && sense.orders.every(({ order }) => verbOf(order) === 'move')
  );
}

function faultOnly<Order>(sense: Sense<Order>): Sense<Order> | undefined {
  return sense.is === 'fault' ? sense : undefined;
}

function joined<Order>(all: Understood<Order>, { orders, replaces }: Understood<Order>): Understood<Order> {
  const at = all.orders.findIndex(({ order }) => order === replaces);
  if (at >= 0) return { ...all, orders: all.orders.toSpliced(at, 1, ...orders) };
  return { is: 'orders', orders: [...all.orders, ...orders], replaces: all.replaces ?? replaces };
}

/** What the next order may leave out: this one's label, or else its verb. */
function leadOf(piece: string, ear: Ear): string | undefined {
  const text = withoutBullet(piece);
  if (text.includes(':')) return text.slice(0, text.indexOf(':'));
  const verb = tagsIn(text, ear).find(isVerb);
  return verb && text.slice(verb.start, verb.end);
}
