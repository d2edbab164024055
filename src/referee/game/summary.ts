import type { Game } from './game.ts';
import type { Status } from './state.ts';

type Bounced = 'hard' | 'soft' | null;

/** What `game list` and `game show` print. Scripts rely on these keys. */
export interface Summary {
  readonly id: string;
  readonly rules: string;
  readonly status: Status;
  readonly resolutions: number;
  readonly due: readonly string[];
  readonly deadline: string | null;
  /** The number of the turn that orders are being taken for. */
  readonly turn: number;
  readonly submitted: readonly string[];
  readonly winners: readonly string[] | null;
  readonly head: string;
  readonly players: readonly { readonly email: string; readonly seats: readonly string[]; readonly bounced: Bounced }[];
  readonly bots: readonly string[];
  readonly open: readonly string[];
  /** Only for a game that has one. `options` are those that it gave, once it is over. */
  readonly auction?: { readonly kind: string; readonly options: Readonly<Record<string, unknown>> | null };
}

export function summaryOf(game: Game): Summary {
  const { state } = game;
  return {
    id: game.id,
    rules: game.rulebook.rulesId,
    status: game.status,
    resolutions: state.resolutions,
    due: game.status === 'forming' ? [] : game.dueSeats,
    deadline: (game.status === 'active' && state.turn.deadline) || null,
    turn: state.n,
    submitted: Object.keys(state.turn.submissions),
    winners: game.life.ending?.winners ?? null,
    head: state.head.hash,
    players: game.players.map(({ address, seats }) => ({ email: address, seats, bounced: bounceOf(game, address) })),
    bots: state.bots,
    open: state.offered,
    auction: state.auction && { kind: state.auction.kind, options: game.isInAuction ? null : game.rulebook.options },
  };
}

function bounceOf(game: Game, address: string): Bounced {
  const bounce = game.home.store.bounces.find(address);
  if (!bounce) return null;
  return bounce.hard ? 'hard' : 'soft';
}
