import { phrase, placeName, refuse, seatName } from '../../../../kit/index.ts';
import { acceptLink, readPlaceAfter, writePlace } from '../../../axis-allies/index.ts';
import type { Load } from '../../rules/order.ts';
import { checkCoast, leaveQuays, muster } from '../../rules/plan/boarding.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { stepsTaken, type Transport, zoneOf } from '../../rules/plan/transport.ts';
import { readPickup, restatePickup, writePickup } from '../parts.ts';
import type { Cursor, Verb } from '../vocabulary.ts';

/** T1 to T4 */
export const load: Verb<'load'> = {
  words: { en: ['load'], ru: ['погрузить'], ko: ['선적'] },
  help: phrase('aa1914.help-load'),
  read: readLoad,
  write: ({ carrier, zone, ...pickup }, out) => [
    [out.verb, writePickup(out, pickup)],
    [out.pick({ en: 'onto', ru: 'на', ko: '승선' }), carrier && out.name('seat', carrier), writePlace(out, zone)],
  ],
  restate: ({ carrier, zone, ...pickup }) =>
    phrase('aa1914.order-load', {
      load: restatePickup(pickup),
      zone: placeName(zone),
      carrier: carrier ? seatName(carrier) : null,
    }),
  check: planLoad,
};

function readLoad(line: Cursor): Load {
  const { powers, units } = line.vocabulary;
  const pickup = readPickup(line);
  acceptLink(line, 'onto');
  const carrier = line.accept(powers);
  line.acceptWord('s');
  // "onto British transports in sz8"
  if (line.peek(units)?.meanings.includes('transport')) line.accept(units);
  return { verb: 'load', ...pickup, carrier, zone: readPlaceAfter(line, 'in') };
}

function planLoad(plan: Plan, order: Load, line: number): void {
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
    .filter((each) => each.owner === carrier && zoneOf(each) === zone && each.landsIn === undefined)
    .sort((a, b) => b.cargo.length - a.cargo.length || stepsTaken(a) - stepsTaken(b));
  const room = transports.flatMap((each) => Array.from({ length: capacity - each.cargo.length }, () => each));
  if (room.length < waiting.length) {
    const values = { power: seatName(carrier), zone: placeName(zone), room: room.length, wanted: waiting.length };
    refuse('aa1914.no-room', { ...values, capacity }, 'T1');
  }
  for (const [index, { unit }] of waiting.entries()) {
    const transport = room[index] as Transport;
    transport.cargo.push({ power: mover, unit, boarding: { line, from, step: stepsTaken(transport) } });
  }
  leaveQuays(plan, line, waiting);
}
