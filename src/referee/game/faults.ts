import { type Language, phrase } from '../../base/phrase.ts';
import { tryReading } from '../../wording/faults.ts';
import type { Game } from './game.ts';
import { RequestRefused } from './guards.ts';

/** Refuses with each fault that `read` finds, in the language of the answer. */
export function readOrRefuse<T>(game: Game, language: Language, read: () => T): T {
  const result = tryReading(read, { language, names: game.rules.names, overrides: game.home.overrides });
  if (result.ok) return result.value;
  throw new RequestRefused(result.error.map((fault) => phrase('mod.invalid', { fault })));
}
