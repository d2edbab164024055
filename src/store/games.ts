import { sql } from 'kysely';
import { mailboxOf } from '../files/addresses.ts';
import { type Database, pack, unpack } from './database.ts';
import type { GameRow, MemberRow } from './schema.ts';

type GameChanges = Pick<GameRow, 'status' | 'wake_at' | 'settings' | 'state'>;

/** Games as they stand now, with their scenarios, positions and members. */
export class Games {
  constructor(private readonly db: Database) {}

  find(id: string): GameRow | undefined {
    return this.db.first(this.db.query.selectFrom('games').selectAll().where('id', '=', id));
  }

  exists(id: string): boolean {
    return this.db.first(this.db.query.selectFrom('games').select('id').where('id', '=', id)) !== undefined;
  }

  ids(status?: string): string[] {
    const all = this.db.query.selectFrom('games').select('id').orderBy('id');
    return this.db.all(status === undefined ? all : all.where('status', '=', status)).map((row) => row.id);
  }

  /** The games that the clock has work for, the most overdue first. A stopped one is left out. */
  awake(instant: string): string[] {
    const query = this.db.query
      .selectFrom('games')
      .leftJoin('stops', (join) => join.onRef('game_id', '=', 'id').onRef('stops.wake_at', '=', 'games.wake_at'))
      .select('id')
      .where('games.wake_at', '<=', instant)
      .where('game_id', 'is', null)
      .orderBy('games.wake_at');
    return this.db.all(query).map((row) => row.id);
  }

  /** What tells whether a game has to be restored, or moved to a new revision of its rules. */
  upkeep(): (Pick<GameRow, 'id' | 'rules' | 'status'> & { revision: number | null; restoring: string | null })[] {
    // One game's damaged state must not fail the query for all.
    const state = sql`iif(json_valid(state), state, '{}')`;
    const revision = sql<number | null>`${state} ->> 'revision'`.as('revision');
    const restoring = sql<string | null>`${state} ->> 'restoring'`.as('restoring');
    return this.db.all(this.db.query.selectFrom('games').select(['id', 'rules', 'status', revision, restoring]));
  }

  insert(row: GameRow): void {
    this.db.run(this.db.query.insertInto('games').values(row));
  }

  update(id: string, changes: Partial<GameChanges>): void {
    this.db.run(this.db.query.updateTable('games').set(changes).where('id', '=', id));
  }

  position(id: string): { position: unknown; writtenBy: string | null } | undefined {
    const query = this.db.query.selectFrom('positions').select(['position', 'written_by']).where('game_id', '=', id);
    const row = this.db.first(query);
    return row && { position: JSON.parse(row.position), writtenBy: row.written_by };
  }

  savePosition(id: string, position: unknown, writtenBy: string | null): void {
    const row = { game_id: id, written_by: writtenBy, position: JSON.stringify(position) };
    this.db.run(this.db.query.replaceInto('positions').values(row));
  }

  /** Games with the same scenario share one copy of it. */
  keepScenario(hash: string, files: unknown): void {
    if (this.db.first(this.db.query.selectFrom('scenarios').select('hash').where('hash', '=', hash))) return;
    this.db.run(this.db.query.insertInto('scenarios').values({ hash, files: pack(files) }));
  }

  scenario(hash: string): unknown {
    const row = this.db.first(this.db.query.selectFrom('scenarios').select('files').where('hash', '=', hash));
    return row && unpack(row.files);
  }

  members(gameId: string): MemberRow[] {
    const query = this.db.query.selectFrom('members').selectAll().where('game_id', '=', gameId);
    return this.db.all(query.orderBy('address'));
  }

  /** The members under this very spelling of an address. */
  membersWith(address: string): MemberRow[] {
    return this.db.all(this.db.query.selectFrom('members').selectAll().where('address', '=', address));
  }

  /** Who a mail from this address may be from: the members under it or, if none is, under its other spellings. */
  membersAt(address: string): MemberRow[] {
    const exact = this.membersWith(address);
    if (exact.length > 0 || address === '') return exact;
    const mailbox = mailboxOf(address);
    // Every spelling has the name's letters and digits in order, and the index finds the first of them.
    const letters = mailbox.slice(0, mailbox.lastIndexOf('@')).replace(/[^a-z\d]/g, '');
    const first = mailbox.charAt(0);
    const query = this.db.query
      .selectFrom('members')
      .selectAll()
      .where((where) => where.between('address', first, `${first}\u{10ffff}`))
      .where('address', 'like', `%${[...letters].join('%')}%`);
    return this.db.all(query).filter((member) => mailboxOf(member.address) === mailbox);
  }

  gameOfMember(id: string): string | undefined {
    return this.db.first(this.db.query.selectFrom('members').select('game_id').where('id', '=', id))?.game_id;
  }

  saveMember(row: MemberRow): void {
    this.db.run(this.db.query.replaceInto('members').values(row));
  }

  removeMember(id: string): void {
    this.db.run(this.db.query.deleteFrom('members').where('id', '=', id));
  }
}
