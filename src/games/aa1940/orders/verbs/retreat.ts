import { isNumber, optionalPlace, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { readOptionalPlace, readPlaceAfter, writePlaceAfter } from '../../../axis-allies/index.ts';
import type { Retreat } from '../../rules/order.ts';
import { acceptClause, readRounds, startsRounds, writeLimit, writeRounds } from '../clauses.ts';
import type { Cursor, Verb } from '../vocabulary.ts';

/** C8, C9 */
export const retreat: Verb<'retreat'> = {
  words: { en: ['retreat'], ru: ['отступить', 'отступление'], ko: ['후퇴'] },
  help: phrase('aa1940.help-retreat'),
  read: (line) => ({
    verb: 'retreat',
    place: readPlaceAfter(line, 'from'),
    to: readOptionalPlace(line),
    ...readTrigger(line),
  }),
  write: ({ place, to, when, count }, out) => [
    [out.verb, writePlaceAfter(out, 'from', place), writePlaceAfter(out, 'to', to)],
    when === 'rounds'
      ? writeRounds(out, count)
      : writeLimit(out, 'below', count, when === 'units' ? when : 'land units'),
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
