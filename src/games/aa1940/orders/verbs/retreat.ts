import {
  isNumber,
  lineOf,
  optionalPlace,
  phrase,
  pickNumber,
  pickOne,
  placeName,
  refuse,
  type Written,
} from '../../../../kit/index.ts';
import {
  type Out,
  partsAround,
  placeChoice,
  readOptionalPlace,
  readPlaceAfter,
  tactic,
  writePlaceAfter,
} from '../../../axis-allies/index.ts';
import type { Retreat } from '../../rules/order.ts';
import { isLand } from '../../world/pieces.ts';
import { acceptClause, MOST_ROUNDS, readRounds, startsRounds, writeLimit, writeRounds } from '../clauses.ts';
import type { Cursor, Verb } from '../vocabulary.ts';

/** C8, C9 */
export const retreat: Verb<'retreat'> = {
  words: { en: ['retreat'], ru: ['отступить', 'отступление', 'отступать', 'отступаю'], ko: ['후퇴'] },
  help: phrase('aa1940.help-retreat'),
  read: (line) => ({
    verb: 'retreat',
    place: readPlaceAfter(line, 'from'),
    to: readOptionalPlace(line),
    ...readTrigger(line),
  }),
  write: ({ place, to, when, count }, out) => [
    [out.verb, writePlaceAfter(out, 'from', place), writePlaceAfter(out, 'to', to)],
    writeTrigger(out, when, count),
  ],
  restate(order) {
    const when = phrase(`aa1940.when-${order.when}`, { count: order.count });
    return phrase('aa1940.order-retreat', { place: placeName(order.place), to: optionalPlace(order.to), when });
  },
  check(plan, order) {
    const { place, to } = order;
    plan.checkBattle(order);
    const ways = plan.waysBack(place);
    if (to && !ways.includes(to)) refuse('aa1940.no-way-back', { to: placeName(to), ways: ways.map(placeName) }, 'C8');
    plan.tactics.push(order);
  },
  offerAt(place, { plan }, out) {
    if (!plan?.board.isCombatStep || !plan.hasBattleIn(place)) return [];
    const attackers = plan.attackingForce(place);
    const most = {
      rounds: MOST_ROUNDS,
      units: attackers.length,
      'land-units': attackers.filter(({ unit }) => isLand(unit)).length,
    };
    const triggers = (['rounds', 'units', 'land-units'] as const).map((when) => ({
      text: '',
      label: phrase(`aa1940.choice-${when}`),
      next: partsAround(pickNumber(phrase('kit.pick-number'), 1, most[when]), (count) =>
        writeTrigger(out, when, count),
      ),
    }));
    const ways = plan.waysBack(place).map((to) => placeChoice(to, writePlaceAfter(out, 'to', to)));
    const way = ways.length > 1 ? [pickOne(phrase('kit.pick-place'), ways)] : [];
    const parts = [
      lineOf([out.verb, writePlaceAfter(out, 'from', place)]),
      ...way,
      pickOne(phrase('axis-allies.pick-when'), triggers),
    ];
    return [tactic(phrase('aa1940.tap-retreat'), parts)];
  },
};

/** Korean puts `after` and `below` behind the count, and the other languages before it. */
function readTrigger(line: Cursor): Pick<Retreat, 'when' | 'count'> {
  if (startsRounds(line)) return { when: 'rounds', count: readRounds(line, 1) };
  const saidBelow = acceptClause(line, 'below');
  if (!saidBelow && !isNumber(line.next)) refuse('aa1940.retreat-form', {});
  const count = line.expectCount();
  const when = acceptClause(line, 'land units') ? 'land-units' : 'units';
  acceptClause(line, 'units');
  if (!saidBelow && !acceptClause(line, 'below')) refuse('aa1940.retreat-form', {});
  return { when, count };
}

function writeTrigger(out: Out, when: Retreat['when'], count: number): Written {
  return when === 'rounds'
    ? writeRounds(out, count)
    : writeLimit(out, 'below', count, when === 'units' ? when : 'land units');
}
