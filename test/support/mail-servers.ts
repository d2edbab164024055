/** A real Dovecot on loopback, with an SMTP server in front that wants TLS and a login and delivers to it over LMTP. */

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { createTransport } from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { shipped } from '../../src/files/package-root.ts';

export const REFEREE = 'referee@example.org';
const HOST = '127.0.0.1';
const PASSWORD = 'secret';
const BY_NUMBER = new Intl.Collator('en', { numeric: true });

const installed = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'].some((folder) =>
  existsSync(join(folder, 'dovecot')),
);
if (!installed && process.env.REQUIRE_DOVECOT !== '1') {
  console.warn('Dovecot is not installed (dovecot-imapd, dovecot-lmtpd), so the tests that need it are skipped.');
}

/** For `describe.skipIf(!hasDovecot)`. With REQUIRE_DOVECOT=1 nothing is skipped, so a missing Dovecot fails. */
export const hasDovecot = installed || process.env.REQUIRE_DOVECOT === '1';

/** `stored` comes after the mail is delivered: a refusal there is a lost acknowledgement. */
export type Stage = 'connect' | 'login' | 'from' | 'to' | 'data' | 'stored';
/** Returns an SMTP reply such as "451 4.3.0 try later" to refuse with, or nothing. */
export type Refuser = (stage: Stage, address: string) => string | undefined;

/** As Microsoft's servers do. The same mail gets the same new one, so that a test can tell a repeat. */
export function replaceMessageId(source: string): string {
  const hash = (id: string) => createHash('sha256').update(id).digest('hex').slice(0, 24);
  return source.replace(/^Message-ID:\s*(<[^>]*>)/im, (_, id) => `Message-ID: <${hash(id)}@outlook.example>`);
}

export type MailServers = Awaited<ReturnType<typeof startMailServers>>;

