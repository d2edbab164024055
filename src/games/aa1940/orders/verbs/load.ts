import { phrase, placeName, refuse, seatName } from '../../../../kit/index.ts';
import { LOAD_WORDS, readCarrier, readPlaceAfter, writeCarrier, writePickup } from '../../../axis-allies/index.ts';
import { ofType } from '../../rules/piece.ts';
import { checkQuay, drawPassengers, embark, stowage } from '../../rules/plan/transports.ts';
import { readUnits, restateTravel } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** M11, M12 */
export const load: Verb<'load'> = {
  words: LOAD_WORDS,
  help: phrase('aa1940.help-load'),
  read: (line) => ({
    verb: 'load',
    units: readUnits(line),
    from: readPlaceAfter(line, 'from'),
    carrier: readCarrier(line, line.vocabulary.powers),
    to: readPlaceAfter(line, 'in'),
  }),
  write: (order, out) => [out.verb, writePickup(out, order), writeCarrier(out, order.carrier, order.to)],
  restate: ({ carrier, ...order }) =>
    phrase('aa1940.order-load', { way: restateTravel(order), carrier: carrier ? seatName(carrier) : null }),
  check(plan, { units, from, to: zone, carrier = plan.mover }, line) {
    checkQuay(plan, from, zone);
    const values = { zone: placeName(zone), power: seatName(carrier) };
    if (!plan.board.areFriends(plan.mover, carrier)) refuse('aa1940.not-a-friends-ship', values, 'P5');
    const passengers = drawPassengers(plan, from, units);
    const fleet = plan.pieces.in(zone).filter((ship) => ship.power === carrier && ship.isFree);
    const transports = ofType(fleet, 'transport');
    if (transports.length === 0) refuse('aa1940.no-transport', values, 'M11');
    embark(plan, line, stowage(passengers, transports, zone), [from, zone]);
  },
};
