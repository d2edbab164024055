/** Who mends a game, and why. */

import type { NewEntry } from '../../../ledger/chain.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { explained, reasonGiven } from '../../notify/explained.ts';

export interface Author {
  /** `players`, where all of them have agreed. */
  readonly by: 'moderator' | 'players';
  readonly reason: string;
}

/** An entry with no such part is the moderator's. */
export function authorParts({ by }: Author): NewEntry['parts'] {
  return by === 'players' ? { by: { value: by, opens: 'now' } } : {};
}

export function signedBy(game: Game, { by, reason }: Author, news: readonly Block[]): Block[] {
  return by === 'moderator' ? explained(game, news, reason) : [...news, ...reasonGiven(reason)];
}
