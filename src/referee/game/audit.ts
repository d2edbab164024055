import { type AuditRecord, publicRecord } from '../../ledger/record.ts';
import type { Game } from './game.ts';

/** The game's public record: all that the ledger has opened, and the hash of the rest. */
export function auditOf(game: Game): AuditRecord {
  return publicRecord(game.home.store.history.entries(game.id), game.rulebook.scenario);
}
