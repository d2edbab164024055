/** One SMTP connection. nodemailer's own pool is not used, since the outbox already decides what is tried again. */

import SMTPConnection from 'nodemailer/lib/smtp-connection';
import XOAuth2 from 'nodemailer/lib/xoauth2';
import { type Access, tlsOptions } from './access.ts';

type Done = (error?: Error | null) => void;

/** A server may scan a mail before it answers, and giving up early would send it twice. */
const SCAN_ALLOWANCE = 4;

export class SmtpSession {
  private readonly connection: SMTPConnection;
  private ended = false;
  private abort?: Done;

  constructor(private readonly access: Access) {
    const { server, patienceMs } = access;
    this.connection = new SMTPConnection({
      host: server.host,
      port: server.port,
      secure: server.tls === 'implicit',
      requireTLS: server.tls === 'starttls',
      ignoreTLS: server.tls === 'none',
      tls: tlsOptions(access),
      dnsTimeout: patienceMs,
      connectionTimeout: patienceMs,
      greetingTimeout: patienceMs,
      socketTimeout: SCAN_ALLOWANCE * patienceMs,
    });
    this.connection.on('error', (error) => this.end(error));
    // The server's last words may reach the callback just after this event, and say more.
    this.connection.on('end', () => setImmediate(() => this.end(new Error('the connection ended'))));
  }

  get usable(): boolean {
    return !this.ended;
  }

  async open(): Promise<void> {
    await this.step((done) => this.connection.connect(done));
    const { server, tokens } = this.access;
    const { user, password } = server;
    if (user === undefined || !this.connection.allowsAuth) return;
    const oauth2 =
      tokens &&
      new XOAuth2({
        user,
        provisionCallback: (_user, renew, callback): void => {
          tokens.accessToken(renew).then((token) => callback(null, token), callback);
        },
      });
    await this.step((done) => this.connection.login(oauth2 ? { user, oauth2 } : { user, pass: password }, done));
  }

  send(from: string, to: string, source: Buffer): Promise<void> {
    return this.step((done) => this.connection.send({ from, to: [to], size: source.length }, source, done));
  }

  /** nodemailer reports a failure through the callback or through an event, and either ends the step. */
  private step(start: (done: Done) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.abort = reject;
      start((error) => (error ? reject(error) : resolve()));
    });
  }

  private end(error: Error): void {
    this.ended = true;
    this.abort?.(error);
  }

  close(): void {
    if (!this.ended && this.connection.stage === 'connected') this.connection.quit();
    this.connection.close();
  }
}
