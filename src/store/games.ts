import { sql } from 'kysely';
import { mailboxOf } from '../files/addresses.ts';
import { pack, unpack } from './database.ts';
import type { GameRow, MemberRow } from './schema.ts';
import { Table } from './table.ts';

/** Games as they stand now, with their scenarios, positions and members. */
export class Games extends Table<'games', 'id'> {
  private readonly positions = new Table(this.db, 'positions', 'game_id');
  private readonly scenarios = new Table(this.db, 'scenarios', 'hash');
  private readonly memberRows = new Table(this.db, 'members', 'id');

  exists(id: string): boolean {
    return this.find(id) !== undefined;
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

  position(id: string): { position: unknown; writtenBy: string | null } | undefined {
    const row = this.positions.find(id);
    return row && { position: JSON.parse(row.position), writtenBy: row.written_by };
  }

  savePosition(id: string, position: unknown, writtenBy: string | null): void {
    this.positions.replace({ game_id: id, written_by: writtenBy, position: JSON.stringify(position) });
  }

  /** Games with the same scenario share one copy of it. */
  keepScenario(hash: string, files: unknown): void {
    if (!this.scenarios.find(hash)) this.scenarios.insert({ hash, files: pack(files) });
  }

  scenario(hash: string): unknown {
    const row = this.scenarios.find(hash);
    return row && unpack(row.files);
  }

  members(gameId: string): MemberRow[] {
    const members = this.memberRows.where('game_id', gameId);
    return members.sort((a, b) => Number(a.address > b.address) - Number(a.address < b.address));
  }

  /** The members under this very spelling of an address. */
  membersWith(address: string): MemberRow[] {
    return this.memberRows.where('address', address);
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
    return this.memberRows.find(id)?.game_id;
  }

  saveMember(row: MemberRow): void {
    this.memberRows.replace(row);
  }

  removeMember(id: string): void {
    this.memberRows.remove(id);
  }
}
