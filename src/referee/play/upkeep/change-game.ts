import { nextWake } from '../../game/alarms.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import { setWatches } from '../../game/time-on-move.ts';
import { takeUp } from '../../game/transactions.ts';
import { withMailOfLeaversSettled } from '../../notify/unsent.ts';
import { moveToRevision } from '../revisions/revision.ts';
import { recountVotes } from '../votes/recount.ts';
import { restoreGame } from './restore-game.ts';

/** Changes a game in one transaction, with all the mail that the change owes. A restore or a new revision comes first. */
export function changeGame<T>(home: Home, id: string, work: (game: Game) => T): T {
  return home.store.transaction(() => {
    const game = takeUp(home, id);
    if (game.state.restoring) restoreGame(game, game.state.restoring);
    else moveToRevision(game);
    const result = withMailOfLeaversSettled(game, () => work(game));
    recountVotes(game);
    setWatches(game);
    game.save(nextWake(game));
    return result;
  });
}
