import type { Language } from '../../base/phrase.ts';
import { suggest } from '../../files/documents.ts';
import { InputError } from '../../files/errors.ts';
import { auditOf } from '../../referee/game/audit.ts';
import { readGame } from '../../referee/game/transactions.ts';
import { readerOf, voiceOf } from '../../referee/notify/readers.ts';
import type { AuditFilter } from '../../report/audit/filter.ts';
import { type AuditFormat, formatAudit } from '../../report/audit/format.ts';
import { withHome } from '../with-home.ts';

interface Flags extends AuditFilter {
  readonly format: AuditFormat;
  readonly language?: Language;
}

export function printAudit(folder: string, id: string, flags: Flags): Promise<void> {
  return withHome(folder, (home) => {
    const { record, nations } = readGame(home, id, (game) => ({
      record: auditOf(game),
      nations: [
        ...new Set([...game.rules.seats, ...game.rules.board.holders, ...Object.keys(game.state.luck), 'moderator']),
      ],
    }));
    if (flags.nation !== undefined && !nations.includes(flags.nation)) {
      throw new InputError(`--nation: there is no nation "${flags.nation}"; ${suggest(flags.nation, nations)}`);
    }
    const voice = voiceOf(readerOf(home, id, { language: flags.language ?? 'en', timezone: 'UTC' }));
    process.stdout.write(formatAudit(record, flags.format, { ...flags, voice }));
  });
}
