import type { Language } from '../base/phrase.ts';
import type { Reader } from '../report/render.ts';
import { Voice } from '../wording/voice.ts';
import type { Office } from './office.ts';
import { rulebookOf } from './rulebook.ts';

/** All that the renderer needs to word a letter for one person. */
export function readerOf(
  office: Office,
  gameId: string | undefined,
  person: { language: Language; timezone: string },
): Reader {
  const row = gameId === undefined ? undefined : office.store.games.find(gameId);
  return {
    language: person.language,
    timezone: person.timezone,
    refereeAddress: office.config.address,
    overrides: office.overrides,
    game: row && { id: row.id, ...rulebookOf(office.store, row) },
    strict: office.isStrict,
  };
}

export function voiceOf({ language, timezone, overrides, game }: Reader): Voice {
  return new Voice({ language, timezone, overrides, names: game?.rules.names });
}
