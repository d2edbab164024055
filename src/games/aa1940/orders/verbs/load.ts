import { phrase, placeName, refuse, seatName, sum } from '../../../../kit/index.ts';
import {
  LOAD_WORDS,
  pickBoarding,
  readCarrier,
  readPlaceAfter,
  travelArrows,
  type Way,
  writeCarrier,
  writePickup,
} from '../../../axis-allies/index.ts';
import { ofType, type Piece } from '../../rules/piece.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { checkQuay, drawPassengers, embark, isBlockaded, stowage } from '../../rules/plan/transports.ts';
import { fitsTransport, type Power, type Unit } from '../../world/pieces.ts';
import { readUnits, restateTravel } from '../parts.ts';
import { passengersIn } from '../reach.ts';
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
    if (!plan.board.areFriends(plan.mover, carrier, zone)) refuse('aa1940.not-a-friends-ship', values, 'P5');
    const passengers = drawPassengers(plan, from, units);
    const transports = transportsOf(plan, zone, carrier);
    if (transports.length === 0) refuse('aa1940.no-transport', values, 'M11');
    embark(plan, line, stowage(passengers, transports, zone), [from, zone]);
  },
  offerAt(place, { plan }, out) {
    // M12: in a combat move troops board only to land, which `ship` offers as one line.
    if (!plan || plan.board.isCombatStep || plan.world.isSea(place) || plan.freeIn(place).length === 0) return [];
    const owners = plan.world.powers.filter((power) => plan.board.areFriends(plan.mover, power, place));
    return owners.map((owner) => {
      const carrier = owner === plan.mover ? undefined : owner;
      const parties = passengersIn(plan, place, () => berthsBy(plan, place, owner)).map((party) => ({
        ...party,
        ways: party.ways.filter(({ to }) => hasRoom(transportsOf(plan, to, owner), party.unit)),
      }));
      const title = phrase('axis-allies.tap-load', { carrier: carrier ? seatName(carrier) : null });
      return {
        title,
        parts: [out.verb, ...pickBoarding(out, place, parties, carrier)],
        opens: true,
        opensVerbs: ['unload'],
      };
    });
  },
  arrows: travelArrows,
};

function transportsOf({ pieces }: Plan, zone: string, owner: Power): Piece[] {
  return ofType(pieces.in(zone), 'transport').filter((ship) => ship.power === owner && ship.isFree);
}

function berthsBy(plan: Plan, place: string, owner: Power): Way[] {
  return plan.world.zonesBy(place).flatMap((to) => {
    const most = sum(transportsOf(plan, to, owner).map(({ cargo }) => 2 - cargo.length));
    return most > 0 && !isBlockaded(plan, to) ? [{ to, most }] : [];
  });
}

function hasRoom(transports: readonly Piece[], unit: Unit): boolean {
  return transports.some(({ cargo }) => fitsTransport([unit, ...cargo.map((piece) => piece.unit)]));
}
