import type { Phrase } from '../../../base/phrase.ts';
import type { Game } from '../../game/game.ts';
import { takeUp } from '../../game/transactions.ts';
import { consequencesOf, type Onlooker } from './consequences.ts';
import { sketchOf } from './sketch.ts';

export interface Trial<T> {
  readonly result: T;
  readonly consequences: readonly Phrase[];
}

class Tried<T> extends Error {
  constructor(readonly trial: Trial<T>) {
    super();
  }
}

/**
 * Runs an act on a copy of the game, and undoes it with all the mail that it queued. No turn resolves, so no die is thrown.
 * `game` is left as it was, and a refusal is thrown on.
 */
export function tryOut<T>(game: Game, audience: Onlooker, act: (copy: Game) => T): Trial<T> {
  try {
    return game.home.store.transaction(() => {
      game.save(undefined);
      const copy = takeUp(game.home, game.id);
      const before = sketchOf(copy);
      const result = act(copy);
      throw new Tried({ result, consequences: consequencesOf(copy, before, audience) });
    });
  } catch (error) {
    if (error instanceof Tried) return error.trial;
    throw error;
  }
}
