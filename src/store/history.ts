import { sql } from 'kysely';
import type { Entry } from '../ledger/chain.ts';
import { type Database, pack, unpack } from './database.ts';

/** A game's past: the ledger, and beside it each turn's positions and events, which spare a report the replay. */
export class History {
  constructor(private readonly db: Database) {}

  append(gameId: string, entry: Pick<Entry, 'seq'>): void {
    this.db.run(
      this.db.query.insertInto('ledger').values({ game_id: gameId, seq: entry.seq, entry: JSON.stringify(entry) }),
    );
  }

  /** With every salt and withheld value: never for a reader. */
  entries(gameId: string): Entry[] {
    const query = this.db.query.selectFrom('ledger').select('entry').where('game_id', '=', gameId).orderBy('seq');
    return this.db.all(query).map((row) => JSON.parse(row.entry));
  }

  entry(gameId: string, seq: number): Entry | undefined {
    const query = this.db.query
      .selectFrom('ledger')
      .select('entry')
      .where('game_id', '=', gameId)
      .where('seq', '=', seq);
    const row = this.db.first(query);
    return row && JSON.parse(row.entry);
  }

  saveTurn(gameId: string, n: number, record: unknown): void {
    this.db.run(this.db.query.replaceInto('turns').values({ game_id: gameId, n, voided: 0, record: pack(record) }));
  }

  turn(gameId: string, n: number): { record: unknown; voided: boolean } | undefined {
    const row = this.db.first(
      this.db.query.selectFrom('turns').select(['record', 'voided']).where('game_id', '=', gameId).where('n', '=', n),
    );
    return row && { record: unpack(row.record), voided: row.voided === 1 };
  }

  /** The numbers of the turns after `after` that stand, oldest first; with `most`, only the latest so many. */
  standingTurns(gameId: string, after: number, most = -1): number[] {
    return this.db
      .all(
        this.db.query
          .selectFrom('turns')
          .select('n')
          .where('game_id', '=', gameId)
          .where('n', '>', after)
          .where('voided', '=', 0)
          .orderBy('n', 'desc')
          // Given a bare parameter as its limit, SQLite plans the query anew on every run.
          .limit(sql<number>`${most} + 0`),
      )
      .map((row) => row.n)
      .reverse();
  }

  voidTurnsAfter(gameId: string, n: number): void {
    this.db.run(this.db.query.updateTable('turns').set({ voided: 1 }).where('game_id', '=', gameId).where('n', '>', n));
  }
}
