import type { Headers } from '@zone-eu/mailsplit';
import libmime from 'libmime';
import addressparser from 'nodemailer/lib/addressparser';
import { isAddress, mailboxOf, plainAddress } from '../../files/addresses.ts';
import type { IncomingMail } from '../post.ts';
import { messageIdsIn, valuesOf } from './message.ts';
import { cleanText } from './text.ts';

/** What the headers say of a mail. */
export type Envelope = Omit<IncomingMail, 'fingerprint' | 'dmarcPass' | 'isForged' | 'content'>;

const LONGEST_HEADER = 8000;
const LONGEST_SUBJECT = 1000;
const MOST_REFERENCES = 100;

export function readEnvelope(headers: Headers, ownAddress: string): Envelope {
  const from = senderIn(valuesOf(headers, 'from').join(', '));
  const recipients = addressesIn([...valuesOf(headers, 'to'), ...valuesOf(headers, 'cc')].join(', '));
  const correspondents = [from, ownAddress].map(mailboxOf);
  const subject = cleanText(libmime.decodeWords(headers.getFirst('subject').slice(0, LONGEST_HEADER)));
  const replied = messageIdsIn(headers.getFirst('in-reply-to'));
  const thread = messageIdsIn(valuesOf(headers, 'references').join(' ')).reverse();
  return {
    from,
    otherRecipients: recipients.filter((to) => !correspondents.includes(mailboxOf(to))),
    subject: subject.replace(/\s+/g, ' ').trim().slice(0, LONGEST_SUBJECT),
    messageId: messageIdsIn(headers.getFirst('message-id'))[0],
    references: [...new Set([...replied, ...thread])].slice(0, MOST_REFERENCES),
    writtenAt: instantOf(headers.getFirst('date')),
  };
}

function senderIn(header: string): string {
  const [sender = '', ...others] = addressesIn(header);
  return others.length === 0 && isAddress(sender) && header.length <= LONGEST_HEADER ? sender : '';
}

export function senderNameIn(headers: Headers): string {
  const [sender] = addressparser(headers.getFirst('from').slice(0, LONGEST_SUBJECT), { flatten: true });
  return cleanText(libmime.decodeWords(sender?.name ?? '')).trim();
}

export function addressesIn(header: string): string[] {
  const entries = addressparser(header.slice(0, LONGEST_HEADER), { flatten: true });
  return [...new Set(entries.flatMap(({ address }) => (address ? [plainAddress(address)] : [])))];
}

function instantOf(date: string): string | undefined {
  const instant = new Date(date.slice(0, 100));
  const year = instant.getUTCFullYear();
  return year >= 1970 && year <= 9999 ? instant.toISOString() : undefined;
}
