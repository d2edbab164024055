/** The practice post office's way in: what is typed under a letter goes straight to the gate, as a reply to it. */

import { setTimeout } from 'node:timers/promises';
import { numberLines } from '../../../base/lines.ts';
import { phrase } from '../../../base/phrase.ts';
import { SECOND } from '../../../files/durations.ts';
import type { Seat } from '../../../kit/contract.ts';
import { MAIL_LIMITS } from '../../../mail/limits.ts';
import { parseText } from '../../commands/reading/parse.ts';
import type { Config } from '../../game/config.ts';
import type { Home } from '../../game/home.ts';
import { tryReadGame } from '../../game/transactions.ts';
import { tokensIn } from '../../notify/letter-ids.ts';
import { reportOf } from '../../notify/reports.ts';
import { changeGame } from '../../play/upkeep/change-game.ts';
import { passGate } from '../gate/gate.ts';
import { cutPasswords } from '../gate/passwords.ts';
import type { SentMail } from './sent-mail.ts';

const LONGEST_WAIT = 20 * SECOND;
const GLANCE_MS = 50;

export function usesFolders({ imap, smtp }: Config): boolean {
  return !imap && !smtp;
}

export interface Recipient {
  readonly seats: readonly Seat[];
  readonly isModerator: boolean;
  /** The turn that is being called. */
  readonly n: number;
  /** Lawful orders to start from. Empty unless they are due. */
  readonly sample: readonly string[];
}

/** Nothing where the game is gone, or can't be opened. */
export function recipientOf(home: Home, { game: id, to }: SentMail): Recipient | undefined {
  if (id === undefined) return undefined;
  const found = tryReadGame(home, id, (game) => {
    const member = game.readerAt(to);
    if (!member) return undefined;
    const isDue = !game.life.isInReview && game.dueSeatsOf(member).length > 0;
    const sample = isDue ? (reportOf(game, member, 'status', []).call?.sample ?? []) : [];
    return { seats: member.seats, isModerator: to === game.moderator.address, n: game.state.n, sample };
  });
  return found.ok ? found.value : undefined;
}

export function handInReply(home: Home, { to: from, game: id, messageId }: SentMail, typed: string): void {
  if (id === undefined || !home.store.games.exists(id)) return;
  const { text, passwords, newPassword } = cutPasswords(home, from, typed.replace(/\r\n?/g, '\n'));
  const tokens = tokensIn(home, [messageId]);
  const now = home.now();
  const isTooLong = numberLines(text).length > MAIL_LIMITS.lines;
  const unreadable = isTooLong ? phrase('mail.too-many-lines', { limit: MAIL_LIMITS.lines }) : undefined;
  const contents = { text: parseText(isTooLong ? '' : text), unreadable, receivedAt: now, writtenAt: now };
  const arrival = { ...contents, from, passwords, newPassword, tokens };
  changeGame(home, id, (game) => passGate(game, arrival));
}

/** Waits until the daemon has played the bots and sent its mail, unless that takes too long. */
export async function postSettles(home: Home): Promise<void> {
  const start = performance.now();
  while (hasWorkInHand(home) && performance.now() - start < LONGEST_WAIT) await setTimeout(GLANCE_MS);
}

function hasWorkInHand({ store, now }: Home): boolean {
  return store.inbox.nextWaiting() !== undefined || store.outbox.hasQueued() || store.games.awake(now()).length > 0;
}
