/** All of a game that an act may change, in a form that can be compared. It holds no die, and no order's text. */

import { byKey, mapValues } from '../../../base/collections.ts';
import type { Seat } from '../../../kit/contract.ts';
import { cutOff, isReady } from '../../game/alarms.ts';
import type { Game } from '../../game/game.ts';
import { heldSeatsOf } from '../../game/held-orders.ts';
import type { Member } from '../../game/member.ts';
import type { Settings } from '../../game/settings.ts';
import type { State, Status } from '../../game/state.ts';
import { turnsAfter } from '../../game/turns.ts';

export interface Sketch extends Pick<State, 'n' | 'positionSeq' | 'publishedThrough' | 'review'> {
  readonly status: Status;
  /** Those that stand. */
  readonly turns: readonly number[];
  readonly due: readonly Seat[];
  /** By seat, the ledger entry of the orders that are in. */
  readonly orders: Readonly<Record<Seat, number>>;
  /** The seats whose orders wait for a `confirm`. */
  readonly heldOrders: readonly Seat[];
  readonly deadline: string | undefined;
  readonly isPastDeadline: boolean;
  readonly isHeld: boolean;
  readonly isInReview: boolean;
  readonly isReady: boolean;
  readonly hasProposal: boolean;
  /** The number of the players' suggestion that is open. */
  readonly suggestion: number | undefined;
  /** By seat: an address, `bot` or `open`. */
  readonly holders: Readonly<Record<Seat, string>>;
  readonly moderator: string | undefined;
  readonly observers: readonly string[];
  readonly settings: Settings;
}

export function sketchOf(game: Game): Sketch {
  const { life, state } = game;
  const addressesOf = (role: Member['role']): string[] =>
    game.members.filter((member) => member.role === role).map(({ address }) => address);
  const late = cutOff(game);
  return structuredClone({
    n: state.n,
    positionSeq: state.positionSeq,
    publishedThrough: state.publishedThrough,
    review: state.review,
    status: game.status,
    turns: turnsAfter(game, 0),
    due: game.dueSeats,
    orders: mapValues(state.turn.submissions, ({ seq }) => seq),
    heldOrders: heldSeatsOf(game),
    deadline: state.turn.deadline,
    isPastDeadline: late !== undefined && late <= game.now,
    isHeld: life.isHeld,
    isInReview: life.isInReview,
    isReady: isReady(game),
    hasProposal: state.proposal !== undefined,
    suggestion: state.suggestion?.isOpen ? state.suggestion.number : undefined,
    holders: byKey(game.rules.seats, (seat) => holderOf(game, seat)),
    moderator: addressesOf('moderator')[0],
    observers: addressesOf('observer'),
    settings: game.settings,
  });
}

function holderOf(game: Game, seat: Seat): string {
  return game.holderOf(seat)?.address ?? (game.state.bots.includes(seat) ? 'bot' : 'open');
}
