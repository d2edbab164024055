/** The sure orders of a mail in doubt. They are in no ledger entry, and only their own seat is ever shown them. */

import type { Line } from '../../base/lines.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Game } from './game.ts';
import type { HeldLine } from './state.ts';

/** Of the mails that add to one seat's held orders, the first and the latest few are kept. */
const LATER_MAILS_KEPT = 4;

/** Turn orders replace whatever is held. Anything less joins it. */
export function holdOrders(game: Game, seat: Seat, lines: readonly HeldLine[]): void {
  const { heldOrders } = game.state.turn;
  const earlier = lines.some(({ kind }) => kind === 'turn') ? undefined : heldOrders[seat];
  const kept = earlier?.lines.filter(({ text }) => !lines.some((line) => line.text === text)) ?? [];
  heldOrders[seat] = { lines: numberedApart([...kept, ...lines]), mails: earlier?.mails ?? [] };
}

/** Clear orders from a player answer a doubt that held none, whichever of their seats it stopped. */
export function dropBareDoubts(game: Game, seats: readonly Seat[]): void {
  const { heldOrders } = game.state.turn;
  for (const seat of seats) {
    if (heldOrders[seat]?.lines.length === 0) delete heldOrders[seat];
  }
}

export function noteHeldMail(game: Game, seat: Seat, mailHash: string): void {
  const held = game.state.turn.heldOrders[seat];
  if (held) held.mails = [...held.mails.slice(0, 1), ...[...held.mails.slice(1), mailHash].slice(-LATER_MAILS_KEPT)];
}

export function seatsHeldBy(game: Game, mailHash: string): Seat[] {
  const held = Object.entries(game.state.turn.heldOrders);
  return held.filter(([, { mails }]) => mails.includes(mailHash)).map(([seat]) => seat);
}

/** The due seats that the turn waits for a `confirm` from. A silent seat's standing orders are nobody's business. */
export function heldSeatsOf(game: Game): Seat[] {
  const { heldOrders, submissions } = game.state.turn;
  const held = Object.keys(heldOrders).filter((seat) => submissions[seat] || hasHeldTurn(game, seat));
  return held.length > 0 ? game.dueHumanSeats.filter((seat) => held.includes(seat)) : [];
}

export function hasHeldTurn(game: Game, seat: Seat): boolean {
  return game.state.turn.heldOrders[seat]?.lines.some(({ kind }) => kind === 'turn') ?? false;
}

export function heldSheet(game: Game, seat: Seat): { lines: Line[]; salts: Line[] } {
  const held = game.state.turn.heldOrders[seat]?.lines ?? [];
  const bare = (lines: readonly HeldLine[]): Line[] => lines.map(({ number, text }) => ({ number, text }));
  return {
    lines: bare(held.filter(({ kind }) => kind !== 'salt')),
    salts: bare(held.filter(({ kind }) => kind === 'salt')),
  };
}

/** The orders of one line share its number, but kept lines are told apart by theirs. */
export function numberedApart<T extends Line>(lines: readonly T[]): T[] {
  let last = 0;
  return lines.map((line) => {
    last = Math.max(last + 1, line.number);
    return { ...line, number: last };
  });
}
