import type { AuditRecord } from '../../ledger/record.ts';
import type { Voice } from '../../wording/voice.ts';
import { auditCsv } from './csv.ts';
import { type AuditFilter, filteredResolutions, isFiltered } from './filter.ts';
import { auditPage } from './page.ts';

export const AUDIT_FORMATS = ['json', 'csv', 'html'] as const;
export type AuditFormat = (typeof AUDIT_FORMATS)[number];

type AuditOptions = AuditFilter & { readonly voice: Voice };

/** The text of the file, with its final line break. */
export function formatAudit(record: AuditRecord, format: AuditFormat, options: AuditOptions): string {
  if (format === 'csv') return auditCsv(record, options);
  if (format === 'html') return auditPage(record, options, options.voice);
  return `${JSON.stringify(isFiltered(options) ? excerptOf(record, options) : record)}\n`;
}

/** It has no ledger, so it says what it is: `verify` would otherwise take it for a record that was cut. */
function excerptOf(record: AuditRecord, { turn, nation, kind }: AuditFilter): object {
  const { format, game, head } = record;
  const excerpt = { turn, nation, kind };
  return { format, excerpt, game, head, resolutions: filteredResolutions(record, excerpt) };
}
