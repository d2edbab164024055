import { distinct } from '../../base/collections.ts';
import type { Language } from '../../base/phrase.ts';
import { suggest } from '../../files/documents.ts';
import { InputError } from '../../files/errors.ts';
import type { Game } from '../../referee/game/game.ts';
import type { Home } from '../../referee/game/home.ts';
import { readGame } from '../../referee/game/transactions.ts';
import { publishedAudit } from '../../referee/notify/public-game.ts';
import { readerOf, voiceOf } from '../../referee/notify/readers.ts';
import type { AuditFilter } from '../../report/audit/filter.ts';
import { type AuditFormat, formatAudit } from '../../report/audit/format.ts';

interface Flags extends AuditFilter {
  readonly format: AuditFormat;
  readonly language?: Language;
}

export function printAudit(home: Home, id: string, flags: Flags): void {
  const { record, nations } = readGame(home, id, (game) => ({
    record: publishedAudit(game),
    nations: nationsOf(game),
  }));
  if (flags.nation !== undefined && !nations.includes(flags.nation)) {
    throw new InputError(`--nation: there is no nation "${flags.nation}"; ${suggest(flags.nation, nations)}`);
  }
  process.stdout.write(formatAudit(record, flags.format, { ...flags, voice: voiceOf(readerOf(home, id, flags)) }));
}

function nationsOf({ rules, state }: Game): string[] {
  return distinct([...rules.seats, ...rules.board.holders, ...Object.keys(state.luck), 'moderator']);
}
