import { phrase, placeName, refuse } from '../../../../kit/index.ts';
import { writeTravel } from '../../../axis-allies/index.ts';
import { ofType, troopsOf } from '../../rules/piece.ts';
import { draw } from '../../rules/plan/stock.ts';
import { checkBeach, checkQuay, disembark, drawPassengers, embark, stowage } from '../../rules/plan/transports.ts';
import { readTravel, restateTravel } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** Loading, sailing and unloading in one line (M11). */
export const ship: Verb<'ship'> = {
  words: { en: ['ship'], ru: ['перевезти', 'перевожу'], ko: ['수송'] },
  help: phrase('aa1940.help-ship'),
  read: (line) => ({ verb: 'ship', ...readTravel(line) }),
  write: writeTravel,
  restate: (order) => phrase('aa1940.order-ship', { way: restateTravel(order) }),
  check(plan, { units, from, to, via }, line) {
    const [first, last] = [via?.[0], via?.at(-1)];
    if (!via || !first || !last || (plan.world.isSea(to) && to !== last)) refuse('aa1940.ship-needs-route', {}, 'M11');
    checkQuay(plan, from, first);
    const passengers = drawPassengers(plan, from, units);
    const heavy = passengers.length - ofType(passengers, 'infantry').length;
    const needed = Math.max(Math.ceil(passengers.length / 2), heavy);
    const empty = ofType(plan.freeIn(first), 'transport').filter((each) => each.cargo.length === 0);
    if (empty.length < needed) {
      const values = { zone: placeName(first), force: troopsOf(passengers), needed, left: empty.length };
      refuse('aa1940.too-few-transports', values, 'M11');
    }
    const transports = draw(plan, first, empty, [{ unit: 'transport', count: needed }], (transport) => {
      const way = plan.terrain.checked('transport', transport.range, via);
      if (!way.ok) return way.error;
      return transport.hasMoved && via.length > 1 ? plan.terrain.passageRefusal('transport', first) : undefined;
    });
    const berths = stowage(passengers, transports, first);
    if (to !== last) checkBeach(plan, last, to, passengers);

    embark(plan, line, berths, [from, first]);
    if (via.length > 1) plan.send(line, via, transports);
    if (to !== last) disembark(plan, line, berths, [last, to]);
  },
};
