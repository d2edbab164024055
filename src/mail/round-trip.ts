/** Sends the referee a mail like a player's, and looks at what the provider made of it. */

import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { domainOf } from '../files/addresses.ts';
import { messageOf } from '../files/errors.ts';
import { adviceFor, type Finding } from './advice.ts';
import type { Courier, IncomingMail, OutgoingMail, RawMail } from './post.ts';
import { readMail } from './read.ts';
import type { MailSettings } from './settings.ts';
import type { ImapMailbox } from './transports/imap-mailbox.ts';

type Arrival = RawMail & IncomingMail;

const FIRST_LOOK_MS = 100;
const LONGEST_LOOK_MS = 3000;
const TEXT = 'The referee sent this mail to itself, to test its mailbox. It can be deleted.\nПроверка. 시험.';

export async function probeRoundTrip(
  mailbox: ImapMailbox,
  courier: Courier,
  settings: MailSettings,
  limitMs: number,
): Promise<Finding[]> {
  const check = 'Round trip';
  const failed = (detail: string, cure: string): Finding[] => [{ check, ok: false, detail, cure }];
  const sent = testMail(settings.address);
  const start = Date.now();
  try {
    const bookmark = await mailbox.bookmarkNow();
    const dispatch = await courier.send(sent);
    if (dispatch.is !== 'sent') return failed(dispatch.reason, adviceFor(dispatch.reason, 'smtp', settings));
    const arrival = await awaitArrival(sent, mailbox, bookmark, settings, start + limitMs);
    if (!arrival) {
      const lost = `a mail to ${settings.address} was sent, and had not come back after ${Math.round(limitMs / 1000)} s`;
      return failed(lost, 'Check that imap.user is the mailbox of that address, and look at its filters.');
    }
    const detail = `a mail to ${settings.address} came back in ${((Date.now() - start) / 1000).toFixed(1)} s`;
    return [{ check, ok: true, detail }, recognition(arrival), token(sent, arrival), filing(arrival)];
  } catch (error) {
    return failed(messageOf(error), adviceFor(messageOf(error), 'imap', settings));
  }
}

/** It comes from the referee's own address, so a running daemon passes over it. */
function testMail(address: string): OutgoingMail {
  const mark = randomBytes(16).toString('hex');
  return {
    serial: 0,
    messageId: `<${randomBytes(32).toString('hex')}@${domainOf(address)}>`,
    to: address,
    date: new Date().toISOString(),
    isReply: false,
    isPersonal: true,
    subject: `referee doctor ${mark}`,
    text: TEXT,
    html: `<p>${TEXT.replace('\n', '<br>')}</p>`,
    attachments: [],
  };
}

async function awaitArrival(
  { subject }: OutgoingMail,
  mailbox: ImapMailbox,
  bookmark: string,
  settings: MailSettings,
  until: number,
): Promise<Arrival | undefined> {
  // To any other referee, our address is that of a player.
  const asAnother = { ...settings, address: `another.${settings.address}` };
  let arrival: Arrival | undefined;
  for (let waitMs = FIRST_LOOK_MS; !arrival && Date.now() < until; waitMs = Math.min(2 * waitMs, LONGEST_LOOK_MS)) {
    await sleep(waitMs);
    await mailbox.drain(bookmark, async (raw) => {
      const mail = await readMail(raw.source, asAnother).catch(() => undefined);
      // A bounce repeats the subject, and is no round trip.
      if (mail?.subject.includes(subject) && mail.content.is !== 'bounce') arrival ??= { ...raw, ...mail };
    });
  }
  return arrival;
}

function recognition(mail: IncomingMail): Finding {
  const check = 'Reading';
  const fault = misreadingOf(mail);
  if (fault === undefined) return { check, ok: true, detail: "it was read whole, as a player's mail" };
  const cure = "Players' mail may fare the same. Look for a rule or a filter of the mailbox that changes mail.";
  return { check, ok: false, detail: fault, cure };
}

function misreadingOf({ content, from, isForged }: IncomingMail): string | undefined {
  if (content.is === 'machine') return `it was taken for a machine's mail, by this sign: ${content.sign}`;
  if (content.is === 'unreadable') return `it could not be read (${content.reason.code})`;
  if (from === '') return 'it came with no single sender';
  if (isForged) return 'the provider marked it as forged (dmarc=fail)';
  return content.is === 'letter' && content.text.includes(TEXT) ? undefined : 'its text was changed on the way';
}

function token({ messageId }: OutgoingMail, mail: IncomingMail): Finding {
  const check = 'Reply token';
  if (mail.messageId === messageId) return { check, ok: true, detail: 'it survives in the Message-ID' };
  if (mail.references.includes(messageId)) {
    return { check, ok: true, detail: 'the server replaces the Message-ID, and it survives in References' };
  }
  const cure = 'Send through another SMTP server. Until then, every mail from a player needs their password.';
  return { check, ok: false, detail: 'the server replaces the Message-ID and drops References', cure };
}

function filing({ origin, isJunk }: RawMail): Finding {
  const check = 'Filing';
  if (!isJunk) return { check, ok: true, detail: `it was filed as ${origin}` };
  const cure =
    "Players' proven mail is read there too, but a newcomer's is not. Add a filter that keeps mail out of it.";
  return { check, ok: false, detail: `it was filed as spam: ${origin}`, cure };
}
