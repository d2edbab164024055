/** Refusing a request, and what one may need of a game. */

import { type Code, type Phrase, phrase, type WithValues } from '../../base/phrase.ts';
import type { Game } from './game.ts';
import type { Member } from './member.ts';

/** A request that the referee turns down, in words for whoever made it. */
export class RequestRefused extends Error {
  constructor(readonly reasons: readonly Phrase[]) {
    super(reasons.map((reason) => reason.code).join(', '));
  }
}

export function refuse<C extends Code>(code: C, ...values: WithValues<C>): never {
  throw new RequestRefused([phrase(code, ...values)]);
}

/** Why some work was refused. Any other fault is thrown on. */
export function reasonsIn(error: unknown): readonly Phrase[] {
  if (error instanceof RequestRefused) return error.reasons;
  throw error;
}

export function requireLive(game: Game): void {
  if (game.status === 'finished') refuse('orders.game-over');
}

export function requireStarted(game: Game): void {
  if (game.status === 'forming') refuse('referee.not-started');
}

export function requireBoard(game: Game): void {
  requireStarted(game);
  if (game.isInAuction) refuse('auction.no-board');
}

/** Locked orders must stay as the lock mail showed them. */
export function requireUnlocked(game: Game): void {
  if (game.life.lock) refuse('referee.is-locked', { n: game.state.n });
}

/** Until the moderator releases them, the last turns' results are not the players' to see. */
export function requireReleased(game: Game): void {
  if (game.life.isInReview) refuse('referee.in-review');
}

/** Whoever asks may have left the game since the backup. */
export function requireUnsealed(game: Game): void {
  if (game.life.isSealed) refuse('referee.is-sealed', { isUnmoderated: game.isUnmoderated });
}

export function requireOpenTurn(game: Game): void {
  requireLive(game);
  requireStarted(game);
  requireUnlocked(game);
  requireReleased(game);
}

/** Even a refusal could tell a moderator who plays what a rival holds. */
export function requireImpartial(game: Game): void {
  requireUnsealed(game);
  if (game.rules.hasSecrets && game.isModeratorPlaying) refuse('mod.would-see-secrets');
}

export function requireModerator(game: Game): Member {
  return game.moderator ?? refuse('table.no-moderator');
}

/** A pause or a hold may be for an inquiry, which the players must not end or overtake. */
export function requireUnhindered(game: Game): void {
  if (game.status === 'paused' || game.life.isHeld) refuse('table.vote-must-wait');
}

export function requireNoProvidence(game: Game): void {
  if (game.settings.providence) refuse('mod.providence');
}
