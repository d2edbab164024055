/** What a channel hands in: a member's words, and what they proved. */

import type { Phrase } from '../../base/phrase.ts';
import type { Member } from '../game/member.ts';
import type { Answering } from '../notify/letters.ts';
import type { ParsedText } from './reading/parse.ts';

export interface Message extends Answering {
  readonly member: Readonly<Pick<Member, 'id' | 'address'>>;
  /** With its passwords cut. */
  readonly text: ParsedText;
  /** The numbers of the lines that the channel can't tell from a quote. None of them is obeyed. */
  readonly mayBeQuoted?: readonly number[];
  /** It was written where nothing is ever quoted, so a line that repeats an earlier message is meant. */
  readonly isUnquoted?: boolean;
  readonly proof: Proof;
  /** Missing where nothing can say when it came. */
  readonly receivedAt?: string;
  /** By the sender's own clock. */
  readonly writtenAt?: string;
  /** The HMAC of the password that `new password` asks for. */
  readonly newPassword?: string;
  /** Why there is no text. */
  readonly unreadable?: Phrase;
  /** What the channel left unread. */
  readonly hadQuote?: boolean;
  readonly unreadFiles?: readonly string[];
  /** Others got a copy, with its tokens. */
  readonly isShared?: boolean;
}

export interface Proof {
  /** The HMACs of the right passwords: the member's own, or the moderator's from the same address. */
  readonly passwords: readonly string[];
  readonly moderatorPassword: boolean;
  /** A password was given, and none was right. */
  readonly wrongPassword: boolean;
  /** The turn of the member's newest token. One that is not live proves nothing, but still tells which turn was meant. */
  readonly turn?: number;
  readonly token: 'live' | 'lapsed' | 'retired' | 'none';
  /** The hashes of the letters that it replies to, the nearest first. */
  readonly repliesTo: readonly string[];
}
