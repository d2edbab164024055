/** Keeps a connection to the IMAP server up, and reads the mailbox through it. */

import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { messageOf } from '../../files/errors.ts';
import { type Mailbox, MailboxFault, type TakeMail } from '../post.ts';
import type { Access } from './access.ts';
import { LoginRefused, Throttled } from './imap-faults.ts';
import { ImapReader, parseBookmark } from './imap-reader.ts';
import { ImapSession } from './imap-session.ts';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5 * 60_000;
/** A connection that lasted this long starts the back-off anew. */
const STEADY_MS = 5000;
/** Providers lock an account that keeps trying a bad password. */
const REFUSED_LOGIN_REST_MS = 30 * 60_000;

export class ImapMailbox implements Mailbox {
  private session?: ImapSession;
  private opening?: Promise<ImapSession>;
  private lastDrain: Promise<unknown> = Promise.resolve();
  private onNews?: () => void;
  private retry?: NodeJS.Timeout;
  private retryMs = FIRST_RETRY_MS;
  private refusal?: { fault: MailboxFault; until: number };
  private readonly closing = new AbortController();
  private readonly reader: ImapReader;

  constructor(
    private readonly access: Access,
    private readonly log: Logger,
    private readonly folder = 'INBOX',
  ) {
    this.reader = new ImapReader(access.server, folder, log);
  }

  drain(written: string | undefined, take: TakeMail): Promise<void> {
    const bookmark = parseBookmark(written);
    const drain = this.lastDrain.then(() => this.overSession((session) => this.reader.drain(session, bookmark, take)));
    this.lastDrain = drain.catch(() => undefined);
    return drain;
  }

  /** The bookmark past all the mail that is there now. */
  bookmarkNow(): Promise<string> {
    return this.overSession((session) => this.reader.bookmarkNow(session));
  }

  /** Tries a second time where the server may well be sound: after its pause, or if a kept connection died unseen. */
  private async overSession<T>(work: (session: ImapSession) => Promise<T>): Promise<T> {
    const kept = this.session?.usable ? this.session : undefined;
    try {
      return await work(await this.connect());
    } catch (fault) {
      const hasDied = fault instanceof MailboxFault && kept?.usable === false;
      if (!(fault instanceof Throttled || hasDied)) throw fault;
      if (fault instanceof Throttled)
        await sleep(fault.restMs, undefined, { signal: this.closing.signal }).catch(() => undefined);
      return work(await this.connect());
    }
  }

  private async connect(): Promise<ImapSession> {
    if (this.closing.signal.aborted) throw new MailboxFault('the mailbox was closed', false);
    if (this.opening) return this.opening;
    if (this.session?.usable) return this.session;
    if (this.refusal && Date.now() < this.refusal.until) throw this.refusal.fault;
    this.opening = this.openSession().finally(() => {
      this.opening = undefined;
    });
    return this.opening;
  }

  private async openSession(): Promise<ImapSession> {
    const openedAt = Date.now();
    const session = new ImapSession(this.access, this.folder, {
      onMail: () => this.onNews?.(),
      onClose: () => {
        if (Date.now() - openedAt >= STEADY_MS) this.retryMs = FIRST_RETRY_MS;
        this.reconnectLater('the connection ended');
      },
    });
    this.session = session;
    try {
      await session.open();
    } catch (fault) {
      if (fault instanceof LoginRefused) this.refusal = { fault, until: Date.now() + REFUSED_LOGIN_REST_MS };
      throw fault;
    }
    return session;
  }

  watch(onNews: () => void): void {
    this.onNews = onNews;
    this.keepUp();
  }

  private keepUp(): void {
    this.connect().then(
      // Mail may have come while the connection was down.
      () => this.onNews?.(),
      (fault) => this.reconnectLater(messageOf(fault)),
    );
  }

  private reconnectLater(reason: string): void {
    if (!this.onNews) return;
    const waitMs = Math.max(this.retryMs, (this.refusal?.until ?? 0) - Date.now());
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
    this.log.warn({ reason, retryInSeconds: waitMs / 1000 }, 'IMAP is down');
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.keepUp(), waitMs);
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.onNews = undefined;
    clearTimeout(this.retry);
    await this.session?.close();
  }
}
