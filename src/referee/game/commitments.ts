/** The promises that bind a game to its dice before they are thrown. */

import { commitmentTo, freeRollSecret, resolutionSecret } from '../../dice/protocol.ts';
import type { Game } from './game.ts';

export function pendingCommitment(game: Game): string {
  return commitmentTo(resolutionSecret(game.gameSecret, game.state.n));
}

export function pendingRollCommitment(game: Game): string {
  return commitmentTo(freeRollSecret(game.gameSecret, game.state.nextRoll));
}

/** Opens resolution `n` for orders. Its number is never used again, whatever becomes of it. */
export function commitTo(game: Game, n: number): void {
  game.state.n = n;
  game.life.openTurn();
  game.record({ type: 'commitment', fields: { n, commitment: pendingCommitment(game) } });
}

export function commitToRoll(game: Game, k: number): void {
  game.state.nextRoll = k;
  game.record({ type: 'roll-commitment', fields: { k, commitment: pendingRollCommitment(game) } });
}

/** For a game that goes on after its secret may have been revealed. */
export function rekey(game: Game): void {
  game.state.gameSecrets.push(game.home.newGameSecret());
  game.record({ type: 'rekey', fields: { gameSecretHash: commitmentTo(game.gameSecret) } });
}
