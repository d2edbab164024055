/** Reads a line as whichever order its verb, or failing that its shape, makes it. */

import type { Reading } from '../../../kit/index.ts';
import {
  CHAT,
  distinct,
  isSum,
  Lexicon,
  oncePer,
  phrase,
  REMARK,
  refusalOf,
  splitComment,
  type Weight,
  withDoubts,
  withoutBullet,
} from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { World } from '../world/world.ts';
import { isChoice } from './ballots/split.ts';
import { isInStage, planOrder } from './check.ts';
import { type Attempt, explain } from './faults.ts';
import { Plan } from './plan.ts';
import { readAs } from './sentence.ts';
import { readStill } from './still.ts';
import { hasKeyword, isFigure, isKeyword } from './terms/kinds.ts';
import { termsOf } from './terms/terms.ts';
import { VERBS } from './verbs/index.ts';
import { type Author, type Term, type VerbName, type Words, wordsOf } from './vocabulary.ts';
import { isSloganOrTitle } from './voice.ts';
import { weightsOf } from './weights.ts';
import { REMARKS } from './words.ts';

export const vocabularyOf = oncePer((world: World): Words => {
  const casualVerbs = new Lexicon(VERBS.names.map((name) => [name, VERBS.get(name).casualWords ?? []]));
  return wordsOf(world, { verbs: VERBS.lexicon, casualVerbs });
});

/** What follows one of these and a colon is not to be done as it stands. */
const GOVERNING: readonly VerbName[] = ['propose', 'disband', 'recall', 'abstain', 'veto', 'pass'];

/** Freedom is the one figure that players give as a percentage. */
const FREEDOM_PERCENT = /(?<=(?:свобод|freedom|liberty|자유).*)%|%(?=.*(?:свобод|freedom|liberty))/giu;

