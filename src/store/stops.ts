import type { StopRow } from './schema.ts';
import { Table } from './table.ts';

/** The games that wait for the host. */
export class Stops extends Table<'stops', 'game_id'> {
  /** A stopped clock starts again by itself once the game has a new alarm, as after a turn or an extension. */
  override all(): StopRow[] {
    const query = this.db.query
      .selectFrom('stops')
      .innerJoin('games', 'games.id', 'stops.game_id')
      .selectAll('stops')
      .where(({ eb, or, ref }) => or([eb('cause', '=', 'rules'), eb('stops.wake_at', '=', ref('games.wake_at'))]))
      .orderBy('game_id');
    return this.db.all(query);
  }

  override find(gameId: string): StopRow | undefined {
    return this.all().find((stop) => stop.game_id === gameId);
  }
}