export async function startMailServers() {
  // Dovecot's sockets need a short path, which the system's temporary folder may not be.
  const folder = mkdtempSync('/tmp/referee-mail-');
  const dovecot = (command: string, ...rest: string[]) =>
    promisify(execFile)('sh', [shipped('test', 'support', 'dovecot.sh'), command, folder, ...rest]);
  const port = await freePorts(4);
  const ports = { starttls: port, imaps: port + 1, lmtp: port + 2, smtp: port + 3 };
  const login = { host: HOST, ca: join(folder, 'ca.pem'), user: REFEREE, password: PASSWORD };
  const lmtp = createTransport({ host: HOST, port: ports.lmtp, lmtp: true, ignoreTLS: true });
  let smtp: SMTPServer | undefined;

  const servers = {
    folder,
    ports,
    /** The mail keys of a referee.yaml that uses these servers. */
    settings: {
      address: REFEREE,
      imap: { ...login, port: ports.imaps, tls: 'implicit' as const },
      smtp: { ...login, port: ports.smtp, tls: 'starttls' as const },
    },
    /** Replace it to script the SMTP server's refusals. */
    refuse: (() => undefined) as Refuser,
    /** Replace it to change each mail that the SMTP server passes on. */
    alter: (source: string): string => source,
    /** Replace it to have such mail filed in the junk folder. */
    isSpam: (): boolean => false,
    /** Replace it to refuse larger mail with 552. */
    sizeLimit: Number.POSITIVE_INFINITY,
    /** Replace it to let XOAUTH2 logins in. */
    acceptsToken: (_token: string): boolean => false,

    /** Puts a player's raw mail into the referee's mailbox. Throws while Dovecot is stopped. */
    async post(
      raw: Buffer | string,
      { from = 'player@example.org', to = REFEREE, isJunk = false } = {},
    ): Promise<void> {
      await lmtp.sendMail({ envelope: { from, to: isJunk ? to.replace('@', '+Unwanted@') : to }, raw });
    },

    /** The mail that an address has got, oldest first. It reads the disk, so it works while Dovecot is stopped. */
    files(address: string): { name: string; read: () => Buffer }[] {
      const boxes = ['new', 'cur'].map((box) => join(folder, 'mail', address, 'Maildir', box)).filter(existsSync);
      const files = boxes.flatMap((box) =>
        readdirSync(box).map((name) => ({ name, read: () => readFileSync(join(box, name)) })),
      );
      // A Maildir name opens with the second and microsecond of delivery.
      return files.sort((a, b) => BY_NUMBER.compare(a.name, b.name));
    },

    received(address: string): Buffer[] {
      return servers.files(address).map((file) => file.read());
    },

    /** Starts both again on the same ports, with the mail that they had. */
    async start(): Promise<void> {
      await dovecot('start', String(port));
      smtp = submissionServer(folder, servers);
      await once(smtp.listen(ports.smtp, HOST), 'listening');
    },

    /** Drops every connection. */
    async stop(): Promise<void> {
      const stopping = smtp;
      smtp = undefined;
      await Promise.all([dovecot('stop'), stopping && new Promise<void>((resolve) => stopping.close(resolve))]);
    },

    /** Restarts with a new UIDVALIDITY and new UIDs in the referee's mailbox. */
    async renumber(): Promise<void> {
      await servers.stop();
      await dovecot('renumber', REFEREE);
      await servers.start();
    },

    /** Stops for good, and removes the mail. */
    async close(): Promise<void> {
      await servers.stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
  await servers.start();
  return servers;
}

interface Script {
  refuse: Refuser;
  sizeLimit: number;
  alter(source: string): string;
  isSpam(): boolean;
  acceptsToken(token: string): boolean;
  post(raw: Buffer, envelope: { from: string; to: string; isJunk: boolean }): Promise<void>;
}

function submissionServer(folder: string, script: Script): SMTPServer {
  const errorOf = (reply: string) =>
    Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
  const refusal = (stage: Stage, address = '') => {
    const reply = script.refuse(stage, address);
    return reply === undefined ? undefined : errorOf(reply);
  };
  const deliver = async (raw: Buffer, from: string, to: string) => {
    const refused = refusal('data', to);
    if (refused) return refused;
    if (raw.length > script.sizeLimit) return errorOf('552 5.3.4 message too big for system');
    await script.post(Buffer.from(script.alter(raw.toString('latin1')), 'latin1'), {
      from,
      to,
      isJunk: script.isSpam(),
    });
    return refusal('stored', to);
  };
  const server = new SMTPServer({
    key: readFileSync(join(folder, 'key.pem')),
    cert: readFileSync(join(folder, 'cert.pem')),
    authMethods: ['PLAIN', 'LOGIN', 'XOAUTH2'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect: (_session, done) => done(refusal('connect')),
    onAuth({ method, username, password, accessToken }, _session, done) {
      const known = method === 'XOAUTH2' ? script.acceptsToken(accessToken) : password === PASSWORD;
      const refused = refusal('login', username);
      if (refused || known) return done(refused, { user: username });
      if (method === 'XOAUTH2') return done(null, { data: { status: '401', schemes: 'bearer' } });
      return done(errorOf('535 5.7.8 wrong user or password'));
    },
    onMailFrom: ({ address }, _session, done) => done(refusal('from', address)),
    onRcptTo: ({ address }, _session, done) => done(refusal('to', address)),
    onData(stream, { envelope }, done) {
      buffer(stream)
        .then((raw) => deliver(raw, envelope.mailFrom.address, envelope.rcptTo[0].address))
        .then(done, () => done(errorOf('451 4.3.0 the mail store is down')));
    },
  });
  // A client that is killed resets its connection.
  server.on('error', () => undefined);
  return server;
}

/** The first of some free ports in a row. They lie below those that the system hands out, so they outlast a restart. */
export async function freePorts(count: number): Promise<number> {
  for (;;) {
    const first = 20_000 + count * (Number(process.hrtime.bigint() / 1000n) % 2500);
    const free = await Promise.all(Array.from({ length: count }, (_, offset) => isFree(first + offset)));
    if (free.every(Boolean)) return first;
  }
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().on('error', () => resolve(false));
    probe.listen(port, HOST, () => probe.close(() => resolve(true)));
  });
}
