/** Taking orders: a seat's submission for the turn, and its standing orders. */

import type { Line } from '../../../base/lines.ts';
import { seededChance } from '../../../dice/chance.ts';
import { concealingSaltLine, digestOf, hmac } from '../../../dice/protocol.ts';
import { type OrderLine, PUBLIC, type Seat } from '../../../kit/contract.ts';
import { asLines, judgeLines, withStandingOrders } from '../../../kit/submission/judge.ts';
import type { FieldsOf } from '../../../ledger/entries.ts';
import { hashPosition } from '../../../ledger/position-hash.ts';
import { standingOrdersIn, withAllStandingOrders } from '../../../ledger/revisions.ts';
import type { Game } from '../../game/game.ts';
import { numberedApart } from '../../game/held-orders.ts';
import type { Orders } from '../../notify/receipts.ts';

export interface Signed {
  /** Exactly what the digest covers. */
  readonly lines: readonly string[];
  readonly digest: string;
}

type Submitter = FieldsOf<'submission'>['by'];

/** Replaces the seat's earlier turn orders whole. */
export function submit(game: Game, seat: Seat, orders: Orders, salts: readonly Line[], by: Submitter): Signed {
  const { n, turn } = game.state;
  const given = orders.map((line) => line.order);
  const staysSecret = game.rules.keepsSecret(game.position, seat, given);
  const mayStopToAsk = game.rules.mayStopToAsk?.(game.position, seat, orders) ?? false;
  const lines = [...orders, ...salts].sort((a, b) => a.number - b.number).map((line) => line.text);
  if (staysSecret || mayStopToAsk) lines.push(concealingSaltLine(game.gameSecret, n, seat));

  const parts = { lines: { value: lines, opens: 'later' } } as const;
  const { seq } = game.record({ type: 'submission', fields: { n, seat, by }, parts });
  const digest = digestOf(lines);
  const kept = numberedApart(orders.map(({ number, text }) => ({ number, text })));
  turn.submissions[seat] = { seq, digest, staysSecret, mayStopToAsk, lines: kept };
  return { lines, digest };
}

export function withdraw(game: Game, seat: Seat): void {
  game.record({ type: 'withdrawal', fields: { n: game.state.n, seat } });
  delete game.state.turn.submissions[seat];
}

export function publicViewHash(game: Game, position: unknown): string {
  return hashPosition(game.rules.view(game.rules.withoutStandingOrders(position), PUBLIC));
}

/** Takes standing orders that have been judged, and gives those that turned out to be public declarations. */
export function takeStandingOrders(game: Game, seat: Seat, orders: Orders): Orders {
  if (orders.length === 0) return [];
  const declarations: OrderLine<unknown>[] = [];
  let view = publicViewHash(game, game.position);
  for (const line of orders) {
    game.position = withStandingOrders(game.rules, game.position, seat, [line.text]);
    const viewAfter = publicViewHash(game, game.position);
    const isPublic = viewAfter !== view;
    view = viewAfter;
    recordStandingOrder(game, seat, line.text, isPublic);
    if (isPublic) declarations.push(line);
  }
  const inForce = game.rules.standingOrders(game.position, seat);
  game.state.standing[seat] = (game.state.standing[seat] ?? []).filter(({ text }) => inForce.includes(text));
  releaseSeatsNoLongerDue(game);
  return declarations;
}

/** A declaration may leave a seat with nothing to order, and a resolution takes the orders of exactly those who are due. */
export function releaseSeatsNoLongerDue(game: Game): void {
  const { dueSeats } = game;
  const { turn } = game.state;
  turn.waiting = turn.waiting.filter((seat) => dueSeats.includes(seat));
  for (const seat of Object.keys(turn.submissions)) {
    if (!dueSeats.includes(seat)) withdraw(game, seat);
  }
}

/** Gives the number of its ledger entry. */
export function recordStandingOrder(game: Game, seat: Seat, text: string, isPublic = false): number {
  const opens = isPublic ? 'now' : 'later';
  const { seq } = game.record({ type: 'standing', fields: { seat }, parts: { line: { value: text, opens } } });
  const others = (game.state.standing[seat] ?? []).filter((order) => order.text !== text);
  game.state.standing[seat] = [...others, { text, seq }];
  return seq;
}

/** Puts another position in place, and keeps each seat's standing orders as they are now. */
export function replacePosition(game: Game, position: unknown): void {
  const { rules } = game;
  const standing = standingOrdersIn(rules, game.position);
  game.position = withAllStandingOrders(rules, rules.withoutStandingOrders(position), standing);
}

/** A bot sees its own view. Its chance can't be foreseen by its rivals, and has nothing to do with the dice. */
export function letBotPlay(game: Game, seat: Seat, options = { mayStand: true }): void {
  const { rules, position } = game;
  const chance = seededChance(hmac(game.gameSecret, 'bot', game.state.n, seat));
  const judged = judgeLines(rules, position, seat, asLines(rules.bot(rules.view(position, [seat]), seat, chance)));
  if (judged.refusals.length > 0) {
    const reasons = judged.refusals.map((refusal) => refusal.reason.code);
    game.home.log.warn({ game: game.id, seat, reasons }, "a bot's orders were refused, so it stays silent");
    return;
  }
  if (options.mayStand) takeStandingOrders(game, seat, judged.standing);
  if (judged.turn.length > 0) submit(game, seat, judged.turn, [], 'bot');
}
