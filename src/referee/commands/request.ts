import type { Line } from '../../base/lines.ts';
import type { Phrase } from '../../base/phrase.ts';
import type { Block, Enclosure } from '../../report/letter.ts';
import type { Game } from '../game.ts';
import type { Proof } from '../post/identify.ts';
import type { StoredMail } from '../post/stored-mail.ts';
import { refuse } from '../refusal.ts';
import type { Member } from '../state.ts';
import type { Command } from './parse.ts';

/** A mail from a member who has proved who they are. */
export interface Visit {
  readonly game: Game;
  readonly senderId: string;
  readonly mail: StoredMail;
  readonly proof: Proof;
}

/** One go at carrying a mail out. */
export interface Request extends Visit {
  readonly sender: Member;
  /** All will be undone, and no die may be thrown. */
  readonly isTrial: boolean;
  /** From a `turn N` line. */
  readonly namedTurn: number | undefined;
  readonly answer: Answer;
}

/** The one answer that a mail gets, as it builds up. */
export class Answer {
  readonly blocks: Block[] = [];
  readonly faults: { readonly line?: Line; readonly reason: Phrase }[] = [];
  readonly enclosures: Enclosure[] = [];
  readonly passedOver: Line[] = [];
  /** Reasons to ask for `confirm` before the mail counts. */
  readonly doubts: Phrase[] = [];
  orderBelowEnd: Line | undefined;
  hasTurnOrders = false;
  /** Whether those take the place of orders already in for this turn. */
  replacesOrders = false;
  hasStandingOrders = false;
  /** Whether the mail does more than ask. */
  hasEffect = false;
  /** Set where the answer is to be a full report, with these turns told. */
  reportTurns: readonly number[] | undefined;

  say(...blocks: readonly Block[]): void {
    this.blocks.push(...blocks);
  }
}

/** Throws a Refusal to refuse the mail. */
export type Handler = (request: Request, command: Command) => void;

export function requirePassword({ proof }: Request): void {
  if (!proof.password) refuse('referee.needs-password');
}

export function requireSeat({ sender }: Request): void {
  if (sender.role !== 'player') refuse('referee.no-seat');
}

export function requireLive(game: Game): void {
  if (game.status === 'finished') refuse('orders.game-over');
}

/** Locked orders must stay as the lock mail showed them. */
export function requireUnlocked(game: Game): void {
  if (game.state.turn.lock) refuse('referee.is-locked', { n: game.state.n });
}

/** Until the moderator releases them, the last turns' results are not the players' to see. */
export function requireReleased(game: Game): void {
  if (game.state.inReview) refuse('referee.in-review');
}

export function requireStarted(game: Game): void {
  if (game.status === 'forming') refuse('referee.not-started');
}

/** Refuses a mail that was meant for another turn. A check harms nothing, and its answer names the turn that it tried. */
export function requireThisTurn({ game, proof, namedTurn, isTrial }: Request): void {
  const { n } = game.state;
  if (namedTurn !== undefined && namedTurn !== n) refuse('referee.wrong-turn', { named: namedTurn, n });
  if (proof.token && proof.token.n !== n && !isTrial) refuse('referee.stale', { old: proof.token.n, n });
}
