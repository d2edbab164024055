/** The package's public entry: the kit for writing a rule set, and the verifier. */

export * from './kit/index.ts';
export type { Entry } from './ledger/chain.ts';
export { type AuditRecord, auditRecordSchema, type ResolutionRecord } from './ledger/record.ts';
export type { Failure } from './ledger/verify/findings.ts';
export { type Verification, type VerifyOptions, verifyRecord } from './ledger/verify/verify.ts';
