import { phrase, placeName, refuse, seatName, sum } from '../../../../kit/index.ts';
import {
  LOAD_WORDS,
  pickBoarding,
  readCarrier,
  readPlaceAfter,
  type Way,
  writeCarrier,
  writePickup,
} from '../../../axis-allies/index.ts';
import { checkCoast, leaveQuays, muster } from '../../rules/plan/boarding.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import type { Transport } from '../../rules/plan/transport.ts';
import type { Power } from '../../world/pieces.ts';
import { readPickup, restatePickup } from '../parts.ts';
import { troopsIn } from '../reach.ts';
import type { Verb } from '../vocabulary.ts';

/** T1 to T4 */
export const load: Verb<'load'> = {
  words: LOAD_WORDS,
  help: phrase('aa1914.help-load'),
  read: (line) => ({
    verb: 'load',
    ...readPickup(line),
    carrier: readCarrier(line, line.vocabulary.powers),
    zone: readPlaceAfter(line, 'in'),
  }),
  write: (order, out) => [out.verb, writePickup(out, order), writeCarrier(out, order.carrier, order.zone)],
  restate({ carrier, zone, ...pickup }) {
    const values = { load: restatePickup(pickup), zone: placeName(zone), carrier: carrier ? seatName(carrier) : null };
    return phrase('aa1914.order-load', values);
  },
  check(plan, order, line) {
    const { start, mover } = plan;
    const { from, zone, carrier = mover } = order;
    const waiting = muster(plan, [order]);
    checkCoast(plan, zone, from);
    if (start.isHostileZone(zone, mover)) refuse('aa1914.loading-under-fire', { zone: placeName(zone) }, 'T3');
    if (!start.areFriends(mover, carrier)) {
      refuse('aa1914.not-an-ally', { power: seatName(carrier) }, carrier === 'usa' ? 'US2' : 'T4');
    }
    const capacity = start.world.transportCapacity;
    const transports = plan.transports
      .filter((each) => each.owner === carrier && each.zone === zone && each.landsIn === undefined)
      .sort((a, b) => b.cargo.length - a.cargo.length || a.stepsTaken - b.stepsTaken);
    const room = transports.flatMap((each) => Array.from({ length: capacity - each.cargo.length }, () => each));
    if (room.length < waiting.length) {
      const values = { power: seatName(carrier), zone: placeName(zone), room: room.length, wanted: waiting.length };
      refuse('aa1914.no-room', { ...values, capacity }, 'T1');
    }
    for (const [index, { unit }] of waiting.entries()) {
      const transport = room[index] as Transport;
      transport.cargo.push({ power: mover, unit, boarding: { line, from, step: transport.stepsTaken } });
    }
    leaveQuays(plan, line, waiting);
  },
  offerAt(place, { plan }, out) {
    if (!plan) return [];
    return plan.world.powers.flatMap((owner) => {
      const carrier = owner === plan.mover ? undefined : owner;
      const parties = troopsIn(plan, place, () => berthsBy(plan, place, owner));
      const parts = [out.verb, ...pickBoarding(out, place, parties, carrier)];
      const title = phrase('axis-allies.tap-load', { carrier: carrier ? seatName(carrier) : null });
      return plan.start.areFriends(plan.mover, owner) ? [{ title, parts, opens: true }] : [];
    });
  },
  arrows: ({ from, zone }) => [[from, zone]],
};

/** The zones off a territory in which a power's transports have room. */
function berthsBy({ world, start, mover, transports }: Plan, place: string, owner: Power): Way[] {
  return world.zonesBy(place).flatMap((to) => {
    const ready = transports.filter((each) => each.owner === owner && each.zone === to && each.landsIn === undefined);
    const most = sum(ready.map(({ cargo }) => world.transportCapacity - cargo.length));
    return most > 0 && !start.isHostileZone(to, mover) ? [{ to, most }] : [];
  });
}
