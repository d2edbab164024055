/** Which game a mail is for, and what it proves about its sender. */

import { phrase } from '../../base/phrase.ts';
import { failure, type Result, success } from '../../base/result.ts';
import type { ParsedMail } from '../commands/parse.ts';
import { type Game, readMember } from '../game.ts';
import type { Office } from '../office.ts';
import type { Member } from '../state.ts';
import type { StoredMail } from './stored-mail.ts';
import type { Token } from './tokens.ts';

export function gamesNamedInText({ commands }: ParsedMail): string[] {
  return commands
    .filter(({ word }) => word === 'game')
    .map(({ argument }) => argument.toLowerCase().replace(/[[\]]/g, ''));
}

export function findGame(office: Office, mail: StoredMail, parsed: ParsedMail): Result<string> {
  const { games } = office.store;
  const tags = [...mail.subject.matchAll(/\[\s*([\w-]+)\s*\]/g)].map(([, id = '']) => id.toLowerCase());
  const written = gamesNamedInText(parsed);
  const named = [...new Set([...written, ...tags])].filter((id) => games.exists(id));
  if (named.length > 1) return failure(phrase('referee.two-games'));
  if (named[0]) return success(named[0]);

  const memberships = games.membersAt(mail.from);
  const repliedTo = mail.tokens.flatMap((token) => memberships.find((member) => member.id === token.memberId) ?? []);
  if (repliedTo[0]) return success(repliedTo[0].game_id);

  const own = [...new Set(memberships.filter((row) => readMember(row).role !== 'former').map((row) => row.game_id))];
  const live = own.filter((id) => games.find(id)?.status !== 'finished');
  const namesNone = written.length === 0 && tags.length === 0;
  if (namesNone && live.length === 1) return success(live[0] as string);
  return failure(
    own.length > 0 ? phrase('referee.which-game', { games: own, game: live[0] ?? own[0] }) : phrase('referee.stranger'),
  );
}

export interface Proof {
  /** The member's right password, or the moderator's from the same address. */
  readonly password: boolean;
  readonly moderatorPassword: boolean;
  /** A password was given, and none was right. */
  readonly wrongPassword: boolean;
  /** The newest of the member's tokens. A retired one proves nothing, but still tells which turn was meant. */
  readonly token?: Token;
  readonly tokenIsLive: boolean;
}

export function proofOf(game: Game, sender: Member, mail: StoredMail): Proof {
  const selves = game.members.filter((member) => member.address === sender.address && member.role !== 'former');
  const proved = selves.filter((member) => acceptPassword(member, mail.passwords));
  const own = mail.tokens.filter((token) => selves.some((member) => member.id === token.memberId));
  const [token] = own.sort((a, b) => b.n - a.n || b.epoch - a.epoch);
  return {
    password: proved.length > 0,
    moderatorPassword: proved.includes(game.moderator),
    wrongPassword: proved.length === 0 && mail.passwords.length > 0,
    token,
    tokenIsLive: selves.some((member) => member.id === token?.memberId && member.epoch === token.epoch),
  };
}

function acceptPassword(member: Member, given: readonly string[]): boolean {
  if (member.resetPassword !== undefined && given.includes(member.resetPassword)) {
    member.password = member.resetPassword;
    member.resetPassword = undefined;
  }
  return given.includes(member.password);
}
