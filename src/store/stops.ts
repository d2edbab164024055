import type { Database } from './database.ts';
import type { StopRow } from './schema.ts';

/** The games that wait for the host. */
export class Stops {
  constructor(private readonly db: Database) {}

  /** A stopped clock starts again by itself once the game has a new alarm, as after a turn or an extension. */
  all(): StopRow[] {
    const query = this.db.query
      .selectFrom('stops')
      .innerJoin('games', 'games.id', 'stops.game_id')
      .selectAll('stops')
      .where(({ eb, or, ref }) => or([eb('cause', '=', 'rules'), eb('stops.wake_at', '=', ref('games.wake_at'))]))
      .orderBy('game_id');
    return this.db.all(query);
  }

  find(gameId: string): StopRow | undefined {
    return this.all().find((stop) => stop.game_id === gameId);
  }

  add(stop: StopRow): void {
    this.db.run(this.db.query.replaceInto('stops').values(stop));
  }

  remove(gameId: string): void {
    this.db.run(this.db.query.deleteFrom('stops').where('game_id', '=', gameId));
  }
}
