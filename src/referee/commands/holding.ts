/** What a mail in doubt leaves behind: its sure orders, held until `confirm`. */

import type { Seat } from '../../kit/contract.ts';
import { dropBareDoubts, holdOrders } from '../game/held-orders.ts';
import { isOvertaken } from './player/doubts.ts';
import { type Outcome, senderOf, type Visit } from './request.ts';

/** Gives the seats that now wait for the sender's `confirm`. */
export function holdSureOrders(visit: Visit, { was, answer }: Outcome): Seat[] {
  const { game, message } = visit;
  const sender = senderOf(visit);
  const isInDoubt = (was === 'held' && answer.concernsOrders) || (was === 'done' && answer.doubts.length > 0);
  if (was === 'done' && answer.sure.size > 0) dropBareDoubts(game, sender.seats);
  if (!isInDoubt || game.status === 'finished') return [];
  // A delayed mail never takes the place of a later one by itself.
  if (isOvertaken(message, sender) && (answer.replacesOrders || !answer.hasTurnOrders)) return [];

  for (const [seat, lines] of answer.sure) holdOrders(game, seat, lines);
  if (answer.sure.size > 0 && !isOvertaken(message, sender)) sender.lastWrittenAt = message.writtenAt;

  // What is in doubt may have been meant to change orders that are in, or held.
  const { submissions, heldOrders } = game.state.turn;
  const mayChange = (seat: Seat): boolean => seat in submissions || (seat in heldOrders && answer.sure.size === 0);
  const affected = game.life.lock ? [] : sender.seats.filter(mayChange);
  for (const seat of affected) holdOrders(game, seat, []);
  return sender.seats.filter((seat) => answer.sure.has(seat) || affected.includes(seat));
}
