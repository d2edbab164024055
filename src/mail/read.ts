/** From the bytes of a message to who sent it and what is new in it. */

import { createHash } from 'node:crypto';
import { domainToUnicode } from 'node:url';
import type { Headers } from '@zone-eu/mailsplit';
import { phrase } from '../base/phrase.ts';
import { MAIL_LIMITS, MEGABYTE, onlyUnreadable, Unreadable } from './limits.ts';
import type { Content, IncomingMail } from './post.ts';
import { PROVIDERS } from './providers.ts';
import { readBounce } from './reading/bounces.ts';
import { isForged, passesDmarc } from './reading/dmarc.ts';
import { type Envelope, readEnvelope, senderNameIn } from './reading/envelope.ts';
import { readLetter } from './reading/letter.ts';
import { machineSign } from './reading/machines.ts';
import { type Message, splitMessage } from './reading/message.ts';
import { leavesOf, type Part, readParts } from './reading/parts.ts';
import { dmarcHost, forgeryHost, type MailSettings } from './settings.ts';

/** Throws only for bytes that are no mail at all. */
export async function readMail(source: Buffer, settings: MailSettings): Promise<IncomingMail> {
  const message = splitMessage(source);
  const envelope = readEnvelope(message.headers, settings.address);
  const body = await readBody(message, source.length);
  const results = message.headers.getFirst('authentication-results');
  return {
    ...envelope,
    fingerprint: fingerprintOf(message, envelope, body),
    dmarcPass: passesDmarc(results, dmarcHost(settings), envelope.from),
    isForged: isForged(results, forgeryHost(settings), envelope.from),
    content: readContent(message.headers, envelope, body, settings),
  };
}

async function readBody(message: Message, size: number): Promise<Part | Unreadable> {
  if (size > MAIL_LIMITS.bytes) {
    return new Unreadable(phrase('mail.too-large', { limit: MAIL_LIMITS.bytes / MEGABYTE }));
  }
  if (message.head.length > MAIL_LIMITS.headerBytes) return new Unreadable(phrase('mail.headers-too-long'));
  return readParts(message).catch(onlyUnreadable);
}

function readContent(headers: Headers, envelope: Envelope, body: Part | Unreadable, settings: MailSettings): Content {
  const sign = machineSign(headers, envelope, settings.address);
  if (body instanceof Unreadable) return sign ? { is: 'machine', sign } : { is: 'unreadable', reason: body.reason };
  if (sign) {
    const bounce = readBounce(headers, envelope, body, settings.address);
    if (!bounce) return { is: 'machine', sign };
    return { ...bounce, isFromProvider: isFromProvider(headers, envelope, settings) };
  }
  try {
    return readLetter(body, {
      address: settings.address,
      name: settings.name,
      subject: envelope.subject,
      senderName: senderNameIn(headers),
    });
  } catch (error) {
    return { is: 'unreadable', reason: onlyUnreadable(error).reason };
  }
}

/** The provider stamps all mail from outside, so a notice in its name is its own unless the stamp says otherwise. */
function isFromProvider(headers: Headers, { from }: Envelope, settings: MailSettings): boolean {
  const host = dmarcHost(settings);
  const results = headers.getFirst('authentication-results');
  const isItsName = Object.values(PROVIDERS).some((each) => each.dmarcHost === host && each.noticesFrom === from);
  return isItsName && (results === '' || passesDmarc(results, host, from));
}

/** Servers add headers and change line ends and transfer encodings, so none of those count. */
function fingerprintOf(message: Message, envelope: Envelope, body: Part | Unreadable): string {
  const hash = createHash('sha256');
  // Stored fingerprints have an international domain in Unicode.
  const from = envelope.from.replace(/(?<=@).*xn--.*/, (domain) => domainToUnicode(domain));
  hash.update(JSON.stringify([from, envelope.messageId, envelope.writtenAt, envelope.subject]));
  hash.update(JSON.stringify(envelope.references));
  const contents =
    body instanceof Unreadable ? [message.body.subarray(0, MEGABYTE)] : leavesOf(body).map((leaf) => leaf.content);
  for (const content of contents) {
    hash.update(`\0${content.toString('latin1').replaceAll('\r\n', '\n').trimEnd()}`, 'latin1');
  }
  return hash.digest('hex');
}
