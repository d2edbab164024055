/** The mail checks of `referee doctor`. */

import { access, constants, mkdir } from 'node:fs/promises';
import type { Logger } from 'pino';
import { messageOf } from '../files/errors.ts';
import { adviceFor, type Finding } from './advice.ts';
import { probeRoundTrip } from './round-trip.ts';
import type { MailSettings, Protocol } from './settings.ts';
import { type Access, accessFor } from './transports/access.ts';
import { mailFolders } from './transports/folder-mailbox.ts';
import { ImapMailbox } from './transports/imap-mailbox.ts';
import { SmtpCourier } from './transports/smtp-courier.ts';

const ROUND_TRIP_MS = 60_000;

export async function probePost(
  settings: MailSettings,
  home: string,
  log: Logger,
  { roundTripMs = ROUND_TRIP_MS, maySend = true } = {},
): Promise<Finding[]> {
  const { imap, smtp } = accessFor(settings, home, log);
  const { inbox, read, sent } = mailFolders(home);
  const mailbox = imap && new ImapMailbox(imap, log, settings.imap?.folder);
  const courier = smtp && new SmtpCourier(settings, smtp);
  try {
    const findings = await Promise.all([
      imap && mailbox
        ? loginFinding('imap', imap, settings, await mailbox.bookmarkNow().then(() => undefined, messageOf))
        : probeFolders('Inbox folder', inbox, read),
      smtp && courier
        ? loginFinding('smtp', smtp, settings, (await courier.tryLogin())?.reason)
        : probeFolders('Sent folder', sent),
    ]);
    if (!maySend || !mailbox || !courier || !findings.every(({ ok }) => ok)) return findings;
    return [...findings, ...(await probeRoundTrip(mailbox, courier, settings, roundTripMs))];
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

function loginFinding(protocol: Protocol, { server }: Access, settings: MailSettings, failure?: string): Finding {
  const check = `${protocol.toUpperCase()} login`;
  if (failure !== undefined) return { check, ok: false, detail: failure, cure: adviceFor(failure, protocol, settings) };
  const login = server.user === undefined ? 'with no login' : `as ${server.user}`;
  return { check, ok: true, detail: `${server.host}:${server.port} ${login}, tls ${server.tls}` };
}
