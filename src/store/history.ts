import { sql } from 'kysely';
import type { Entry } from '../ledger/chain.ts';
import type { EntryType } from '../ledger/entries.ts';
import { type Database, pack, unpack } from './database.ts';

/** A game's past: the ledger, and beside it each turn's positions and events, which spare a report the replay. */
export class History {
  constructor(private readonly db: Database) {}

  append(gameId: string, entry: Pick<Entry, 'seq'>): void {
    const row = { game_id: gameId, seq: entry.seq, entry: JSON.stringify(entry) };
    this.db.run(this.db.reused('append', row, (it) => this.db.query.insertInto('ledger').values(it)));
  }

  /** With every salt and withheld value: never for a reader. With `after`, only those that follow that entry. */
  entries(gameId: string, after = 0): Entry[] {
    const ledger = this.db.query.selectFrom('ledger').select('entry').where('game_id', '=', gameId);
    const query = ledger.where('seq', '>', after).orderBy('seq');
    return this.db.all(query).map((row) => JSON.parse(row.entry));
  }

  /** As `entries`, but a long game's turns and orders need not be read. */
  entriesOfTypes(gameId: string, types: readonly EntryType[]): Entry[] {
    const ledger = this.db.query.selectFrom('ledger').select('entry').where('game_id', '=', gameId);
    const query = ledger.where(sql`entry ->> 'type'`, 'in', types).orderBy('seq');
    return this.db.all(query).map((row) => JSON.parse(row.entry));
  }

  /** Where each resolution stands in the ledger and in the game, voided or not. */
  resolutions(gameId: string): { seq: number; n: number; round: number }[] {
    const fields = [sql<number>`entry ->> '$.fields.n'`.as('n'), sql<number>`entry ->> '$.fields.round'`.as('round')];
    const ledger = this.db.query.selectFrom('ledger').select('seq').select(fields).where('game_id', '=', gameId);
    return this.db.all(ledger.where(sql`entry ->> 'type'`, '=', 'resolution').orderBy('seq'));
  }

  entry(gameId: string, seq: number): Entry | undefined {
    const ledger = this.db.query.selectFrom('ledger').select('entry').where('game_id', '=', gameId);
    const row = this.db.first(ledger.where('seq', '=', seq));
    return row && JSON.parse(row.entry);
  }

  saveTurn(gameId: string, n: number, record: unknown): void {
    this.db.run(this.db.query.replaceInto('turns').values({ game_id: gameId, n, voided: 0, record: pack(record) }));
  }

  turn(gameId: string, n: number): { record: unknown; voided: boolean } | undefined {
    const turns = this.db.query.selectFrom('turns').select(['record', 'voided']).where('game_id', '=', gameId);
    const row = this.db.first(turns.where('n', '=', n));
    return row && { record: unpack(row.record), voided: row.voided === 1 };
  }

  /** The numbers of the turns after `after` that stand, oldest first; with `most`, only the latest so many. */
  standingTurns(gameId: string, after: number, most = -1): number[] {
    const query = this.db.reused('standing turns', { gameId, after, most }, (it) => {
      const turns = this.db.query.selectFrom('turns').select('n').where('game_id', '=', it.gameId);
      const standing = turns.where('n', '>', it.after).where('voided', '=', 0);
      // Given a bare parameter as its limit, SQLite plans the query anew on every run.
      return standing.orderBy('n', 'desc').limit(sql<number>`${it.most} + 0`);
    });
    return this.db
      .all(query)
      .map((row) => row.n)
      .reverse();
  }

  voidTurnsAfter(gameId: string, n: number): void {
    this.db.run(this.db.query.updateTable('turns').set({ voided: 1 }).where('game_id', '=', gameId).where('n', '>', n));
  }
}
