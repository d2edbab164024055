/** What is lawful, but likely a slip. */

import { type OrderLine, phrase, placeName, type Remark, refusal } from '../../../kit/index.ts';
import { oddsOf } from '../rules/battle/reckoning.ts';
import type { BattleEvent } from '../rules/events.ts';
import type { Lines, Order } from '../rules/order.ts';
import { budget } from '../rules/turn/economy.ts';
import type { Turn } from '../rules/turn/turn.ts';
import { exactSum, toHundredths } from '../world/exact.ts';
import type { World } from '../world/world.ts';

export function warningsFor(tried: Turn, seat: string, lines: Lines): Remark[] {
  const slips = [...slipsIn(tried), ...lines.flatMap((line) => idleCruise(tried, seat, line))];
  return [...slips.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), ...deficit(tried, seat)];
}

/** A line's battles are recorded just before its fate. */
function slipsIn({ world, events }: Turn): Remark[] {
  const remarks: Remark[] = [];
  let hopeless: BattleEvent | undefined;
  for (const event of events) {
    if (event.type === 'battle' && isHopeless(world, event)) hopeless ??= event;
    if (event.type !== 'fate') continue;
    const { line, setback } = event;
    if (hopeless)
      remarks.push({ line, ...refusal('melchior.warn-hopeless', { place: placeName(hopeless.place) }, 'C1') });
    hopeless = undefined;
    if (!setback) continue;
    const { reason, haltedAt, rule } = setback;
    const warning = haltedAt
      ? phrase('melchior.warn-halt', { reason, place: placeName(haltedAt) })
      : phrase('melchior.warn-skip', { reason });
    remarks.push({ line, reason: warning, rules: [rule] });
  }
  return remarks;
}

function isHopeless(world: World, { battle, reckoning }: BattleEvent): boolean {
  return reckoning.attacker.points <= reckoning.defender.points && oddsOf(world, battle).win === 0;
}

function idleCruise(turn: Turn, seat: string, { number, order }: OrderLine<Order>): Remark[] {
  if ((order.verb !== 'pirate' && order.verb !== 'hunt') || !turn.world.isSea(order.place)) return [];
  const ships = turn.warshipsAt(seat, order.place);
  if (order.verb === 'pirate' ? ships >= 1 : ships > 0) return [];
  const rule = order.verb === 'pirate' ? 'P5' : 'P6';
  return [{ line: number, ...refusal('melchior.warn-no-warship', { place: placeName(order.place) }, rule) }];
}

function deficit(turn: Turn, seat: string): Remark[] {
  const money = toHundredths(exactSum([turn.nation(seat).money, ...budget(turn, seat).map(({ amount }) => amount)]));
  return money < 0 ? [refusal('melchior.warn-deficit', { money }, 'E4')] : [];
}
