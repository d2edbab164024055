/** The report of a bid. */

import {
  type Account,
  type Audience,
  chronicled,
  counted,
  eventsOf,
  mapValues,
  moneyFlows,
  named,
  type Phrase,
  phrase,
  placeName,
  seatName,
  sideName,
} from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { bidderIn } from '../rules/bid.ts';
import type { Event } from '../rules/events.ts';
import { treasuryOf } from './account.ts';

export function bidAccount(
  { world, position }: Situation,
  after: Situation,
  events: readonly Event[],
  audience: Audience,
): Partial<Account> {
  const bidder = bidderIn(world);
  const { bid: money, bid_side: side } = world.options;
  const story = eventsOf(events, 'bid-unit').length > 0 ? 'units' : 'money';
  const label = phrase('aa1940-bid.money');
  const payments = eventsOf(events, 'bid-money').map(({ treasury, amount }) => ({ seat: treasury, label, amount }));
  const fates = eventsOf(events, 'order').map(({ line }) => ({ line, fate: phrase('axis-allies.fate-done') }));
  const flows = moneyFlows(position.treasury, payments, after.position.treasury);
  return {
    chronicle: [chronicled(60, `aa1940-bid.chronicle-${story}`, { side: sideName(side), money })],
    notes: events.flatMap((event) => noteOn(event) ?? []),
    money: mapValues(flows, (flow, id) => ({ ...flow, treasury: treasuryOf(world, id) })),
    fates: audience.includes(bidder) ? { [bidder]: fates } : {},
  };
}

function noteOn(event: Event): Phrase | undefined {
  if (event.kind === 'bid-unit') {
    const { power, unit, place } = event;
    return phrase('aa1940-bid.note-unit', {
      power: seatName(power),
      force: counted({ [unit]: 1 }),
      place: placeName(place),
    });
  }
  if (event.kind !== 'bid-money') return undefined;
  const { treasury, amount, isChange } = event;
  return phrase('aa1940-bid.note-money', { treasury: named('economy', treasury), amount, isChange });
}
