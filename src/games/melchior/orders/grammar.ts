/** From what a line says to the orders that it gives. */

import { attempt, distinct, endOf, type Reading, refuse, refuseWith } from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import type { Camp } from './reading/camp.ts';
import { type Cue, Cursor, type Sentence } from './reading/cursor.ts';
import { NOUNS } from './reading/keywords.ts';
import { spread } from './reading/lists.ts';
import { checkIsParty, checkSpeaker } from './reading/parties.ts';
import { resolved } from './reading/references.ts';
import { takeRoute } from './reading/routes.ts';
import { ordersNothing, withDenialAsHold } from './reading/standstill.ts';
import { canBe, isLink, isVerb, meaningOf, type Token } from './reading/tokens.ts';
import { impliedVerb } from './reading/verbless.ts';
import { VERBS } from './verbs/index.ts';

/** Russian has one verb for several orders: «передать», «нанять», «разрушить». Of those that fit, the first here wins. */
const PRECEDENCE = distinct<Order['verb']>([
  'assign',
  'launch',
  'demolish',
  'lend',
  'transfer',
  'sail',
  'pay',
  'hold',
  ...VERBS.names,
]);

/** These fit any order. */
const FREE_CUES: readonly Cue[] = ['each', 'leader'];

export function namesVerb({ cues }: Sentence): boolean {
  return cues.some((cue) => !(cue in NOUNS));
}

/** The one order of a line that names its verb. */
export function readOrder(sentence: Sentence): Order {
  const line = new Cursor(sentence);
  const name = verbOf(line);
  if (runsOn(sentence.tokens)) refuse('melchior.two-orders', {});
  const verb = VERBS.get(name);
  if (verb.isPriced) line.dropPrice();
  const order = verb.read(line);
  line.expectEnd();
  checkSpeaker(sentence, order);
  return order;
}

/** What a line comes to where it stands, with all that it leaves unsaid. */
export function readLoosely(typed: Sentence, camp: Camp): Reading<Order> {
  const denied = withDenialAsHold(typed);
  if (ordersNothing(denied, camp)) return { is: 'orders', orders: [] };
  const said = resolved({ ...denied, camp });
  if (goesOn(said)) return readSequel(said, camp);
  const implied = namesVerb(said) ? [] : [impliedVerb(said, camp) ?? refuse('melchior.no-such-order', {})];
  return { is: 'orders', orders: readEach({ ...said, cues: [...said.cues, ...implied] }, camp) };
}

function verbOf(line: Cursor): Order['verb'] {
  const fits = (name: Order['verb']): boolean => {
    const verb = VERBS.get(name);
    const isAllowed = (cue: Cue): boolean =>
      cue === name || FREE_CUES.includes(cue) || verb.cues?.includes(cue) === true;
    return line.vocabulary.cues.every(isAllowed) && (verb.fits?.(line) ?? line.says(name));
  };
  return PRECEDENCE.find(fits) ?? refuse('melchior.no-such-order', {});
}

function readEach(sentence: Sentence, camp: Camp): Order[] {
  const whole = attempt(() => readOrder(sentence));
  if (whole.ok) return [whole.value];
  checkIsParty(sentence);
  const lines = spread(sentence, VERBS.get(verbOf(new Cursor(sentence))).lists ?? []);
  if (lines.length === 0) refuseWith(whole.error);
  // Of «обе армии в Анжу», one may be there already.
  const isDone = (order: Order): boolean =>
    order.verb === 'move' && order.route.length === 1 && camp.armies().get(order.armies[0] ?? 0) === endOf(order.route);
  return lines.map(readOrder).filter((order) => !isDone(order));
}

/** A second verb needs «и» or «затем» before it, or the line is two orders run together. */
function runsOn(tokens: readonly Token[]): boolean {
  const first = tokens.findIndex(isVerb);
  return tokens.some((token, index) => {
    if (index <= first || !isVerb(token) || meaningOf(token, 'verb', 'everyday') === 'hold') return false;
    const object = tokens.findLastIndex((each, at) => at < index && canBe(each, 'place', 'unit', 'good', 'building'));
    return object > first && !tokens.slice(object, index).some((each) => isLink(each, 'and', 'next', 'victory'));
  });
}

/** «В случае победы штурмовать Руан», or «затем в Руан» with no army. */
function goesOn({ terms, tokens }: Sentence): boolean {
  const first = terms.find(({ is }) => is !== 'army');
  return isLink(first, 'victory') || (isLink(tokens[0], 'next') && terms.every((term) => canBe(term, 'place')));
}

/** M5: a beaten army stops, so what it does on winning is only the rest of its route. */
function readSequel(sentence: Sentence, camp: Camp): Reading<Order> {
  const line = new Cursor(sentence);
  const move = camp.above.at(-1);
  const armies = line.takeArmies().map(({ value }) => value);
  const isMove = sentence.cues.every((cue) => ['move', 'attack', 'take', 'leader'].includes(cue));
  const isSameArmy = move?.verb === 'move' && (armies.length === 0 || armies.join() === move.armies.join());
  if (!isMove || !isSameArmy) return refuse('melchior.victory-alone', {});
  line.take((term) => isLink(term, 'victory'));
  const { from, route } = takeRoute(line);
  line.expectEnd();
  const reached = endOf(move.route);
  if (from !== undefined && from !== reached) refuse('melchior.victory-alone', {});
  const onward = route[0] === reached ? route.slice(1) : route;
  return { is: 'orders', orders: [{ ...move, route: [...move.route, ...onward] }], replaces: move };
}
