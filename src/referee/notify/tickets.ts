/**
 * A ticket is a letter's token in a form that a link or a line of text can carry. Its signature is its own,
 * so a Message-ID in a mail server's log opens no page.
 */

import { timingSafeEqual } from 'node:crypto';
import type { Keyring } from '../game/keyring.ts';
import { letterHashOf, type Token } from './letter-ids.ts';

export interface Ticket extends Omit<Token, 'mailHash'> {
  /** The last turn that it may give orders for. It lapses with the token of turn `n` all the same. */
  readonly through: number;
}

/** For the practice post office, whose host reads every mail anyway. */
export const EVERY_TURN = 999_999_999;

const TICKET = /([0-9a-f]{16})\.(\d{1,9})\.(\d{1,9})\.(\d{1,9})\.([0-9a-f]{32})/;
const TICKETS = new RegExp(`(?:^[ \\t]*ticket[ \\t]+)?${TICKET.source}`, 'gim');
const MOST_TRIED = 20;

export function writeTicket(keyring: Keyring, { memberId, n, epoch, through }: Ticket): string {
  const parts = [memberId, n, epoch, through];
  return [...parts, keyring.sign('ticket', ...parts)].join('.');
}

/** Nothing for one that this referee didn't write. */
export function readTicket(keyring: Keyring, text: string): Ticket | undefined {
  const [, memberId, n, epoch, through, signature] = TICKET.exec(text) ?? [];
  if (!memberId || !signature) return undefined;
  const ticket = { memberId, n: Number(n), epoch: Number(epoch), through: Number(through) };
  const expected = writeTicket(keyring, ticket).slice(-signature.length);
  return timingSafeEqual(Buffer.from(signature), Buffer.from(expected)) ? ticket : undefined;
}

/** The ticket as the gate takes it. It replies to no letter. */
export function tokenOf({ memberId, n, epoch }: Ticket): Token {
  return { memberId, n, epoch, mailHash: letterHashOf('') };
}

/** Like a password, a ticket is cut from a text before that is stored or read, wherever it stands. */
export function cutTickets(keyring: Keyring, typed: string): { text: string; tokens: Token[] } {
  const written = (typed.match(TICKETS) ?? []).slice(0, MOST_TRIED);
  const tickets = written.flatMap((each) => readTicket(keyring, each) ?? []);
  return { text: typed.replace(TICKETS, ''), tokens: tickets.map(tokenOf) };
}
