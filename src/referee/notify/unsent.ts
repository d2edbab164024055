/** A game's mail that has yet to go out. */

import { HOUR, later } from '../../files/durations.ts';
import type { OutboxRow } from '../../store/outbox.ts';
import type { Game } from '../game/game.ts';

export const LONGEST_QUEUEING = HOUR;

function unsentOf({ home, id }: Game): OutboxRow[] {
  return home.store.outbox.unsent().filter((row) => row.game_id === id);
}

function isStuck(game: Game, { status, attempts, queued_at }: OutboxRow): boolean {
  return status === 'failed' || attempts > 0 || queued_at < later(game.now, -LONGEST_QUEUEING);
}

/** With all that waits behind it, since no mail overtakes an earlier one to the same reader. */
export function stuckMailOf(game: Game): OutboxRow[] {
  const unsent = unsentOf(game);
  const blocked = new Set(unsent.filter((row) => isStuck(game, row)).map(({ recipient }) => recipient));
  return unsent.filter(({ recipient }) => blocked.has(recipient));
}

/**
 * Does some work, and then sees that no older mail goes to an address which has left the game by it.
 * That of a member who has moved follows them. The letter that tells of it still goes, unless that mailbox is stuck.
 */
export function withMailOfLeaversSettled<T>(game: Game, work: () => T): T {
  const { outbox } = game.home.store;
  const readers = game.readers.map(({ id, address }) => ({ id, address }));
  const serial = outbox.lastSerial();
  const result = work();
  for (const { id, address } of readers.filter((reader) => !game.readerAt(reader.address))) {
    const movedTo = game.readers.find((reader) => reader.id === id)?.address;
    const mail = unsentOf(game).filter(({ recipient }) => recipient === address);
    const isBlocked = mail.some((row) => isStuck(game, row));
    for (const row of mail.filter((each) => each.id <= serial || isBlocked)) {
      if (movedTo === undefined || row.id > serial) outbox.drop(row.id);
      else outbox.update(row.id, { recipient: movedTo, status: 'queued', attempts: 0, retry_at: null, fault: null });
    }
  }
  return result;
}