export function readLine(now: Situation, family: string, text: string): Reading<Order> {
  const author = { now, family, above: [] };
  const weigh = (part: string): Weight[] => weightsOf(termsIn(author, part), author);
  const read = (order: string): Reading<Order> =>
    withDoubts(readNumbered(author, order), withoutBullet(order).replace(FREEDOM_PERCENT, ''), weigh);
  const reading = read(splitComment(text).order);
  // In "army #2" the sign starts no comment.
  const whole = splitComment(text.replace(/(?<!^)#(?=\d)/g, '№')).order;
  return reading.is === 'order' || whole === splitComment(text).order ? reading : read(whole);
}

/** The "2." of a list is passed over, unless the line is a vote that names no other motion. */
function readNumbered(author: Author, text: string): Reading<Order> {
  const bare = withoutBullet(text);
  const number = /\d+/.exec(text.slice(0, text.length - bare.length))?.[0];
  const terms = termsIn(author, bare);
  if (!number || !terms.some(isChoice)) return readTerms(author, bare, terms);

  const asBallot = (): Reading<Order> => readTerms(author, text, termsIn(author, `${number}) ${bare}`));
  const isVoteAlone = terms.every((term) => isChoice(term) || term.kind === 'verb' || isKeyword(term, 'self'));
  if (isVoteAlone) return keptAsTyped(asBallot());
  const asItem = readTerms(author, bare, terms);
  if (['order', 'orders', 'sequel'].includes(asItem.is)) return asItem;
  const ballot = asBallot();
  return ballot.is === 'orders' || asItem.is !== 'fault' ? ballot : asItem;
}

/** So that no heading changes it, since under one a line loses its number. */
function keptAsTyped(reading: Reading<Order>): Reading<Order> {
  const [order, another] = reading.is === 'orders' ? reading.orders : [];
  return order && !another ? { is: 'order', order } : reading;
}

/** Less the sums beside the order, «(остаток 4)» or "= 6", unless they are all that says how many. */
function termsIn(author: Author, text: string): Term[] {
  const words = vocabularyOf(author.now.world);
  const isAside = (sum: string): boolean => isSum(sum, words) && !/^\((?:по|at) /i.test(sum);
  const bare = text.replace(/\([^()]*\)|=[^=]*$/g, (sum) => (isAside(sum) ? ' ' : sum));
  const terms = termsOf(bare, words, author);
  return bare === text || terms.some(isFigure) ? terms : termsOf(text, words, author);
}

function readTerms(author: Author, text: string, terms: readonly Term[]): Reading<Order> {
  const isHeading = text.endsWith(':') && terms.every((term) => term.verbs.length > 0 || isKeyword(term, 'not'));
  if (terms.length === 0 || isHeading) return CHAT;
  const isToast = terms.length === 2 && isKeyword(terms[0], 'for') && terms[1]?.kind === 'power';
  if (isToast || REMARKS.has(text.toLowerCase())) return REMARK;
  const still = readStill(author, terms);
  if (still) return still;
  if (!hasKeyword(terms, 'rest')) return readOrders(author, text, terms);
  return { is: 'sequel', read: (above) => readOrders({ ...author, above, usesPosition: true }, text, terms) };
}

function readOrders(author: Author, text: string, terms: readonly Term[]): Reading<Order> {
  const tried = tryVerbs(author, terms);
  if (Array.isArray(tried))
    return readPastLabel(author, terms) ?? explain(author, text, terms, tried, vocabularyOf(author.now.world));
  const mayBeTalk =
    tried.is === 'orders' && tried.orders[0]?.verb === 'propose' && isSloganOrTitle(text, terms, author);
  return mayBeTalk ? { is: 'doubt', reason: phrase('orders.not-understood'), hasShape: true } : tried;
}

/** The first verb's reading that holds, or else why each one failed. */
function tryVerbs(author: Author, terms: readonly Term[]): Reading<Order> | Attempt[] {
  const attempts: Attempt[] = [];
  for (const verb of verbsToTry(author.now, terms)) {
    const writer = { ...author };
    const read = readAs(verb, terms, writer);
    if (read.ok) return asReading(writer, verb, terms, read.value);
    attempts.push({ verb, fault: read.error });
  }
  return attempts;
}

/** Those that the line names, or with no verb those whose shape it has. The likeliest comes first. */
function verbsToTry(now: Situation, terms: readonly Term[]): VerbName[] {
  const fits = (verb: VerbName): boolean => VERBS.get(verb).fits?.(terms) ?? false;
  const named = distinct(terms.flatMap(({ verbs }) => verbs));
  // A ballot may quote a motion, verb and all, and a payment may give one in its reason: «за голос».
  const unnamed: readonly VerbName[] = terms.some(({ kind }) => kind === 'verb') ? ['vote', 'pay'] : VERBS.names;
  const verbs = distinct([...named, ...unnamed.filter(fits)]);
  const rank = (verb: VerbName): number => 2 * Number(fits(verb)) + Number(isInStage(now, verb));
  return verbs.toSorted((a, b) => rank(b) - rank(a));
}

/** An order with no plain verb may be only a remark on how things stand, so where it is not lawful it is in doubt. */
function asReading(author: Author, verb: VerbName, terms: readonly Term[], orders: readonly Order[]): Reading<Order> {
  const [order, another] = orders;
  const isPlain = terms.some(({ plainVerbs }) => plainVerbs.includes(verb) || plainVerbs.includes(order?.verb ?? verb));
  if (isPlain && order && !another && !author.usesPosition) return { is: 'order', order };
  const plan = new Plan(author.now, author.family);
  const isUnsure = !isPlain && (!isInStage(author.now, verb) || !terms.some(({ verbs }) => verbs.length > 0));
  const refusal = isUnsure && orders.map((each) => refusalOf(() => planOrder(plan, each, 0))).find(Boolean);
  if (!refusal) return { is: 'orders', orders };
  // «За всё!» and "Yes, 2" are votes only in a council.
  return { is: 'doubt', reason: refusal.reason, hasShape: verb !== 'vote' || isInStage(author.now, verb) };
}

/** «Строительство: 2 эскадры в Ионическое», or the second order of «Создаю гвардию, Фабиям 3 таланта». */
function readPastLabel(author: Author, [label, ...rest]: readonly Term[]): Reading<Order> | undefined {
  const isLabel = label?.kind === 'verb' && rest[0]?.gap.includes(':');
  if (!isLabel || label.plainVerbs.some((verb) => GOVERNING.includes(verb))) return undefined;
  // After a bid, «за 3» may be another.
  if (label.verbs.includes('bid') && isKeyword(rest[0], 'for') && rest.length === 2) return undefined;
  const reading = tryVerbs(author, rest);
  if (Array.isArray(reading)) return undefined;
  if (reading.is === 'order') return { is: 'orders', orders: [reading.order] };
  return reading.is === 'orders' ? reading : undefined;
}
