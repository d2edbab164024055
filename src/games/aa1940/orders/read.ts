/** Reads a line in the order language, or failing that as players write. */

import {
  Lexicon,
  minus,
  oncePer,
  type Reading,
  readVerbFirst,
  splitComment,
  sumOf,
  type Vocabulary,
  wordsOfOrder,
} from '../../../kit/index.ts';
import { type Dialect, hearingOf, lackingIn, readAsWritten, standingTest } from '../../axis-allies/index.ts';
import { askedOf } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { bidderIn } from '../rules/bid.ts';
import type { Choices } from '../rules/choices.ts';
import type { Order } from '../rules/order.ts';
import { economiesServing } from '../rules/plan/placement.ts';
import { pausedCombat } from '../rules/turn/battles.ts';
import { AIRCRAFT, type Goods, isLand, isShip, isWork, LAND, type Power, SHIPS, type Unit } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { QuestionKind } from '../world/written-combat.ts';
import { rewordAnswer } from './answer-phrasing.ts';
import { readPostedBid } from './bid-phrasing.ts';
import { readForBoard, topicsOf } from './board-phrasing.ts';
import { CLAUSES } from './clauses.ts';
import { reword } from './phrasing.ts';
import { VERBS } from './verbs/index.ts';
import { wordsOf } from './vocabulary.ts';

/** "Noncombat" is an order only on a line of its own. Anywhere else it names a part of the turn, and is no verb. */
const LEADING_VERBS = {
  names: VERBS.names.filter((name) => name !== 'noncombat'),
  get: (name: Order['verb']) => VERBS.get(name),
};
const LEADING_WORDS = new Lexicon(
  LEADING_VERBS.names.map((name) => [name, Object.values(VERBS.get(name).words).flat()]),
);

export const vocabularyOf = oncePer((world: World) => {
  const words = wordsOf(world);
  return { ...words, verbs: LEADING_WORDS, others: [words.targets] };
});

/** A line that opens on its verb. It means the same in any position, so standing orders are kept so. A question adds forms. */
export function readOrder(world: World, text: string, asked?: QuestionKind): Reading<Order> {
  const vocabulary = asked ? { ...vocabularyOf(world), asked } : vocabularyOf(world);
  return readVerbFirst(text, vocabulary, (verb, line) => VERBS.get(verb).read(line));
}

export const isStandingOrder = standingTest(VERBS, readOrder);

export function readLine(now: Situation, seat: Power, text: string, choices: Choices): Reading<Order> {
  if (now.position.phase !== 'noncombat' && isNoncombatLine(text)) return { is: 'order', order: { verb: 'noncombat' } };
  const dialect = askedOf(now, seat) ? answering(now, seat, choices) : dialectOf(now, seat);
  const mayBeBid = now.isBidStep && seat === bidderIn(now.world);
  const posted = mayBeBid ? readPostedBid(now, dialect, vocabularyOf(now.world), text) : undefined;
  if (posted) return posted;
  const read = (line: string): Reading<Order> => readAsWritten(dialect, line);
  // The writer's own name is passed over, so "UK Pacific" must be found before a loose reading loses it.
  const bound = now.world.isGlobal ? readForBoard(now.world, seat, vocabularyOf(now.world), text, read) : undefined;
  return bound && readOrder(now.world, text).is !== 'order' ? bound : read(text);
}

/** Q14. With a colon it is a heading, which the kit takes for the order where a quiet turn's orders follow. */
function isNoncombatLine(text: string): boolean {
  const words = wordsOfOrder(text);
  const match = VERBS.lexicon.match(words);
  return match?.meanings[0] === 'noncombat' && match.length === words.length && !splitComment(text).order.includes(':');
}

export function vocabularyIn(now: Situation, seat: Power): Vocabulary {
  const topics = now.world.isGlobal ? topicsOf(now.world, seat, vocabularyOf(now.world)) : undefined;
  return { ...hearingOf(dialectOf(now, seat), LEADING_VERBS), grammar: [CLAUSES], topics };
}

function dialectOf(now: Situation, seat: Power): Dialect<Order> {
  const { world, position } = now;
  return {
    situation: now,
    seat,
    words: vocabularyOf(world),
    kinds: { land: LAND, air: AIRCRAFT, sea: SHIPS, cargo: LAND },
    step: position.phase === 'bid' ? undefined : position.phase,
    readOrder: (text) => readOrder(world, text),
    // A base adds one (M4, M5).
    rangeOf: (unit: Unit) => (isWork(unit) ? 0 : world.figures(unit).move + Number(!isLand(unit))),
    lossesBeside: (unit: Unit) => world.files.units.loss_order.filter((other) => fightsBeside(unit, other)),
    isAloft: (place) => now.at(place).flying !== undefined,
    unplaced: (above, place) => unplacedAfter(now, above, place),
    reword: (terms, above) => reword(now, seat, terms, above),
  };
}

function answering(now: Situation, seat: Power, choices: Choices): Dialect<Order> {
  const asked = askedOf(now, seat);
  return {
    ...dialectOf(now, seat),
    isBetweenRounds: asked === 'retreat' || asked === 'submerge',
    readOrder: (text) => readOrder(now.world, text, asked),
    reword: (terms, above) => rewordAnswer(pausedCombat(now, choices), seat, terms) ?? reword(now, seat, terms, above),
  };
}

/** G24: of what the economies that serve this place have bought. */
function unplacedAfter(now: Situation, above: readonly Order[], place: string): Goods {
  const economies = economiesServing(now, place);
  const isTheirs = (site: string): boolean => economiesServing(now, site).some((each) => economies.includes(each));
  const bought = sumOf(economies.map((economy) => now.boughtBy(economy)));
  const placed = sumOf(
    above.map((order) => (order.verb === 'place' && isTheirs(order.place) ? order.goods : undefined)),
  );
  return lackingIn(bought, placed).length > 0 ? {} : minus(bought, placed);
}

/** Transports are lost last whatever the order says (C7). */
function fightsBeside(unit: Unit, other: Unit): boolean {
  const pair = [unit, other];
  return other !== 'transport' && !(pair.some(isLand) && pair.some(isShip));
}
