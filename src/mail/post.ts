/** What the referee asks of the mail, whichever transport carries it. */

import type { Phrase } from '../base/phrase.ts';
import type { Cause } from './refusals.ts';

export interface RawMail {
  /** Cut off just past the size limit. */
  readonly source: Buffer;
  /** When the mail server got it, in ISO 8601. Missing where only our own clock can say. */
  readonly receivedAt?: string;
  /** Where a host can find it: "INBOX uid 17", or a file. */
  readonly origin: string;
  /** The provider filed it as spam. */
  readonly isJunk?: boolean;
}

/** Stores a mail with the bookmark that follows it. */
export type TakeMail = (mail: RawMail, bookmark?: string) => Promise<void>;

export type Content =
  /** A person wrote it. `text` is only what is new: no quotes, and nothing below the signature mark. */
  | {
      readonly is: 'letter';
      readonly text: string;
      readonly hadQuote: boolean;
      /** The numbers of the lines that can't be told from a quote. */
      readonly mayBeQuoted?: readonly number[];
      /** Attached documents that were not read. The answer should say so, with `mail.files-passed-over`. */
      readonly unreadFiles?: readonly string[];
    }
  /** A person wrote it, but it is past a limit, or its new text can't be told from its quotes. */
  | { readonly is: 'unreadable'; readonly reason: Phrase }
  /** An auto-reply, list mail or our own mail: neither answered nor obeyed. */
  | { readonly is: 'machine'; readonly sign: string }
  | Bounce;

export interface Bounce {
  readonly is: 'bounce';
  readonly failures: readonly DeliveryFailure[];
  readonly aboutMessageIds: readonly string[];
  /** Set where the mail system has given up on a mail, and not because its address is bad. */
  readonly returned?: { readonly cause: Exclude<Cause, 'recipient'>; readonly diagnostic: string };
  /** It comes from the mailbox's own provider, and can't have been forged. */
  readonly isFromProvider: boolean;
}

export interface DeliveryFailure {
  readonly address: string;
  /** The mail system says that there is no such address. */
  readonly hard: boolean;
  readonly diagnostic: string;
}

export interface IncomingMail {
  /** As `plainAddress` spells it. Empty where there is not exactly one sender. */
  readonly from: string;
  /** Everyone in To and Cc but the referee and the sender. */
  readonly otherRecipients: readonly string[];
  readonly subject: string;
  /** With its angle brackets, like every Message-ID here. */
  readonly messageId?: string;
  /** In-Reply-To and References, the mail replied to first. */
  readonly references: readonly string[];
  /** The `Date:` header in ISO 8601. It orders a sender's mails, and never refuses one. */
  readonly writtenAt?: string;
  /** Equal for two deliveries of one mail, whatever headers the servers added on the way. */
  readonly fingerprint: string;
  /** Whether the configured provider vouches for the sender's domain. */
  readonly dmarcPass: boolean;
  /** The provider says that it fails DMARC, and that the sender's domain asks for such mail to be refused. */
  readonly isForged: boolean;
  readonly content: Content;
}

export class MailboxFault extends Error {
  constructor(
    message: string,
    /** A refused login or the like, which trying again won't mend. */
    readonly needsHost: boolean,
  ) {
    super(message);
  }
}

export interface Mailbox {
  /**
   * Hands over each mail past `bookmark`, oldest first.
   * Returning means that the mailbox was truly drained; anything less throws a MailboxFault, or what `take` threw.
   */
  drain(bookmark: string | undefined, take: TakeMail): Promise<void>;
  /** Calls back whenever mail may have come, and keeps the connection up by itself. */
  watch(onNews: () => void): void;
  close(): Promise<void>;
}

export interface Attachment {
  readonly filename: string;
  readonly contentType: string;
  readonly content: Buffer | string;
  /** For a picture that the HTML shows inline. */
  readonly cid?: string;
}

export interface OutgoingMail {
  /** The outbox's number for it, so that a folder lists mail in order and a resend replaces its own file. */
  readonly serial: number;
  readonly messageId: string;
  readonly to: string;
  readonly date: string;
  /** Set for an answer to someone's mail. */
  readonly isReply: boolean;
  /** Goes without the marks of a machine's mail. */
  readonly isPersonal?: boolean;
  readonly inReplyTo?: string;
  readonly subject: string;
  readonly text: string;
  readonly html: string;
  readonly attachments: readonly Attachment[];
}

export type Dispatch =
  | { readonly is: 'sent' }
  /** This mail was put off: try it again. */
  | { readonly is: 'deferred'; readonly reason: string }
  /** The server can't be reached: try all mail again. */
  | { readonly is: 'unreachable'; readonly reason: string }
  /** This mail was refused as it is: for its address, for its size, or for no reason that can be told. */
  | { readonly is: 'rejected'; readonly reason: string; readonly cause: Exclude<Cause, 'account'> }
  /** Our login, our quota or a block: pause the outbox. */
  | {
      readonly is: 'account-fault';
      readonly reason: string;
      /** Set for a block of known length, which any attempt would start again. */
      readonly blockMs?: number;
      /** The server had seen this mail, and has the same words for one that it dislikes. */
      readonly mayBeTheMail?: boolean;
    };

export interface Courier {
  /** Never throws for a fault of the network, the server or the disk. */
  send(mail: OutgoingMail): Promise<Dispatch>;
  close(): Promise<void>;
}

export interface Post {
  readonly mailbox: Mailbox;
  readonly courier: Courier;
}
