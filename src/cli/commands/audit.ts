import type { Language } from '../../base/phrase.ts';
import { suggest } from '../../files/documents.ts';
import { InputError } from '../../files/errors.ts';
import { auditOf } from '../../referee/audit.ts';
import { readGame } from '../../referee/game.ts';
import { readerOf, voiceOf } from '../../referee/readers.ts';
import type { AuditFilter } from '../../report/audit/filter.ts';
import { type AuditFormat, formatAudit } from '../../report/audit/format.ts';
import { withOffice } from '../with-office.ts';

interface Flags extends AuditFilter {
  readonly format: AuditFormat;
  readonly language?: Language;
}

export function printAudit(home: string, id: string, flags: Flags): Promise<void> {
  return withOffice(home, (office) => {
    const { record, nations } = readGame(office, id, (game) => ({
      record: auditOf(game),
      nations: [
        ...new Set([...game.rules.seats, ...game.rules.board.holders, ...Object.keys(game.state.luck), 'moderator']),
      ],
    }));
    if (flags.nation !== undefined && !nations.includes(flags.nation)) {
      throw new InputError(`--nation: there is no nation "${flags.nation}"; ${suggest(flags.nation, nations)}`);
    }
    const voice = voiceOf(readerOf(office, id, { language: flags.language ?? 'en', timezone: 'UTC' }));
    process.stdout.write(formatAudit(record, flags.format, { ...flags, voice }));
  });
}
