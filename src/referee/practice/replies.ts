/** Answers the referee as a player's mail program would, through the inbox folder. */

import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import MailComposer from 'nodemailer/lib/mail-composer';
import { writeDurably } from '../../files/durable.ts';
import { SECOND } from '../../files/durations.ts';
import type { Seat } from '../../kit/contract.ts';
import { mailFolders } from '../../mail/transports/folders.ts';
import type { Config } from '../config.ts';
import { readGame } from '../game.ts';
import type { Office } from '../office.ts';
import { reportOf } from '../reports.ts';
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

export function recipientOf(office: Office, { game: id, to }: SentMail): Recipient | undefined {
  if (id === undefined || !office.store.games.exists(id)) return undefined;
  return readGame(office, id, (game) => {
    const member = game.readers.find(({ address }) => address === to);
    if (!member) return undefined;
    const isDue = !game.state.inReview && member.seats.some((seat) => game.dueSeats.includes(seat));
    const sample = isDue ? (reportOf(game, member, 'status', []).call?.sample ?? []) : [];
    return { seats: member.seats, isModerator: to === game.moderator.address, n: game.state.n, sample };
  });
}

/** Gives the file, which leaves the inbox once the referee has stored it. */
export async function postReply(office: Office, original: SentMail, text: string): Promise<string> {
  const composer = new MailComposer({
    from: { name: '', address: original.to },
    to: { name: '', address: office.config.address },
    subject: `Re: ${original.subject}`,
    date: new Date(office.now()),
    inReplyTo: original.messageId,
    references: original.messageId,
    text,
    newline: 'windows',
  });
  const file = join(mailFolders(office.home).inbox, `reply-${original.serial}-${randomUUID().slice(0, 8)}.eml`);
  await writeDurably(file, await composer.compile().build());
  return file;
}

/** Waits until the daemon has taken this file, played the bots and sent its mail. False if that takes too long. */
export async function postSettles(office: Office, file?: string): Promise<boolean> {
  for (const start = performance.now(); performance.now() - start < LONGEST_WAIT; await setTimeout(GLANCE_MS)) {
    const isUnread = file !== undefined && existsSync(file);
    if (!isUnread && !hasWorkInHand(office)) return true;
  }
  return false;
}

function hasWorkInHand({ store, now }: Office): boolean {
  return store.inbox.nextWaiting() !== undefined || store.outbox.hasQueued() || store.games.awake(now()).length > 0;
}
