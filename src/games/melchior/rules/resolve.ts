/** One whole turn (T1 to T5). */

import { type Resolution, rankedBy } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Event } from './events.ts';
import { endTurn } from './turn/end.ts';
import type { Turn } from './turn/turn.ts';

const ORDER_DIE = 1000;

/** `act` carries out the nations' orders, in the order that is drawn. */
export function resolveTurn(turn: Turn, act: (order: readonly string[]) => void): Resolution<Position, Event> {
  const order = drawOrder(turn);
  turn.position.order = order;
  turn.position.log = {};
  turn.record({ type: 'turn-order', order });
  act(order);
  endTurn(turn);
  return { position: turn.position, events: turn.events };
}

/** T2. */
function drawOrder(turn: Turn): string[] {
  const roll = (by: string): number =>
    turn.dice.rollOne({ kind: 'order', place: turn.world.homeOf(by), by, sides: ORDER_DIE });
  return rankedBy(turn.players(), roll);
}
