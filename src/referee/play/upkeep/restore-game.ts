/** Takes a game up again from a backup, without ever throwing a die whose secret may have been seen since. */

import { phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Block } from '../../../report/letter.ts';
import { BLIND_SKIP } from '../../game/behind.ts';
import { commitTo, commitToRoll, rekey } from '../../game/commitments.ts';
import type { Game } from '../../game/game.ts';
import { generatePassword } from '../../game/keyring.ts';
import { recordSeating } from '../../game/seatings.ts';
import type { Restoring } from '../../game/state.ts';
import { notice, paragraph, verdict } from '../../notify/blocks.ts';
import { announce, tellModerator } from '../../notify/letters.ts';
import { welcome } from '../../notify/welcome.ts';
import { moveToRevision } from '../revisions/revision.ts';
import { vacateUnfilled } from '../seating.ts';
import { publish } from '../turn/publish.ts';

export function restoreGame(game: Game, { n, nextRoll, today }: Restoring): void {
  const { life, state } = game;
  game.record({ type: 'restore', fields: { nextN: n + 1, nextRoll: nextRoll + 1 } });
  Object.assign(state, { restoring: undefined, restoredAt: game.now, lastMovers: [], proposal: undefined });
  rewindMembers(game);
  if (today) recordSeats(game, today.changedSeats);
  else life.seal();

  const restored = verdict('bad', 'referee.restored');
  if (life.status === 'finished') {
    // A rollback may reopen it yet, and counts on from these.
    Object.assign(state, { n, nextRoll });
    if (today) announce(game, notice(phrase('referee.subject-restored'), restored));
    return;
  }

  // Even a database that ran on from the backup can't say what some other copy has revealed.
  rekey(game);
  commitToRoll(game, nextRoll + 1);
  commitTo(game, n + 1);
  vacateUnfilled(game);
  if (game.status !== 'forming') life.pause(game.now);
  moveToRevision(game);
  if (game.status === 'finished') return;
  tell(game, restored);
  for (const id of today?.unwelcomed ?? []) welcomeAgain(game, id);
}

/** No token from before works, and nobody has read a turn that is undone. */
function rewindMembers({ members, state }: Game): void {
  for (const member of members) {
    member.epoch += BLIND_SKIP;
    member.drafts = [];
    member.onMoveSince = undefined;
    member.reportedThrough = Math.min(member.reportedThrough, state.publishedThrough);
    member.movedIn = Math.min(member.movedIn, state.publishedThrough);
  }
}

/** The entries that told of these changes are lost. */
function recordSeats(game: Game, seats: readonly Seat[]): void {
  for (const player of game.holdersOf(seats)) recordSeating(game, 'seated', player.seats, player.address);
  for (const seat of seats.filter((each) => !game.holderOf(each))) {
    recordSeating(game, game.state.bots.includes(seat) ? 'bot' : 'vacated', [seat]);
  }
}

function tell(game: Game, restored: Block): void {
  const subject = phrase('referee.subject-restored');
  if (game.life.isSealed) {
    announce(
      game,
      notice(subject, restored, paragraph('referee.restored-sealed', { isUnmoderated: game.isUnmoderated })),
    );
    const request = paragraph('referee.check-seats', { game: game.id });
    tellModerator(game, notice(phrase('referee.subject-check-seats'), request));
    return;
  }
  const kept = paragraph('referee.restored-members');
  if (game.status === 'forming') announce(game, notice(subject, restored, kept));
  else
    publish(game, [
      restored,
      paragraph('referee.restored-next', { isUnmoderated: game.isUnmoderated }),
      kept,
      paragraph('mod.rekeyed'),
    ]);
}

/** Their first welcome may have been dropped unsent, with their password. If it wasn't, that password still works. */
function welcomeAgain(game: Game, id: string): void {
  const member = game.readers.find((reader) => reader.id === id);
  if (!member) return;
  const password = generatePassword();
  member.resetPassword = game.home.keyring.hashPassword(password);
  welcome(game, member, password);
}
