/** One IMAP connection. It only ever reads, and turns each of imapflow's ways to fail into a MailboxFault. */

import { ImapFlow, type ImapFlowError } from 'imapflow';
import { messageOf } from '../../files/errors.ts';
import { MAIL_LIMITS } from '../limits.ts';
import { MailboxFault, type RawMail } from '../post.ts';
import { type Access, tlsOptions, withoutSecrets } from './access.ts';

/** The server turned down our user, password or token. */
export class LoginRefused extends MailboxFault {}
/** The server is up, and answered a command with no. */
export class CommandRefused extends MailboxFault {}

/** imapflow would wait 15 s, and news of mail with it. */
const IDLE_DELAY_MS = 200;
/** Starting IDLE again also finds a connection that died unseen. */
const IDLE_RESTART_MS = 4 * 60_000;
/** The slowest line that is waited for: 20 kB a second. */
const BYTES_PER_MS = 20;
const LOGOUT_MS = 1000;
/** RFC 5530: these refuse a login for now, whatever the password. */
const PASSING_REFUSALS = ['UNAVAILABLE', 'INUSE', 'LIMIT', 'SERVERBUG'];

export interface SessionEvents {
  readonly onMail: () => void;
  readonly onClose: () => void;
}

export class ImapSession {
  private client?: ImapFlow;
  private ready = false;
  private closed = false;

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
    await this.examine();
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
      logger: false,
      autoIdleDelay: IDLE_DELAY_MS,
      maxIdleTime: IDLE_RESTART_MS,
      socketTimeout: IDLE_RESTART_MS + patienceMs,
      maxLiteralSize: 4 * MAIL_LIMITS.bytes,
    });
    // The command in flight fails with the same error, and `close` follows.
    this.client.on('error', () => undefined);
    await this.ask((client) => client.connect());
  }

  /** Opens the folder afresh: not every server tells an open folder of new mail or new numbers in time. */
  async examine(): Promise<{ validity: string; count: number; nextUid: number }> {
    const folder = await this.ask((client) => client.mailboxOpen(this.folder, { readOnly: true }));
    return { validity: String(folder.uidValidity), count: folder.exists, nextUid: folder.uidNext };
  }

  async uidsFrom(first: number): Promise<number[]> {
    const uids = await this.ask((client) => client.search({ uid: `${first}:*` }, { uid: true }));
    if (!Array.isArray(uids)) throw new CommandRefused(`IMAP: the search of ${this.folder} failed`, false);
    // `N:*` takes in the last message even when its UID is below N.
    return uids.filter((uid) => uid >= first).sort((a, b) => a - b);
  }

  /** Undefined for a mail that someone has deleted meanwhile. */
  async fetch(uid: number): Promise<Omit<RawMail, 'origin'> | undefined> {
    const facts = await this.ask((client) =>
      client.fetchOne(`${uid}`, { size: true, internalDate: true }, { uid: true }),
    );
    const source = facts && (await this.fetchSource(uid, facts.size ?? MAIL_LIMITS.bytes));
    if (facts && source) return { source, receivedAt: instantOf(facts.internalDate) };
    if (!(await this.uidsFrom(uid)).includes(uid)) return undefined;
    throw new CommandRefused(`IMAP: the server won't hand over uid ${uid}`, false);
  }

  private async fetchSource(uid: number, size: number): Promise<Buffer | undefined> {
    const maxLength = MAIL_LIMITS.bytes + 1;
    // Some servers only estimate the size, so the cut is asked for well before the limit.
    const source = size > maxLength / 2 ? { maxLength } : true;
    const transferMs = Math.min(size, maxLength) / BYTES_PER_MS;
    const message = await this.ask((client) => client.fetchOne(`${uid}`, { source }, { uid: true }), transferMs);
    return message ? message.source?.subarray(0, maxLength) : undefined;
  }

  /** Any failure but a plain no ends the connection, since its state is then unknown. */
  private async ask<T>(command: (client: ImapFlow) => Promise<T>, extraMs = 0): Promise<T> {
    const { client } = this;
    if (!client) throw new MailboxFault('IMAP: not connected', false);
    try {
      return await within(this.access.patienceMs + extraMs, command(client));
    } catch (error) {
      const fault = this.faultOf(error);
      if (!(this.ready && fault instanceof CommandRefused)) client.close();
      throw fault;
    }
  }

  private faultOf(error: unknown): MailboxFault {
    const { server } = this.access;
    const facts: Partial<ImapFlowError> = error instanceof Error ? error : {};
    const said = withoutSecrets(facts.responseText ?? (messageOf(error) || (facts.code ?? '')), server.password);
    const where = `IMAP ${server.host}:${server.port}`;
    const passing = PASSING_REFUSALS.includes(facts.serverResponseCode ?? '');
    if (facts.authenticationFailed && !passing) return new LoginRefused(`${where} refused the login: ${said}`, true);
    if (facts.mailboxMissing) return new MailboxFault(`${where} has no folder "${this.folder}"`, true);
    if (facts.responseStatus && !passing) return new CommandRefused(`${where}: ${said}`, false);
    return new MailboxFault(`${where}: ${said}`, /certificate|STARTTLS/i.test(said));
  }

  async close(): Promise<void> {
    this.closed = true;
    const { client } = this;
    if (client?.usable) await within(LOGOUT_MS, client.logout()).catch(() => undefined);
    client?.close();
  }
}

function within<T>(limitMs: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`timed out after ${Math.round(limitMs / 1000)} s`)), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function instantOf(date: Date | string | undefined): string | undefined {
  const instant = new Date(date ?? Number.NaN);
  return Number.isNaN(instant.getTime()) ? undefined : instant.toISOString();
}
