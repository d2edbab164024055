import type { Reader } from '../../report/render.ts';
import { Voice } from '../../wording/voice.ts';
import type { Home } from '../game/home.ts';
import { rulebookOf } from '../game/rulebook.ts';

type Person = Partial<Pick<Reader, 'language' | 'timezone'>>;

/** All that the renderer needs to word a letter for one person. */
export function readerOf(home: Home, gameId: string | undefined, person: Person): Reader {
  const row = gameId === undefined ? undefined : home.store.games.find(gameId);
  return {
    language: person.language ?? 'en',
    timezone: person.timezone ?? 'UTC',
    refereeAddress: home.config.address,
    overrides: home.overrides,
    game: row && { id: row.id, ...rulebookOf(home.store, row) },
    strict: home.isStrict,
  };
}

export function voiceOf({ language, timezone, overrides, game }: Reader): Voice {
  return new Voice({ language, timezone, overrides, names: game?.names ?? game?.rules.names });
}
