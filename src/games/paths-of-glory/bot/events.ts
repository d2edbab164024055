/** Which events the bot plays, and what it chooses for them. */

import { type Chance, rankedBy, sum } from '../../../kit/index.ts';
import { planTurn } from '../orders/check.ts';
import type { Situation } from '../position/situation.ts';
import { eventOf, removals } from '../rules/cards/index.ts';
import { TRACKS } from '../rules/cards/tracks.ts';
import type { Order } from '../rules/order.ts';
import type { Card } from '../world/scenario.ts';
import type { Group } from './campaign.ts';

/** From this combined status on, it doesn't hasten the armistice for an event that can wait (E4). */
const WAR_WEARY = 33;

function isOnTrack(id: string): boolean {
  return Object.values(TRACKS).some((cards) => cards.some((card) => card === id));
}

/** What the bot gives up by playing a card for its points. Any event counts, since it thins the deck. */
export function worthOf({ id, combat, deck, enters, reinforces, war_status = 0, with_ops }: Card): number {
  if (combat) return deck === 'total' ? 6 : 3;
  const { vp = 0, lasts } = eventOf(id) ?? {};
  const gains = [war_status, Math.abs(vp), enters && 3, reinforces && 2, isOnTrack(id) && 6, lasts && 1, with_ops && 1];
  return 1 + sum(gains.map((gain) => gain || 0));
}

/** Of the events that it could play, the best first: now and then any, and always one that gives its OPS or whose chance may pass. */
export function eventsWanted(situation: Situation, playable: readonly Card[], chance: Chance): Card[] {
  const isInMood = chance() < 0.4;
  const isWanted = ({ id, war_status, with_ops }: Card): boolean =>
    with_ops === true ||
    eventOf(id)?.conditions !== undefined ||
    (isInMood && !(war_status && situation.combinedStatus >= WAR_WEARY));
  const weighed = playable.filter(isWanted).map((card) => ({ card, worth: worthOf(card) * (0.5 + chance()) }));
  return rankedBy(weighed, ({ worth }) => worth).map(({ card }) => card);
}

/** K5: as much as the event lets it choose, at random. */
export function choicesFor(situation: Situation, card: string, chance: Chance): Group {
  const choice = eventOf(card)?.choice;
  const orders: Order[] = [{ verb: 'play', card, mode: 'event' }];
  while (choice) {
    const lines = orders.map((order, number) => ({ number, text: '', order }));
    const plan = planTurn(situation, lines, { isUnfinished: true });
    const options = plan.refusals.length > 0 ? [] : choice.options(plan);
    const picked = options[Math.floor(chance() * options.length)];
    if (!picked) break;
    orders.push(picked);
  }
  return orders.slice(1);
}

/** Z32: a corps from the reserve is cheaper than a VP, and one in the line is not. */
export function answerOnAfrica(situation: Situation): Group {
  return [removals(situation).find(({ units }) => units[0]?.from === 'reserve') ?? { verb: 'remove', units: [] }];
}
