import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import { messageOf } from '../../files/errors.ts';
import { type Mailbox, MailboxFault, type RawMail } from '../post.ts';
import type { Access } from './access.ts';
import { CommandRefused, ImapSession, LoginRefused } from './imap-session.ts';

type Take = (mail: RawMail, bookmark?: string) => Promise<void>;

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5 * 60_000;
/** A connection that lasted this long starts the back-off anew. */
const STEADY_MS = 5000;
/** Providers lock an account that keeps trying a bad password. */
const REFUSED_LOGIN_REST_MS = 30 * 60_000;
/** A mail that a live server has withheld this often and this long is given up, so that the rest can go on. */
const WITHHELD = { tries: 3, ms: 10 * 60_000 };

/** A bookmark is `<account>.<UIDVALIDITY>:<last UID>`. If its first part has changed, all mail is read again. */
export class ImapMailbox implements Mailbox {
  private session?: ImapSession;
  private opening?: Promise<ImapSession>;
  private lastDrain: Promise<unknown> = Promise.resolve();
  private onNews?: () => void;
  private retry?: NodeJS.Timeout;
  private retryMs = FIRST_RETRY_MS;
  private refusal?: { fault: MailboxFault; until: number };
  private withheld?: { uid: number; since: number; tries: number };
  private closed = false;

  constructor(
    private readonly access: Access,
    private readonly log: Logger,
    private readonly folder = 'INBOX',
  ) {}

  drain(bookmark: string | undefined, take: Take): Promise<void> {
    const drain = this.lastDrain.then(() => this.drainAlone(bookmark, take));
    this.lastDrain = drain.catch(() => undefined);
    return drain;
  }

  /** The bookmark past all the mail that is there now. */
  async bookmarkNow(): Promise<string> {
    const { numbering, nextUid } = await this.examine();
    return `${numbering}:${nextUid - 1}`;
  }

  private async drainAlone(bookmark: string | undefined, take: Take): Promise<void> {
    const { session, numbering, count } = await this.examine();
    const [markedNumbering, markedUid] = bookmark?.split(':') ?? [];
    const lastUid = markedNumbering === numbering ? Number(markedUid) || 0 : 0;
    if (count === 0) return;
    if (bookmark && markedNumbering !== numbering) this.log.info('the mailbox has new numbers, so it is read again');
    for (const uid of await session.uidsFrom(lastUid + 1)) {
      const mail = await this.fetch(session, uid);
      if (mail) await take({ ...mail, origin: `${this.folder} uid ${uid}` }, `${numbering}:${uid}`);
    }
  }

  private async examine(): Promise<{ session: ImapSession; numbering: string; count: number; nextUid: number }> {
    const reused = this.session?.usable ?? false;
    const session = await this.connect();
    try {
      const { validity, ...folder } = await session.examine();
      // Two accounts may well have the same UIDVALIDITY.
      const { host, user } = this.access.server;
      const account = createHash('sha256').update(`${host}\n${user}\n${this.folder}`).digest('hex').slice(0, 8);
      return { session, numbering: `${account}.${validity}`, ...folder };
    } catch (fault) {
      // The kept connection may have died unseen, and the server be well.
      if (reused && !session.usable) return this.examine();
      throw fault;
    }
  }

  private async fetch(session: ImapSession, uid: number): Promise<Omit<RawMail, 'origin'> | undefined> {
    try {
      return await session.fetch(uid);
    } catch (fault) {
      if (!(fault instanceof CommandRefused)) throw fault;
      if (this.withheld?.uid !== uid) this.withheld = { uid, since: Date.now(), tries: 0 };
      this.withheld.tries += 1;
      if (this.withheld.tries < WITHHELD.tries || Date.now() - this.withheld.since < WITHHELD.ms) throw fault;
      // No bytes are no mail, so it is set aside and reported with its origin.
      return { source: Buffer.alloc(0) };
    }
  }

  private async connect(): Promise<ImapSession> {
    if (this.closed) throw new MailboxFault('the mailbox was closed', false);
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
    this.closed = true;
    this.onNews = undefined;
    clearTimeout(this.retry);
    await this.session?.close();
  }
}
