/** Piracy and the hunt for pirates (P5, P6). */

import { phrase, placeName, refuse, sum } from '../../../../kit/index.ts';
import { adjust, type Counts } from '../../world/counts.ts';
import { exact } from '../../world/exact.ts';
import { huntIn } from '../battle/engagement.ts';
import type { OrderWith } from '../order.ts';
import { fight } from './combat.ts';
import type { Action, Turn } from './turn.ts';

/** Both orders only name a zone: they bite at the turn's end. */
export function cruise({ turn, nation }: Action, { verb, place }: OrderWith<'pirate' | 'hunt'>): void {
  if (!turn.world.isSea(place)) refuse('melchior.not-sea', { place: placeName(place) }, 'P5');
  const cruises = verb === 'pirate' ? turn.pirates : turn.hunters;
  if (cruises.some((each) => each.nation === nation && each.sea === place)) refuse('melchior.repeated', {}, 'T4');
  cruises.push({ nation, sea: place });
}

/** Both lists are in turn order, as the orders were carried out. */
export function huntPirates(turn: Turn): void {
  for (const { nation, sea } of turn.hunters) {
    let hasFought = false;
    for (const pirate of turn.pirates) {
      if (pirate.sea !== sea || pirate.nation === nation || turn.areAllies(nation, pirate.nation)) continue;
      const hunt = huntIn(turn, nation, pirate.nation, sea);
      if (hunt) fight(turn, hunt);
      hasFought ||= hunt !== undefined;
    }
    if (!hasFought) turn.notify(nation, phrase('melchior.note-hunt-empty', { place: placeName(sea) }));
  }
}

/** Gives the number of each nation's merchants that earn nothing this turn. */
export function robMerchants(turn: Turn): Counts {
  const robbed: Counts = {};
  for (const sea of turn.world.seas) {
    const pirates = turn.pirates.filter((each) => each.sea === sea).map((each) => each.nation);
    const victims = new Set(pirates.flatMap((pirate) => rob(turn, pirate, sea)));
    for (const victim of victims) {
      adjust(robbed, victim, turn.merchants(victim, sea));
      turn.notify(victim, phrase('melchior.note-robbed', { place: placeName(sea) }));
    }
  }
  return robbed;
}

function rob(turn: Turn, pirate: string, sea: string): string[] {
  const isUnguarded = (other: string): boolean => turn.merchants(other, sea) > 0 && !turn.warshipsAt(other, sea);
  const isAtLarge = turn.warshipsAt(pirate, sea) >= 1;
  const victims = turn.world.states.filter((each) => isAtLarge && isUnguarded(each) && !turn.areAllies(pirate, each));
  const prizes = sum(victims.map((victim) => turn.merchants(victim, sea)));
  const place = placeName(sea);
  turn.credit(pirate, phrase('melchior.money-piracy', { place }), exact(turn.nation(pirate).piracyRate).times(prizes));
  if (prizes === 0) turn.notify(pirate, phrase('melchior.note-piracy-empty', { place }));
  return victims;
}
