/** Which events the bot plays, and what it chooses for them. */

import type { Chance } from '../../../kit/index.ts';
import { planTurn } from '../orders/check.ts';
import type { Situation } from '../position/situation.ts';
import { eventOf, removals } from '../rules/cards/index.ts';
import { TRACKS } from '../rules/cards/tracks.ts';
import type { Order } from '../rules/order.ts';
import type { Card } from '../world/scenario.ts';
import type { Group } from './campaign.ts';

/** Every event is worth something, since a card that leaves the game brings the better ones round sooner. */
export function eventWorth({ id, combat, enters, reinforces, war_status = 0, with_ops }: Card): number {
  const { vp = 0, lasts } = eventOf(id) ?? {};
  const isOnTrack = Object.values(TRACKS).some((cards) => cards.some((card) => card === id));
  const gains = [enters && 3, reinforces && 2, isOnTrack && 3, lasts && 1, with_ops && 1, !combat && 1];
  return gains.reduce<number>((total, gain) => total + (gain || 0), war_status + Math.abs(vp));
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
