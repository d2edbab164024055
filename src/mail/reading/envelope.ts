import { type AddressObject, simpleParser } from 'mailparser';
import type { IncomingMail } from '../post.ts';
import { isAddress } from '../settings.ts';
import { cleanText } from './charsets.ts';
import { type Headers, messageIdsIn } from './headers.ts';

/** What the headers say of a mail. */
export type Envelope = Omit<IncomingMail, 'fingerprint' | 'dmarcPass' | 'isForged' | 'content'>;

const LONGEST_HEADER = 8000;
const LONGEST_SUBJECT = 1000;
const MOST_REFERENCES = 100;

export async function readEnvelope(headers: Headers, ownAddress: string): Promise<Envelope> {
  const fields = {
    From: headers.all('from').join(', '),
    To: [...headers.all('to'), ...headers.all('cc')].join(', '),
    Subject: headers.first('subject') ?? '',
  };
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value.slice(0, LONGEST_HEADER)}\r\n`);
  const parsed = await simpleParser(`${lines.join('')}\r\n`);

  const [sender = '', ...otherSenders] = addressesIn(parsed.from);
  const from = otherSenders.length === 0 && isAddress(sender) && fields.From.length <= LONGEST_HEADER ? sender : '';
  const replied = messageIdsIn(headers.first('in-reply-to'));
  const thread = messageIdsIn(headers.all('references').join(' ')).reverse();
  return {
    from,
    otherRecipients: addressesIn(parsed.to).filter((to) => to !== from && !isSameMailbox(to, ownAddress)),
    subject: cleanText(parsed.subject ?? '')
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, LONGEST_SUBJECT),
    messageId: messageIdsIn(headers.first('message-id'))[0],
    references: [...new Set([...replied, ...thread])].slice(0, MOST_REFERENCES),
    writtenAt: instantOf(headers.first('date')),
  };
}

function addressesIn(header: AddressObject | AddressObject[] | undefined): string[] {
  const entries = [header ?? []].flat().flatMap(({ value }) => value.flatMap((entry) => entry.group ?? [entry]));
  return [...new Set(entries.flatMap(({ address }) => (address ? [address.toLowerCase()] : [])))];
}

/** `name+tag@` is delivered to `name@`. */
function isSameMailbox(address: string, other: string): boolean {
  return address === other || address.replace(/^([^+@]*)\+[^@]*/, '$1') === other;
}

function instantOf(date = ''): string | undefined {
  const instant = new Date(date.slice(0, 100));
  const year = instant.getUTCFullYear();
  return year >= 1970 && year <= 9999 ? instant.toISOString() : undefined;
}
