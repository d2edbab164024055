import { phrase } from '../../../../base/phrase.ts';
import { WorkAbandoned, WorkFailed } from '../../../../store/attempts.ts';
import type { OutboxRow } from '../../../../store/outbox.ts';
import type { Home } from '../../../game/home.ts';
import { RulesMissing } from '../../../game/rulebook.ts';
import { notice, verdict } from '../../../notify/blocks.ts';
import { tellOfFault } from '../../../notify/letters.ts';
import { stopGame, WAITS_FOR_RULES } from '../../../play/upkeep/stops.ts';

/** Whether a letter would fail in the same way on every pass, and hold up its reader's other games. */
export function isHopeless(error: unknown): error is WorkFailed {
  return error instanceof WorkAbandoned || (error instanceof WorkFailed && error.cause instanceof RulesMissing);
}

/** Takes a letter out of the queue until its game starts again, or the host retries it. */
export function setAsideLetter(home: Home, { id, game_id: game }: OutboxRow, failure: WorkFailed): void {
  const { store, log } = home;
  store.transaction(() => {
    if (failure.cause instanceof RulesMissing) {
      store.outbox.update(id, { status: 'failed', retry_at: null, fault: WAITS_FOR_RULES });
      stopGame(home, failure.cause.gameId, failure);
      return;
    }
    store.outbox.update(id, { status: 'failed', retry_at: null, fault: `it could not be written: ${failure.message}` });
    log.error({ mail: id, game, err: failure }, 'a mail could not be written, and is set aside; see "referee outbox"');
    // The notice belongs to no game, so it causes no other if it fails too.
    if (game === null) return;
    const news = verdict('bad', 'mod.letter-set-aside', { game, id });
    tellOfFault(home, game, notice(phrase('referee.subject-set-aside'), news));
  });
}
