/** For a member whom the gate can't let in. Only the registered address reads these, and no flood of forgeries stops them. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { between, HOUR, MINUTE } from '../../../files/durations.ts';
import { drawResetPassword } from '../../commands/player/personal.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { notice, paragraph } from '../../notify/blocks.ts';
import { type Answering, writeTo, writeToStranger } from '../../notify/letters.ts';
import type { Handling } from './arrival.ts';
import { mayAnswerUnproven, refusalNotice, TOO_MANY_UNPROVEN } from './strangers.ts';

/** However much unproven mail has been answered, one such letter still goes out this often. */
const SPACING = { reset: HOUR, reply: 10 * MINUTE };

function mayWrite(game: Game, member: Member, lastAt: string | undefined, spacing: number): boolean {
  return lastAt === undefined || between(lastAt, game.now) >= spacing || mayAnswerUnproven(game.home, member.address);
}

export function resetUnproven(game: Game, member: Member, answering: Answering): Handling {
  if (!mayWrite(game, member, member.resetAt, SPACING.reset)) return TOO_MANY_UNPROVEN;
  member.resetAt = game.now;
  const blocks = [...drawResetPassword(game, member), paragraph('referee.reset-only')];
  writeToStranger(game.home, member, notice(phrase('referee.subject-password'), ...blocks), answering, game.id);
  return { verdict: 'unproven', note: 'a new password was mailed' };
}

/** Answers a right password that now needs a token too, with that token. */
export function askToReply(game: Game, member: Member, answering: Answering, reason: Phrase): Handling {
  if (!mayWrite(game, member, member.askedToReplyAt, SPACING.reply)) return TOO_MANY_UNPROVEN;
  member.askedToReplyAt = game.now;
  writeTo(game, member, refusalNotice(reason), answering);
  return { verdict: 'unproven', note: reason.code };
}
