/** One IMAP connection. It only ever reads, and turns each of imapflow's ways to fail into a MailboxFault. */

import { ImapFlow } from 'imapflow';
import { z } from 'zod';
import { MAIL_LIMITS } from '../limits.ts';
import { MailboxFault, type RawMail } from '../post.ts';
import { type Access, tlsOptions } from './access.ts';
import { CommandRefused, FolderMissing, faultOf, LONGEST_THROTTLE_MS, LoginRefused, Throttled } from './imap-faults.ts';

/** imapflow would wait 15 s, and news of mail with it. */
const IDLE_DELAY_MS = 200;
/** Starting IDLE again also finds a connection that died unseen. */
const IDLE_RESTART_MS = 4 * 60_000;
/** The slowest line that is waited for: 20 kB a second. */
const BYTES_PER_MS = 20;
const LOGOUT_MS = 1000;
/** How often a server with no IDLE is asked for news. */
const GLANCE_MS = 5000;

/** imapflow waits out a server's pause by itself, and tells of it only in its log. */
const throttleEntry = z.object({ throttleDelay: z.number() }).or(z.object({ throttleReset: z.number() }));

interface SessionEvents {
  readonly onMail: () => void;
  readonly onClose: () => void;
}

export class ImapSession {
  private client?: ImapFlow;
  private ready = false;
  private closed = false;
  private junk?: string;
  private opened?: string;
  /** Until then the server's silence is a pause that it asked for. */
  private pausedUntil = 0;

  constructor(
    private readonly access: Access,
    private readonly folder: string,
    private readonly events: SessionEvents,
  ) {}

  get usable(): boolean {
    return this.client?.usable ?? false;
  }

  async open(): Promise<void> {
    try {
      await this.logIn(false);
    } catch (fault) {
      if (!(fault instanceof LoginRefused && this.access.tokens)) throw fault;
      await this.logIn(true);
    }
    await this.examine(this.folder);
    this.ready = true;
    this.client?.on('exists', this.events.onMail).on('close', this.events.onClose);
  }

  private async logIn(renewToken: boolean): Promise<void> {
    const { server, tokens, patienceMs } = this.access;
    const auth = { user: server.user ?? '', pass: server.password, accessToken: await tokens?.accessToken(renewToken) };
    if (this.closed) throw new MailboxFault('the mailbox was closed', false);
    this.client = new ImapFlow({
      host: server.host,
      port: server.port,
      secure: server.tls === 'implicit',
      doSTARTTLS: server.tls === 'implicit' ? undefined : server.tls === 'starttls',
      tls: tlsOptions(this.access),
      auth,
      logger: { debug: ignore, info: ignore, warn: (entry) => this.noticePause(entry), error: ignore, fatal: ignore },
      autoIdleDelay: IDLE_DELAY_MS,
      maxIdleTime: IDLE_RESTART_MS,
      // Not every server answers NOOP with its news.
      missingIdleCommand: 'STATUS',
      socketTimeout: IDLE_RESTART_MS + patienceMs,
      maxLiteralSize: 4 * MAIL_LIMITS.bytes,
    });
    // The command in flight fails with the same error, and `close` follows.
    this.client.on('error', ignore);
    await this.ask((client) => client.connect());
    const { capabilities } = this.client;
    if (!capabilities.has('IDLE') && !capabilities.has('IMAP4rev2')) this.client.maxIdleTime = GLANCE_MS;
  }

  private noticePause(entry: unknown): void {
    if (throttleEntry.safeParse(entry).success)
      this.pausedUntil = Date.now() + LONGEST_THROTTLE_MS + this.access.patienceMs;
  }

  /** The folder that the server marks as `\Junk`, or that has such a name. It may be made at any time. */
  async junkFolder(): Promise<string | undefined> {
    this.junk ??= (await this.ask((client) => client.list())).find(
      ({ specialUse, flags }) => specialUse === '\\Junk' && !flags.has('\\Noselect') && !flags.has('\\NonExistent'),
    )?.path;
    return this.junk === this.folder ? undefined : this.junk;
  }

