import type { InboxVerdict } from '../../../store/schema.ts';
import type { Message } from '../../commands/message.ts';
import type { Token } from '../../notify/letter-ids.ts';

/** What a channel brings to the gate: a message whose sender is only claimed. */
export interface Arrival extends Omit<Message, 'member' | 'proof'> {
  readonly from: string;
  /** The HMACs of the passwords that it gave. */
  readonly passwords: readonly string[];
  /** Of the letters that it replies to, the nearest first. */
  readonly tokens: readonly Token[];
  /** The provider filed it as spam. It is obeyed if it proves its sender, and otherwise gets no answer. */
  readonly isJunk?: boolean;
}

/** What became of it. */
export interface Handling {
  readonly verdict: InboxVerdict;
  readonly note?: string;
  readonly game?: string;
}

/** Opens the note of whatever is ignored for being junk. */
export const IN_JUNK = 'it was filed as spam, and';
export const UNPROVEN_JUNK: Handling = { verdict: 'ignored', note: `${IN_JUNK} doesn't prove its sender` };
