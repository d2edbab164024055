import { plainAddress } from '../../files/addresses.ts';
import type { Courier, Dispatch, OutgoingMail } from '../post.ts';
import { withoutSecrets } from '../refusals.ts';
import type { MailSettings } from '../settings.ts';
import type { Access } from './access.ts';
import { composeMail, refuseRecipient } from './compose.ts';
import { dispatchOf, type SmtpError } from './smtp-refusals.ts';
import { SmtpSession } from './smtp-session.ts';

/** A turn's reports go out together over one connection, and then nothing does for hours. */
const LINGER_MS = 5000;

export class SmtpCourier implements Courier {
  private session?: SmtpSession;
  private linger?: NodeJS.Timeout;
  private lastSend: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(
    private readonly settings: MailSettings,
    private readonly access: Access,
  ) {}

  send(mail: OutgoingMail): Promise<Dispatch> {
    const dispatch = this.lastSend.then(() => this.sendAlone(mail));
    this.lastSend = dispatch.catch(() => undefined);
    return dispatch;
  }

  /** Connects and logs in, and sends nothing. Undefined means that all is well. */
  async tryLogin(): Promise<Exclude<Dispatch, { is: 'sent' }> | undefined> {
    const dispatch = await this.overSession(async () => undefined);
    return dispatch.is === 'sent' ? undefined : dispatch;
  }

  private async sendAlone(mail: OutgoingMail): Promise<Dispatch> {
    const refusal = refuseRecipient(mail);
    if (refusal) return refusal;
    const source = await composeMail(mail, this.settings);
    const post = (session: SmtpSession): Promise<void> =>
      session.send(this.settings.address, plainAddress(mail.to), source);
    const token = mail.messageId.slice(1, -1);
    const reused = this.session?.usable ?? false;
    const dispatch = await this.overSession(post, token);
    // The server may have dropped the kept connection, and be well.
    return reused && dispatch.is === 'unreachable' ? this.overSession(post, token) : dispatch;
  }

  private async overSession(work: (session: SmtpSession) => Promise<void>, token?: string): Promise<Dispatch> {
    if (this.closed) return { is: 'unreachable', reason: 'the referee is stopping' };
    clearTimeout(this.linger);
    try {
      await work(this.session?.usable ? this.session : await this.connect());
      this.linger = setTimeout(() => this.hangUp(), LINGER_MS).unref();
      return { is: 'sent' };
    } catch (thrown) {
      this.hangUp();
      const error: SmtpError = thrown instanceof Error ? thrown : new Error(String(thrown));
      const { host, port, password } = this.access.server;
      return dispatchOf(error, `SMTP ${host}:${port}: ${withoutSecrets(error.message, password, token)}`);
    }
  }

  private async connect(): Promise<SmtpSession> {
    const session = new SmtpSession(this.access);
    this.session = session;
    await session.open();
    return session;
  }

  private hangUp(): void {
    clearTimeout(this.linger);
    this.session?.close();
    this.session = undefined;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.hangUp();
  }
}