  /** Opens the folder afresh: not every server tells an open folder of new mail or new numbers in time. */
  async examine(folder: string): Promise<{ validity: string; count: number; nextUid: number }> {
    this.opened = undefined;
    const facts = await this.ask((client) => client.mailboxOpen(folder, { readOnly: true }), 0, folder);
    this.opened = folder;
    return { validity: String(facts.uidValidity), count: facts.exists, nextUid: facts.uidNext };
  }

  async uidsFrom(folder: string, first: number): Promise<number[]> {
    if (this.opened !== folder) await this.examine(folder);
    const uids = await this.ask((client) => client.search({ uid: `${first}:*` }, { uid: true }));
    if (!Array.isArray(uids)) throw new CommandRefused(`IMAP: the search of ${folder} failed`, false);
    // `N:*` takes in the last message even when its UID is below N.
    return uids.filter((uid) => uid >= first).sort((a, b) => a - b);
  }

  /** Undefined where the server won't say. Fetching the mail then shows why. */
  async arrivalOf(folder: string, uid: number): Promise<string | undefined> {
    try {
      return (await this.factsOf(folder, uid))?.receivedAt;
    } catch (fault) {
      if (fault instanceof CommandRefused) return undefined;
      throw fault;
    }
  }

  /** Undefined for a mail that someone has deleted or moved meanwhile. */
  async fetch(folder: string, uid: number): Promise<Pick<RawMail, 'source' | 'receivedAt'> | undefined> {
    const facts = await this.factsOf(folder, uid);
    const source = facts && (await this.fetchSource(uid, facts.size));
    if (facts && source) return { source, receivedAt: facts.receivedAt };
    if (!(await this.uidsFrom(folder, uid)).includes(uid)) return undefined;
    throw new CommandRefused(`IMAP: the server won't hand over ${folder} uid ${uid}`, false);
  }

  private async factsOf(folder: string, uid: number): Promise<{ size: number; receivedAt?: string } | undefined> {
    if (this.opened !== folder) await this.examine(folder);
    const query = { size: true, internalDate: true };
    const facts = await this.ask((client) => client.fetchOne(`${uid}`, query, { uid: true }));
    return facts ? { size: facts.size ?? MAIL_LIMITS.bytes, receivedAt: instantOf(facts.internalDate) } : undefined;
  }

  private async fetchSource(uid: number, size: number): Promise<Buffer | undefined> {
    const maxLength = MAIL_LIMITS.bytes + 1;
    // Some servers only estimate the size, so the cut is asked for well before the limit.
    const source = size > maxLength / 2 ? { maxLength } : true;
    const transferMs = Math.min(size, maxLength) / BYTES_PER_MS;
    const message = await this.ask((client) => client.fetchOne(`${uid}`, { source }, { uid: true }), transferMs);
    return message ? message.source?.subarray(0, maxLength) : undefined;
  }

  /** Any failure but a plain answer ends the connection, since its state is then unknown. */
  private async ask<T>(command: (client: ImapFlow) => Promise<T>, extraMs = 0, folder = this.folder): Promise<T> {
    const { client } = this;
    if (!client) throw new MailboxFault('IMAP: not connected', false);
    try {
      return await within(this.access.patienceMs + extraMs, command(client), () => Date.now() < this.pausedUntil);
    } catch (error) {
      const fault = faultOf(error, this.access.server, folder);
      if (fault instanceof FolderMissing) this.junk = undefined;
      const isAnswer = [CommandRefused, FolderMissing, Throttled].some((kind) => fault instanceof kind);
      if (!(this.ready && isAnswer)) client.close();
      throw fault;
    } finally {
      this.pausedUntil = 0;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    const { client } = this;
    if (client?.usable) await within(LOGOUT_MS, client.logout()).catch(() => undefined);
    client?.close();
  }
}

function ignore(): void {}

function within<T>(limitMs: number, work: Promise<T>, isExcused = (): boolean => false): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      if (isExcused()) return;
      clearInterval(timer);
      reject(new Error(`timed out after ${Math.round(limitMs / 1000)} s`));
    }, limitMs);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

function instantOf(date: Date | string | undefined): string | undefined {
  const instant = new Date(date ?? Number.NaN);
  return Number.isNaN(instant.getTime()) ? undefined : instant.toISOString();
}
