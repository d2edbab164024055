import type { Migration } from 'kysely';
import * as gamesAndMail from './0001-games-and-mail.ts';
import * as stoppedWork from './0002-stopped-work.ts';

/** Forward only. A released migration is never edited: add the next one. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '0001-games-and-mail': gamesAndMail,
  '0002-stopped-work': stoppedWork,
};
