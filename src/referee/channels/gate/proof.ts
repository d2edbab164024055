/** What an arrival proves about its sender. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { between, DAY } from '../../../files/durations.ts';
import type { Proof } from '../../commands/message.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { clockDoubt } from '../../game/trusted-time.ts';
import { readTurn, turnsAfter } from '../../game/turns.ts';
import type { Token } from '../../notify/letter-ids.ts';
import { retireTokens } from '../../play/seating.ts';
import type { Arrival } from './arrival.ts';
import { STRAY_PASSWORD } from './passwords.ts';

/** After so many failures, a password counts only in a reply. */
const MOST_FAILURES = 5;
/** How long a token outlives its turn. */
const TOKEN_LASTS = 30 * DAY;

/** Also keeps the count of the sender's failures. */
export function weighProof(game: Game, sender: Member, arrival: Arrival): Proof {
  const { passwords, tokens } = arrival;
  const selves = game.selvesOf(sender);
  const proved = selves.filter((member) => acceptPassword(member, passwords));
  const own = tokens.filter((token) => selves.some((member) => member.id === token.memberId));
  const [token] = own.sort((a, b) => b.n - a.n || b.epoch - a.epoch);
  // A clock that is doubted may be right, and the token old.
  const at = clockDoubt(game.home) ? game.home.machineTime() : (arrival.receivedAt ?? game.now);
  const proof: Proof = {
    passwords: proved.map((member) => member.password),
    moderatorPassword: proved.some(({ role }) => role === 'moderator'),
    wrongPassword: proved.length === 0 && passwords.length > 0,
    turn: token?.n,
    token: token ? standingOf(game, sender, token, at) : 'none',
    repliesTo: tokens.map(({ mailHash }) => mailHash),
  };
  countFailures(game, sender, proof, passwords.includes(STRAY_PASSWORD));
  return proof;
}

/** A password that was mailed after a reset can't be guessed, so it needs no token. */
function acceptPassword(member: Member, given: readonly string[]): boolean {
  if (member.resetPassword !== undefined && given.includes(member.resetPassword)) {
    member.password = member.resetPassword;
    member.resetPassword = undefined;
    member.failures = 0;
  }
  return given.includes(member.password);
}

/** A token lapses only once a later report has brought a newer one, so however slow the game, its readers have a live one. */
function standingOf(game: Game, sender: Member, { memberId, epoch, n }: Token, at: string): Proof['token'] {
  if (!game.members.some((member) => member.id === memberId && member.epoch === epoch)) return 'retired';
  const [closing] = n <= sender.reportedThrough ? turnsAfter(game, n - 1) : [];
  return closing !== undefined && between(readTurn(game, closing).at, at) > TOKEN_LASTS ? 'lapsed' : 'live';
}

function countFailures(game: Game, sender: Member, proof: Proof, hasStray: boolean): void {
  if (proof.passwords.length > 0) {
    if (!lacksOnlyToken(sender, proof)) Object.assign(sender, { failures: 0, askedToReplyAt: undefined });
    return;
  }
  if (proof.token === 'live' && !proof.wrongPassword) return;
  // To be refused for a stray password tells whoever is fishing that it was among their words.
  sender.failures += hasStray ? MOST_FAILURES : 1;
  // Whoever guesses from behind a token may have stolen it.
  if (proof.token === 'live' && sender.failures >= MOST_FAILURES) retireTokens(game, sender.address);
}

export function lacksOnlyToken(sender: Member, proof: Proof): boolean {
  return proof.passwords.length > 0 && sender.failures >= MOST_FAILURES && proof.token !== 'live';
}

/** Why a proof is not enough, if it isn't. */
export function whatIsLacking(sender: Member, proof: Proof): Phrase | undefined {
  if (lacksOnlyToken(sender, proof)) return phrase('referee.token-needed');
  if (proof.passwords.length > 0) return undefined;
  if (proof.token === 'live' && !sender.passwordAlways) return undefined;
  if (proof.wrongPassword) return phrase('referee.wrong-password');
  if (sender.passwordAlways) return phrase('referee.password-always');
  if (proof.token === 'none') return phrase('referee.no-secret');
  return phrase(proof.token === 'lapsed' ? 'referee.token-lapsed' : 'referee.token-retired');
}
