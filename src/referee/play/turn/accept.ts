import type { Line } from '../../../base/lines.ts';
import { named, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { type Judged, withStandingOrders } from '../../../kit/submission/judge.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { hasHeldTurn, heldSheet } from '../../game/held-orders.ts';
import { hashes, heading, notice, paragraph, paragraphOf, verbatim } from '../../notify/blocks.ts';
import { announce } from '../../notify/letters.ts';
import { asWarning, bareLines, type Orders, restated } from '../../notify/receipts.ts';
import { publish } from './publish.ts';
import { submit, takeStandingOrders } from './submissions.ts';

export interface Acceptance {
  readonly salts: readonly Line[];
  readonly by: 'player' | 'moderator';
  readonly isTrial: boolean;
}

/** Takes a seat's lawful orders, and gives the receipt for them, which is for the seat's own eyes. */
export function acceptOrders(game: Game, seat: Seat, judged: Judged, acceptance: Acceptance): Block[] {
  const earlier = earlierLines(game, seat);
  outdateHeldOrders(game, seat, judged);
  const standing = judged.standing.length > 0 ? acceptStandingOrders(game, seat, judged.standing) : [];
  const turn = judged.turn.length > 0 ? acceptTurnOrders(game, seat, judged, earlier, acceptance) : [];
  return [...turn, ...standing];
}

/** What new turn orders take the place of. */
function earlierLines(game: Game, seat: Seat): Line[] {
  const lines = game.state.turn.submissions[seat]?.lines ?? [];
  const isIn = ({ text }: Line): boolean => lines.some((line) => line.text === text);
  return [...lines, ...heldSheet(game, seat).lines.filter((line) => !isIn(line))];
}

/** A held turn outlasts newer standing orders, but none of its own may later undo them. */
function outdateHeldOrders(game: Game, seat: Seat, { turn, standing }: Judged): void {
  const { rules, position, state } = game;
  const held = state.turn.heldOrders[seat];
  if (!held || turn.length > 0 || !hasHeldTurn(game, seat)) {
    delete state.turn.heldOrders[seat];
    return;
  }
  const inForceAfter = (lines: readonly Line[]): readonly string[] =>
    rules.standingOrders(
      withStandingOrders(
        rules,
        position,
        seat,
        lines.map(({ text }) => text),
      ),
      seat,
    );
  const own = held.lines.filter(({ kind }) => kind === 'standing');
  const [before, after] = [inForceAfter(own), inForceAfter([...own, ...standing])];
  const isOutdated = ({ text }: Line): boolean =>
    standing.some((line) => line.text === text) || (before.includes(text) && !after.includes(text));
  held.lines = held.lines.filter((line) => !own.includes(line) || !isOutdated(line));
}

function acceptTurnOrders(game: Game, seat: Seat, judged: Judged, earlier: Line[], acceptance: Acceptance): Block[] {
  const { salts, by, isTrial } = acceptance;
  if (by === 'player') noteReturn(game, seat);
  const title = game.rules.calendar(game.position).title;
  const signed = submit(game, seat, judged.turn, salts, by);
  const blocks: Block[] = [
    heading('referee.orders-of', { seat: named('seat', seat), title }),
    restated(game, seat, judged.turn, judged.warnings),
    ...judged.warnings.filter(({ line }) => line === undefined).map((warning) => paragraphOf(asWarning(warning))),
  ];

  const kept = new Set([...judged.turn, ...judged.standing].map((line) => line.text));
  const dropped = earlier.filter((line) => !kept.has(line.text));
  if (dropped.length > 0)
    blocks.push(paragraph(isTrial ? 'referee.would-drop' : 'referee.dropped'), bareLines(dropped));
  if (isTrial) return blocks;

  if (signed.lines.length > judged.turn.length || judged.turn.some(({ typed }) => typed !== undefined))
    blocks.push(paragraph('referee.digest-covers'), verbatim(signed.lines.join('\n')));
  return [...blocks, hashes(['referee.digest', signed.digest])];
}

/** A player who sends orders has not left, whatever they missed before. */
function noteReturn({ state }: Game, seat: Seat): void {
  delete state.misses[seat];
  state.offered = state.offered.filter((offered) => offered !== seat);
}

function acceptStandingOrders(game: Game, seat: Seat, orders: Orders): Block[] {
  const who = named('seat', seat);
  const receipt = [heading('referee.standing-of', { seat: who }), restated(game, seat, orders)];
  const dueBefore = game.dueSeats;
  const declarations = takeStandingOrders(game, seat, orders);
  if (declarations.length > 0) {
    const items = declarations.map(({ order }) => game.rules.restate(order, game.position, seat));
    const news: Block[] = [paragraph('referee.declares', { seat: who }), { type: 'list', items }];
    announce(game, notice(phrase('referee.subject-declaration', { seat: who }), ...news), game.holderOf(seat));
  }
  if (needsNewCall(game, dueBefore)) publish(game);
  return receipt;
}

/** A declaration may make another seat due, or end the game. */
function needsNewCall(game: Game, dueBefore: readonly Seat[]): boolean {
  if (game.status === 'forming' || game.life.isInReview) return false;
  return game.dueSeats.length === 0 || game.dueSeats.some((seat) => !dueBefore.includes(seat));
}
