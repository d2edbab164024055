import { hashJson } from '../../../ledger/chain.ts';
import { hashPosition } from '../../../ledger/position-hash.ts';
import type { Game } from '../../game/game.ts';
import { sketchOf } from './sketch.ts';

/** Changes with anything that could make a preview untrue, and with each act confirmed on the desk. Press leaves it be. */
export function stampOf(game: Game): string {
  const position = hashPosition(game.rules.withoutStandingOrders(game.position));
  // Signed, since the position may hold secrets that could be guessed from a bare hash.
  return game.home.keyring.sign('stamp', hashJson([sketchOf(game), position, game.state.confirmed]));
}
