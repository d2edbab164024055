/** Which of our mails came back, for whom, and why. */

import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import mailsplit, { type Headers } from '@zone-eu/mailsplit';
import { distinct } from '../../base/collections.ts';
import type { Bounce, DeliveryFailure } from '../post.ts';
import { type Cause, causeOf } from '../refusals.ts';
import type { Envelope } from './envelope.ts';
import { isFromMailSystem, MAIL_SYSTEM } from './machines.ts';
import { messageIdsIn, valuesOf } from './message.ts';
import { leavesOf, type Part } from './parts.ts';
import { cleanText } from './text.ts';

type Notice = Omit<Bounce, 'isFromProvider'>;

/** What a notice says of one recipient, whom it may not name. It has no cause while the mail system is still trying. */
interface Report {
  readonly address?: string;
  readonly cause?: Cause;
  readonly diagnostic: string;
}

/** All that matters stands at the top of a part. */
const REACH = 32_768;
const MOST_FAILURES = 20;
const LONGEST_DIAGNOSTIC = 300;

const ADDRESS = /(?<![\w.+'=-])[\w.+=-][\w.+'=-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/g;
const STATUS_PART = /^message\/(?:global-)?delivery-status$/;
/** The first header of the returned copy. The addresses below it are not failures. */
const COPY_START = /^(?:received|return-path|from|dkim-signature|message-id|mime-version): /im;
const COPIED_IDS = /^[> ]{0,8}(?:(?:x-original-|original-)?message-id|references):((?:\s{0,20}<[^<>]{1,500}>){1,2})/gim;
const SMTP_REPLY = /(?<![\d.])(?:[45]\d\d[ -]|[45]\.\d{1,3}\.\d{1,3}(?![\d.]))/;
const STILL_TRYING =
  /delayed|will (?:be )?retr|still (?:trying|being retried)|not yet been delivered|warning only|задерж|지연/i;
const GIVEN_UP = /permanent|given up|giving up|won't retry|not (?:going to )?try again/i;
const FAILED = /fail|undeliver|returned|не ?доставл|실패/i;

/** Undefined for machine mail that tells of no failure. */
export function readBounce(headers: Headers, envelope: Envelope, body: Part, ownAddress: string): Notice | undefined {
  const leaves = leavesOf(body).filter((leaf) => /^(?:text|message)\//.test(leaf.type));
  const [notice = ''] = (leaves[0] ? textOf(leaves[0]) : '').split(COPY_START, 1);
  const statuses = leaves.filter((leaf) => STATUS_PART.test(leaf.type));
  const reports =
    statuses.length > 0
      ? statuses.flatMap((status) => statusReports(textOf(status), notice))
      : plainReports(headers, envelope, notice, ownAddress);
  if (reports.length === 0) return undefined;

  const copied = leaves.flatMap((leaf) => copiedMessageIds(textOf(leaf)));
  const aboutMessageIds = distinct([...copied, ...envelope.references]).slice(0, MOST_FAILURES);
  const told = reports.slice(0, MOST_FAILURES).map((report) => discreet(report, aboutMessageIds));
  const [returned] = told.flatMap(({ cause, diagnostic }) =>
    cause && cause !== 'recipient' ? { cause, diagnostic } : [],
  );
  return { is: 'bounce', failures: told.flatMap(failureIn), aboutMessageIds, returned };
}

/** Our own quota and the size of our mail say nothing of the recipient. */
function failureIn({ address, cause, diagnostic }: Report): DeliveryFailure[] {
  if (address === undefined || cause === 'account' || cause === 'size') return [];
  return [{ address, hard: cause === 'recipient', diagnostic }];
}

/** Nobody can be asked to send a notice again, and its codes and addresses are ASCII, so a bad byte is let pass. */
function textOf({ content, charset = '' }: Part): string {
  return cleanText(legacyHookDecode(content.subarray(0, REACH), normalizeEncoding(charset) ?? 'utf-8'));
}

function addressesIn(text: string): string[] {
  return distinct(text.toLowerCase().match(ADDRESS) ?? []);
}

/** RFC 3464: a block of fields for each recipient. */
function statusReports(status: string, notice: string): Report[] {
  return status.split(/\n[ \t]*\n/).flatMap((block): Report[] => {
    const fields = new mailsplit.Headers(Buffer.from(block.trim()));
    const action = fields.getFirst('action').toLowerCase();
    if (!/^(?:fail|delay)/.test(action)) return [];
    // Where the player forwards their mail, the original recipient is the one that we know.
    const [address] = addressesIn(`${fields.getFirst('original-recipient')} ${fields.getFirst('final-recipient')}`);
    const code = fields.getFirst('status');
    const diagnostic = fields.getFirst('diagnostic-code').replace(/^[\w-]+; */, '') || code;
    if (action.startsWith('delay')) return [{ address, diagnostic }];
    const stated = causeOf(`${code} ${diagnostic}`, true);
    const cause = stated === 'other' && causeOf(notice, false) === 'account' ? 'account' : stated;
    // The recipient's server has no say over our account.
    return [{ address, cause: cause === 'account' && fields.hasHeader('remote-mta') ? 'other' : cause, diagnostic }];
  });
}

/** Exim, qmail and others write a notice in prose, with our mail below it. */
function plainReports(headers: Headers, envelope: Envelope, notice: string, ownAddress: string): Report[] {
  const named = addressesIn(valuesOf(headers, 'x-failed-recipients').join(' '));
  if (named.length === 0 && !isFromMailSystem(headers, envelope)) return [];
  const lines = notice.split('\n');
  const reply = lines.find((line) => SMTP_REPLY.test(line)) ?? lines.find((line) => causeOf(line, true) !== 'other');
  const isWaiting = STILL_TRYING.test(`${envelope.subject} ${notice}`) && !GIVEN_UP.test(notice);
  const cause = isWaiting ? undefined : causeOf(notice.replace(/\s+/g, ' '), true);
  // A postmaster writes other mail too.
  if (named.length === 0 && cause === 'other' && reply === undefined && !FAILED.test(envelope.subject)) return [];

  const mentioned = addressesIn(notice).find((one) => one !== ownAddress && !MAIL_SYSTEM.test(one));
  const diagnostic = reply ?? envelope.subject;
  return (named.length > 0 ? named : [mentioned]).map((address) => ({ address, cause, diagnostic }));
}

/** Where the provider has replaced our Message-ID, the copy still has it in References. */
function copiedMessageIds(text: string): string[] {
  return [...text.matchAll(COPIED_IDS)].flatMap(([, ids = '']) => messageIdsIn(ids));
}

/** A diagnostic is logged and shown to the moderator, and our Message-IDs hold a player's token. */
function discreet(report: Report, messageIds: readonly string[]): Report {
  let diagnostic = report.diagnostic.replace(/\s+/g, ' ').trim();
  for (const id of messageIds) diagnostic = diagnostic.replaceAll(id.slice(1, -1), '…');
  return { ...report, diagnostic: diagnostic.slice(0, LONGEST_DIAGNOSTIC) };
}
