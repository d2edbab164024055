/** The pieces that a letter is made of. */

import type { BareCode, Code, Named, Phrase, WithValues } from '../../base/phrase.ts';
import { named, phrase } from '../../base/phrase.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Block, Notice } from '../../report/letter.ts';
import type { Member } from '../game/member.ts';

export function paragraph<C extends Code>(code: C, ...values: WithValues<C>): Block {
  return paragraphOf(phrase(code, ...values));
}

export function paragraphOf(text: Phrase): Block {
  return { type: 'paragraph', text };
}

export function heading<C extends Code>(code: C, ...values: WithValues<C>): Block {
  return { type: 'heading', text: phrase(code, ...values) };
}

export function verdict<C extends Code>(tone: 'good' | 'bad' | 'plain', code: C, ...values: WithValues<C>): Block {
  return { type: 'verdict', tone, text: phrase(code, ...values) };
}

export function verbatim(text: string): Block {
  return { type: 'verbatim', text };
}

export function hashes(...labelled: readonly (readonly [label: BareCode, hash: string])[]): Block {
  return { type: 'hashes', hashes: labelled.map(([code, hash]) => ({ label: phrase(code), hash })) };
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
