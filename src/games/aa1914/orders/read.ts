/** Reads a line in the order language, or failing that as players write. */

import { minus, oncePer, type Reading, readVerbFirst, sumOf, type Vocabulary } from '../../../kit/index.ts';
import { type Dialect, hearingOf, lackingIn, readAsWritten, standingTest } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { WARSHIPS_CHEAPEST_FIRST } from '../rules/choices.ts';
import type { Order } from '../rules/order.ts';
import { type Force, isShip, LAND_UNITS, type Power, SHIPS, TROOPS, type Unit } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { CLAUSES } from './tactics.ts';
import { isOptional } from './verbs/attack.ts';
import { VERBS } from './verbs/index.ts';
import { DECLARATIONS, wordsOf } from './vocabulary.ts';

export const vocabularyOf = oncePer((world: World) => {
  const words = wordsOf(world);
  return { ...words, verbs: VERBS.lexicon, seats: words.powers, others: [DECLARATIONS] };
});

/** A line that opens on its verb. It means the same in any position, so standing orders are kept so. */
export function readOrder(world: World, text: string): Reading<Order> {
  return readVerbFirst(text, vocabularyOf(world), (verb, line) => VERBS.get(verb).read(line));
}

export const isStandingOrder = standingTest(VERBS, readOrder);

export function readLine(now: Situation, seat: Power, text: string): Reading<Order> {
  return readAsWritten(dialectOf(now, seat), text);
}

export function vocabularyIn(now: Situation, seat: Power): Vocabulary {
  return { ...hearingOf(dialectOf(now, seat), VERBS), grammar: [CLAUSES] };
}

function dialectOf(now: Situation, seat: Power): Dialect<Order> {
  const { world } = now;
  return {
    situation: now,
    seat,
    words: vocabularyOf(world),
    kinds: { land: LAND_UNITS, air: ['fighter'], sea: SHIPS, cargo: TROOPS },
    isBetweenRounds: now.askedOf(seat) !== undefined,
    readOrder: (text) => readOrder(world, text),
    rangeOf: (unit: Unit) => world.figures(unit).move,
    lossesBeside: (unit: Unit) => (isShip(unit) ? WARSHIPS_CHEAPEST_FIRST : TROOPS),
    needsAttack: (place) => isOptional({ start: now, mover: seat }, place),
    unplaced: unplacedAfter,
  };
}

function unplacedAfter(above: readonly Order[]): Force {
  const bought = sumOf(above.map((order) => (order.verb === 'buy' && !order.place ? order.units : undefined)));
  const placed = sumOf(above.map((order) => (order.verb === 'place' ? order.units : undefined)));
  return lackingIn(bought, placed).length > 0 ? {} : minus(bought, placed);
}
