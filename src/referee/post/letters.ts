/** Writing to people. A letter joins the outbox in the transaction that owes it. */

import { type Language, type Named, named, type Phrase, phrase, type Values } from '../../base/phrase.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Block, Letter, Notice } from '../../report/letter.ts';
import type { Game } from '../game.ts';
import type { Office } from '../office.ts';
import type { Member } from '../state.ts';
import { sealEnvelope } from './envelope.ts';
import { newMessageId } from './tokens.ts';

export function paragraph(code: string, values?: Values): Block {
  return { type: 'paragraph', text: phrase(code, values) };
}

export function heading(code: string, values?: Values): Block {
  return { type: 'heading', text: phrase(code, values) };
}

export function verdict(tone: 'good' | 'bad' | 'plain', code: string, values?: Values): Block {
  return { type: 'verdict', tone, text: phrase(code, values) };
}

export function verbatim(text: string): Block {
  return { type: 'verbatim', text };
}

export function hashes(byCode: Readonly<Record<string, string>>): Block {
  return { type: 'hashes', hashes: Object.entries(byCode).map(([code, hash]) => ({ label: phrase(code), hash })) };
}

export function notice(subject: Phrase, ...blocks: readonly Block[]): Notice {
  return { kind: 'notice', subject, blocks };
}

export function seatNames(seats: readonly Seat[]): Named[] {
  return seats.map((seat) => named('seat', seat));
}

/** How a member is known to the table: by seat, and never by address. */
export function signatureOf(member: Member): Phrase {
  if (member.role === 'player') return phrase('table.signed-seats', { seats: seatNames(member.seats) });
  return phrase(member.role === 'moderator' ? 'table.signed-moderator' : 'table.signed-observer');
}

export interface Answering {
  /** The Message-ID of the mail that is answered, if it had one. */
  readonly messageId?: string | undefined;
}

interface Addressee {
  readonly address: string;
  readonly language: Language;
  readonly timezone: string;
}

/** Writes to a member, with a token for this turn. Gives the Message-ID. */
export function writeTo(game: Game, member: Member, letter: Letter, answering?: Answering): string {
  const messageId = newMessageId(game.office, { member, n: game.state.n });
  enqueue(game.office, member, letter, { gameId: game.id, messageId, answering });
  return messageId;
}

/** Answers someone who has not proved who they are, so with no token. */
export function writeToStranger(
  office: Office,
  to: Addressee,
  letter: Notice,
  answering: Answering,
  gameId?: string,
): void {
  enqueue(office, to, letter, { gameId, messageId: newMessageId(office), answering });
}

/** Writes to every reader but those who get a letter of their own about it. */
export function announce(game: Game, letter: Notice, ...except: readonly (Member | undefined)[]): void {
  for (const reader of game.readers) {
    if (!except.some((member) => member?.address === reader.address)) writeTo(game, reader, letter);
  }
}

export function tellModerator(game: Game, letter: Notice): void {
  const { moderator } = game;
  writeTo(game, game.players.find((player) => player.address === moderator.address) ?? moderator, letter);
}

function enqueue(
  office: Office,
  { address, language, timezone }: Addressee,
  letter: Letter,
  { gameId, messageId, answering }: { gameId: string | undefined; messageId: string; answering: Answering | undefined },
): void {
  const call = letter.kind === 'report' && letter.occasion !== 'status' ? letter.call : undefined;
  office.store.outbox.add(
    {
      game_id: gameId ?? null,
      recipient: address,
      is_answer: answering ? 1 : 0,
      calls_for: call && call.yours.length > 0 ? call.n : null,
      queued_at: office.now(),
    },
    sealEnvelope(office.keyring, { messageId, inReplyTo: answering?.messageId, language, timezone, letter }),
  );
}
