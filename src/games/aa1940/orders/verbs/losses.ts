import {
  distinct,
  isNumber,
  type Offer,
  optionalPlace,
  phrase,
  pickCounts,
  sizeOf,
  tally,
  unitName,
} from '../../../../kit/index.ts';
import {
  itemOf,
  type Out,
  offerLosses,
  readOptionalPlace,
  writeOptionalPlace,
  writeUnitTypes,
} from '../../../axis-allies/index.ts';
import { askedOf } from '../../position/position.ts';
import { optionsIn, reckoningFor } from '../../rules/combat/losses.ts';
import { namedPart } from '../../rules/combat/toll.ts';
import { forceOfPieces } from '../../rules/piece.ts';
import { troops } from '../../world/names.ts';
import { UNITS, type Unit } from '../../world/pieces.ts';
import { readForce, readTypes, writeGoods } from '../parts.ts';
import type { Cursor, Offering, Verb } from '../vocabulary.ts';

/** C10: a standing order. Q12: while its seat is asked for its losses, an answer. */
export const losses: Verb<'losses'> = {
  words: { en: ['losses', 'lose'], ru: ['потери', 'потерять', 'теряю'], ko: ['손실'] },
  help: phrase('aa1940.help-losses'),
  read(line) {
    const isCounted =
      line.vocabulary.asked === 'losses' && line.words.some((_, at) => at >= line.at && isCount(line, at));
    const what = isCounted ? { force: readForce(line) } : { types: readTypes(line) };
    return { verb: 'losses', ...what, place: readOptionalPlace(line) };
  },
  write: (order, out) => [
    'force' in order ? [writeLose(out), writeGoods(out, order.force)] : [out.verb, writeUnitTypes(out, order.types)],
    writeOptionalPlace(out, order.place),
  ],
  restate(order, situation, seat) {
    if ('force' in order) return phrase('aa1940-questions.order-lose', { force: troops(order.force) });
    if (askedOf(situation, seat) === 'losses')
      return phrase('aa1940-questions.order-lose', { force: troops(tally(order.types)) });
    return phrase('aa1940.order-losses', { types: order.types.map(unitName), place: optionalPlace(order.place) });
  },
  isStanding: (order) => 'types' in order,
  topics: () => ['losses'],
  offer: (turn, out) => offerToll(turn, out) ?? offerLosses(out, UNITS.filter(isCasualty)),
  offerAt(place, { situation, seat, plan }, out) {
    const attackers = plan?.hasBattleIn(place) ? forceOfPieces(plan.attackingForce(place)) : undefined;
    const force = attackers ?? situation.forceOf(seat, place);
    const types = UNITS.filter((unit) => force[unit] || (unit === 'damaged-carrier' && force.carrier));
    return offerLosses(
      out,
      distinct(types.map((unit) => (unit === 'damaged-battleship' ? 'battleship' : unit))).filter(isCasualty),
      place,
    );
  },
};

/** C7, C10: transports come last whatever the order says, and a battleship's place in it is where it sinks. */
function isCasualty(unit: Unit): boolean {
  return unit !== 'transport' && unit !== 'damaged-battleship';
}

/** A number before a unit, and not one in a zone's name. */
function isCount({ words, vocabulary }: Cursor, at: number): boolean {
  return isNumber(words[at]) && !vocabulary.places.match(words, at) && !vocabulary.places.match(words, at - 1);
}

function writeLose(out: Out): string {
  return out.language === 'en' ? 'lose' : out.verb;
}

/** Q12: the likely answers at one tap each, and any other by its units. */
function offerToll({ asked, seat }: Offering, out: Out): Offer[] | undefined {
  const task = asked?.combat.agenda[0];
  if (!asked || task?.task !== 'losses') return undefined;
  const { battle } = asked.combat;
  const reckoning = reckoningFor(battle, task, seat);
  const tolls = optionsIn(battle, reckoning).map(namedPart);
  const whole = tolls.map((force) => ({
    title: phrase('aa1940-questions.order-lose', { force: troops(force) }),
    parts: [writeLose(out), writeGoods(out, force)],
  }));
  const count = sizeOf(tolls[0]);
  const items = UNITS.map((unit) => ({
    ...itemOf(out, { unit }, Math.max(...tolls.map((toll) => toll[unit] ?? 0))),
    price: 1,
  }));
  const mixed = {
    title: phrase('aa1940-questions.tap-lose'),
    parts: [writeLose(out), pickCounts(phrase('aa1940-questions.pick-losses', { count }), items, count)],
  };
  return count > 1 ? [...whole, mixed] : whole;
}
