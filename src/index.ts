/** The package's public entry. */

export { type AuditRecord, auditRecordSchema, type ResolutionRecord } from './ledger/record.ts';
export * from './rules/kit.ts';
