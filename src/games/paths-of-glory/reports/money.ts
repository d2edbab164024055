import {
  type Account,
  byKey,
  eventsOf,
  groupBy,
  moneyFlows,
  type Named,
  type Phrase,
  phrase,
  sum,
} from '../../../kit/index.ts';
import type { Resolved, RpCause } from '../rules/events.ts';
import { cardName, poolName } from '../world/phrases.ts';
import { SIDES } from '../world/pieces.ts';

function labelOf(cause: RpCause, pool: Named): Phrase {
  if (typeof cause === 'string') return phrase(`paths-of-glory.rp-${cause}`, { pool });
  return phrase('paths-of-glory-events.rp-event', { pool, card: cardName(cause.card) });
}

/** Replacement points are this game's money, and both sides' are public. */
export function replacementFlows({ position, events }: Resolved): Account['money'] {
  const alike = groupBy(eventsOf(events, 'rp'), ({ side, cause, pool }) => `${side} ${JSON.stringify(cause)} ${pool}`);
  const payments = [...alike.values()].map((group) => {
    const [{ side: seat, cause, pool }] = group;
    const amount = sum(group.map((event) => event.amount));
    return { seat, label: labelOf(cause, poolName(pool)), amount };
  });
  const after = byKey(SIDES, (side) => sum(Object.values(position[side].rp)));
  const before = { ...after };
  for (const { seat, amount } of payments) before[seat] -= amount;
  return moneyFlows(before, payments, after);
}
