/** What an arrival proves about its sender. */

import type { Phrase } from '../../../base/phrase.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Proof } from '../../commands/message.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/state.ts';
import type { Arrival } from './arrival.ts';

export function proofOf(game: Game, sender: Member, { passwords, tokens }: Arrival): Proof {
  const selves = game.selvesOf(sender);
  const proved = selves.filter((member) => acceptPassword(member, passwords));
  const own = tokens.filter((token) => selves.some((member) => member.id === token.memberId));
  const [token] = own.sort((a, b) => b.n - a.n || b.epoch - a.epoch);
  return {
    passwords: proved.map((member) => member.password),
    moderatorPassword: proved.includes(game.moderator),
    wrongPassword: proved.length === 0 && passwords.length > 0,
    turn: token?.n,
    hasLiveToken: selves.some((member) => member.id === token?.memberId && member.epoch === token.epoch),
    repliesTo: tokens.map(({ mailHash }) => mailHash),
  };
}

function acceptPassword(member: Member, given: readonly string[]): boolean {
  if (member.resetPassword !== undefined && given.includes(member.resetPassword)) {
    member.password = member.resetPassword;
    member.resetPassword = undefined;
  }
  return given.includes(member.password);
}

/** Why a proof is not enough, if it isn't. */
export function whatIsLacking(sender: Member, proof: Proof): Phrase | undefined {
  if (proof.passwords.length > 0) return undefined;
  if (proof.hasLiveToken && !sender.passwordAlways) return undefined;
  if (proof.wrongPassword) return phrase('referee.wrong-password');
  if (sender.passwordAlways) return phrase('referee.password-always');
  return phrase(proof.turn === undefined ? 'referee.no-secret' : 'referee.token-retired');
}
