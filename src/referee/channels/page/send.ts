/** What is sent from the page goes to the gate as a mail would, and is answered by mail. */

import { numberLines } from '../../../base/lines.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Sending } from '../../../browser/protocol/requests.ts';
import { sha256 } from '../../../dice/protocol.ts';
import { MAIL_LIMITS } from '../../../mail/limits.ts';
import type { Notice } from '../../../report/letter.ts';
import type { InboxVerdict } from '../../../store/schema.ts';
import { type ParsedText, parseText } from '../../commands/reading/parse.ts';
import type { CommandWord } from '../../commands/reading/words.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import type { Member } from '../../game/member.ts';
import { heldChecksOf } from '../../notify/board/board.ts';
import { openEnvelope } from '../../notify/envelope.ts';
import { cutTickets, tokenOf, writeTicket } from '../../notify/tickets.ts';
import { changeGame } from '../../play/upkeep/change-game.ts';
import type { Arrival } from '../gate/arrival.ts';
import { passGate } from '../gate/gate.ts';
import { cutPasswords } from '../gate/passwords.ts';
import { admitted, type Claim, readAs, requireCurrent, TurnedAway } from './admission.ts';

/** Another command's answer may hold what only the member's mailbox should, such as a new password. */
const ANSWERED_ON_THE_PAGE: readonly CommandWord[] = [
  ...(['help', 'show', 'odds', 'check', 'turn', 'game', 'cancel', 'wait', 'ready'] as const),
  ...(['press', 'gm', 'dispute', 'roll', 'extend', 'away', 'draw', 'language', 'timezone'] as const),
];

export interface Sent {
  readonly isTaken: boolean;
  readonly answer?: Notice;
  readonly ticket?: string;
}

export function requireReadable(text: string): void {
  const lines = numberLines(text);
  if (lines.length > MAIL_LIMITS.lines)
    throw new TurnedAway('request', phrase('mail.too-many-lines', { limit: MAIL_LIMITS.lines }));
  if (lines.some((line) => line.text.length > MAIL_LIMITS.lineLength))
    throw new TurnedAway('request', phrase('web.fault-too-large'));
}

export function sendFromPage(home: Home, claim: Claim, sending: Sending): Sent {
  const { inbox } = home.store;
  const fingerprint = sha256(JSON.stringify(['page', claim.ticket.memberId, sending.id]));
  const earlier = inbox.withFingerprint(fingerprint);
  if (earlier) return { isTaken: isTaken(earlier.verdict) };
  // A refusal below would undo the count of a wrong password.
  readAs(home, claim, () => {});
  return changeGame(home, claim.gameId, (game) => {
    const member = admitted(game, claim);
    requireCurrent(game, member, sending);
    const arrival = arrivalOf(game, member, claim, sending);
    const before = home.store.outbox.lastSerial();
    const { verdict, note } = passGate(game, arrival);
    const row = { fingerprint, sender: member.address, origin: 'the board page', stored_at: game.now, verdict, note };
    home.log.info({ mail: inbox.add(row), from: member.address, game: game.id, verdict, note }, 'page message handled');
    const answer = verdict !== 'accepted' && mayShowAnswer(arrival.text) ? answerAfter(home, before) : undefined;
    return { isTaken: isTaken(verdict), answer, ticket: onwardTicket(game, claim, sending) };
  });
}

function isTaken(verdict: InboxVerdict): boolean {
  return verdict === 'accepted' || verdict === 'answered';
}

function arrivalOf(game: Game, member: Member, claim: Claim, { seat, text: typed, turn }: Sending): Arrival {
  const { home, now } = game;
  const heading = seat !== undefined && member.seats.length > 1 ? `seat ${seat}\n` : '';
  const plain = cutTickets(home.keyring, heading + typed.replace(/\r\n?/g, '\n')).text;
  const { text, passwords, newPassword } = cutPasswords(home, member.address, plain);
  // Past the ticket's last turn the gate refuses orders, as it does those in reply to an old letter.
  const token = tokenOf({ ...claim.ticket, n: Math.min(turn, claim.ticket.through) });
  // The page shows what is held, so it is taken to reply to the answer that held it.
  const { mailHash } = heldChecksOf(game, member).at(-1) ?? token;
  const proofs = { passwords: [...claim.passwords, ...passwords], tokens: [{ ...token, mailHash }] };
  return { from: member.address, text: parseText(text), newPassword, receivedAt: now, isUnquoted: true, ...proofs };
}

function mayShowAnswer({ commands }: ParsedText): boolean {
  return commands.every(({ word }) => ANSWERED_ON_THE_PAGE.includes(word));
}

function answerAfter({ store, keyring }: Home, serial: number): Notice | undefined {
  const row = store.outbox.queuedAfter(serial).find(({ is_answer }) => is_answer);
  const letter = row && openEnvelope(keyring, store.outbox.contents(row.id)).letter;
  return letter?.kind === 'notice' ? letter : undefined;
}

/** Where the message itself has resolved the turn, its sender may play on without going back to the mailbox. */
function onwardTicket({ home, state, life }: Game, { ticket }: Claim, { turn }: Sending): string | undefined {
  // Under review, even the number of the next turn would tell something.
  if (life.isInReview || turn > ticket.through || state.n <= ticket.through) return undefined;
  return writeTicket(home.keyring, { ...ticket, through: state.n });
}
