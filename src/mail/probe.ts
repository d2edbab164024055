/** The mail checks of `referee doctor`. */

import { randomUUID } from 'node:crypto';
import { access, constants, mkdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { messageOf } from '../files/errors.ts';
import { cureFor } from './cures.ts';
import type { OutgoingMail } from './post.ts';
import type { MailSettings, Protocol } from './settings.ts';
import { type Access, accessFor } from './transports/access.ts';
import { mailFolders } from './transports/folders.ts';
import { ImapMailbox } from './transports/imap-mailbox.ts';
import { SmtpCourier } from './transports/smtp-courier.ts';

export interface Finding {
  readonly check: string;
  readonly ok: boolean;
  readonly detail: string;
  readonly cure?: string;
}

const ROUND_TRIP_MS = 60_000;
const FIRST_LOOK_MS = 100;
const LONGEST_LOOK_MS = 3000;

export async function probePost(
  settings: MailSettings,
  home: string,
  log: Logger,
  roundTripMs = ROUND_TRIP_MS,
): Promise<Finding[]> {
  const { imap, smtp } = accessFor(settings, home, log);
  const { inbox, read, sent } = mailFolders(home);
  const mailbox = imap && new ImapMailbox(imap, log, settings.imap?.folder);
  const courier = smtp && new SmtpCourier(settings, smtp);
  try {
    const findings = await Promise.all([
      imap && mailbox
        ? loginFinding('imap', imap, await mailbox.bookmarkNow().then(() => undefined, messageOf), settings)
        : probeFolders('Inbox folder', inbox, read),
      smtp && courier
        ? loginFinding('smtp', smtp, (await courier.tryLogin())?.reason, settings)
        : probeFolders('Sent folder', sent),
    ]);
    if (!mailbox || !courier || !findings.every(({ ok }) => ok)) return findings;
    return [...findings, await probeRoundTrip(mailbox, courier, settings, roundTripMs)];
  } finally {
    await Promise.all([mailbox?.close(), courier?.close()]);
  }
}

async function probeFolders(check: string, folder: string, ...companions: readonly string[]): Promise<Finding> {
  try {
    for (const one of [folder, ...companions]) {
      await mkdir(one, { recursive: true, mode: one === folder ? undefined : 0o700 });
      await access(one, constants.R_OK | constants.W_OK | constants.X_OK);
    }
    return { check, ok: true, detail: `${folder} can be read and written` };
  } catch (error) {
    return { check, ok: false, detail: messageOf(error), cure: 'Make it a folder in which this user may write.' };
  }
}

function loginFinding(
  protocol: Protocol,
  { server }: Access,
  failure: string | undefined,
  settings: MailSettings,
): Finding {
  const check = `${protocol.toUpperCase()} login`;
  if (failure !== undefined) return { check, ok: false, detail: failure, cure: cureFor(failure, protocol, settings) };
  const login = server.user === undefined ? 'with no login' : `as ${server.user}`;
  return { check, ok: true, detail: `${server.host}:${server.port} ${login}, tls ${server.tls}` };
}

async function probeRoundTrip(
  mailbox: ImapMailbox,
  courier: SmtpCourier,
  settings: MailSettings,
  limitMs: number,
): Promise<Finding> {
  const check = 'Round trip';
  const failed = (detail: string, cure: string): Finding => ({ check, ok: false, detail, cure });
  // Some providers replace the Message-ID, so the mail is known by its subject.
  const mark = randomUUID();
  const start = Date.now();
  try {
    const bookmark = await mailbox.bookmarkNow();
    const dispatch = await courier.send(probeMail(mark, settings.address));
    if (dispatch.is !== 'sent') return failed(dispatch.reason, cureFor(dispatch.reason, 'smtp', settings));
    if (await arrives(mark, mailbox, bookmark, start + limitMs)) {
      const seconds = ((Date.now() - start) / 1000).toFixed(1);
      return { check, ok: true, detail: `a mail to ${settings.address} came back in ${seconds} s` };
    }
  } catch (error) {
    return failed(messageOf(error), cureFor(messageOf(error), 'imap', settings));
  }
  return failed(
    `a mail to ${settings.address} was sent, and had not come back after ${Math.round(limitMs / 1000)} s`,
    'Check that imap.user is the mailbox of that address, and look in its spam folder and filters.',
  );
}

async function arrives(mark: string, mailbox: ImapMailbox, bookmark: string, until: number): Promise<boolean> {
  let found = false;
  for (let waitMs = FIRST_LOOK_MS; !found && Date.now() < until; waitMs = Math.min(2 * waitMs, LONGEST_LOOK_MS)) {
    await sleep(waitMs);
    await mailbox.drain(bookmark, async ({ source }) => {
      // A bounce quotes the mail, and is no round trip.
      const [head = ''] = source.toString('latin1').split(/\r?\n\r?\n/, 1);
      found ||= new RegExp(`^subject: referee doctor\\s+${mark}`, 'im').test(head);
    });
  }
  return found;
}

/** It comes from the referee and is marked as a machine's, so a running daemon passes over it. */
function probeMail(mark: string, address: string): OutgoingMail {
  const text = 'The referee sent this mail to itself, to test its mailbox. It can be deleted.';
  return {
    serial: 0,
    messageId: `<doctor.${mark}@${address.split('@')[1]}>`,
    to: address,
    date: new Date().toISOString(),
    isReply: false,
    subject: `referee doctor ${mark}`,
    text,
    html: `<p>${text}</p>`,
    attachments: [],
  };
}
