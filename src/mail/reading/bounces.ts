/** Which of our mails came back, for whom, and whether the mail system has given up. */

import type { Content, DeliveryFailure } from '../post.ts';
import { cleanText, decodeText } from './charsets.ts';
import type { Envelope } from './envelope.ts';
import { Headers, messageIdsIn } from './headers.ts';
import { isFromMailSystem } from './machines.ts';
import { leavesOf, type Part } from './parts.ts';

/** All that matters stands at the top of a part. */
const REACH = 32_768;
const MOST_FAILURES = 20;
const LONGEST_DIAGNOSTIC = 300;

const ADDRESS = /(?<![\w.+'=-])[\w.+=-][\w.+'=-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/g;
const STATUS_PART = /^message\/(?:global-)?delivery-status$/;
/** The first header of the returned copy. The addresses below it are not failures. */
const COPY_START = /^(?:received|return-path|from|dkim-signature|message-id|mime-version): /im;
const SMTP_REPLY = /(?<![\d.])(?:[45]\d\d[ -]|[45]\.\d{1,3}\.\d{1,3}(?![\d.]))/;
const STILL_TRYING =
  /delayed|will (?:be )?retr|still (?:trying|being retried)|not yet been delivered|warning only|задерж|지연/i;
const GIVEN_UP = /permanent|given up|giving up|won't retry|not (?:going to )?try again/i;
/** A full mailbox or an oversized mail says nothing against the address. */
const NO_ROOM = /\b5\.(?:2\.[23]|3\.4)\b|quota|mailbox (?:is )?full|too (?:large|big)|переполнен|용량/i;

/** Undefined for machine mail that tells of no failure. */
export function readBounce(headers: Headers, envelope: Envelope, body: Part, ownAddress: string): Content | undefined {
  const leaves = leavesOf(body).filter((leaf) => /^(?:text|message)\//.test(leaf.type));
  const statuses = leaves.filter((leaf) => STATUS_PART.test(leaf.type));
  const failures =
    statuses.length > 0
      ? statuses.flatMap((status) => reportedFailures(textOf(status)))
      : plainFailures(headers, envelope, leaves[0] ? textOf(leaves[0]) : '', ownAddress);
  if (failures.length === 0) return undefined;

  const copied = leaves.flatMap((leaf) => copiedMessageIds(textOf(leaf)));
  const aboutMessageIds = [...new Set([...copied, ...envelope.references])].slice(0, MOST_FAILURES);
  return {
    is: 'bounce',
    failures: failures.slice(0, MOST_FAILURES).map((failure) => discreet(failure, aboutMessageIds)),
    aboutMessageIds,
  };
}

function textOf(part: Part): string {
  return cleanText(decodeText(part.content.subarray(0, REACH), part.charset));
}

function addressesIn(text: string): string[] {
  return [...new Set(text.toLowerCase().match(ADDRESS))];
}

/** RFC 3464: a block of fields for each recipient. */
function reportedFailures(status: string): DeliveryFailure[] {
  return status.split(/\n[ \t]*\n/).flatMap((block) => {
    const fields = new Headers(block);
    // Where the player forwards their mail, the original recipient is the one that we know.
    const [address] = addressesIn(
      `${fields.first('original-recipient') ?? ''} ${fields.first('final-recipient') ?? ''}`,
    );
    const action = fields.first('action')?.toLowerCase() ?? '';
    if (!address || !/^(?:fail|delay)/.test(action)) return [];
    const code = fields.first('status') ?? '';
    const diagnostic = fields.first('diagnostic-code')?.replace(/^[\w-]+; */, '') ?? code;
    return [{ address, hard: action.startsWith('fail') && !NO_ROOM.test(`${code} ${diagnostic}`), diagnostic }];
  });
}

/** Exim, qmail and others write a notice in prose, with our mail below it. */
function plainFailures(headers: Headers, envelope: Envelope, text: string, ownAddress: string): DeliveryFailure[] {
  const named = addressesIn(headers.all('x-failed-recipients').join(' '));
  if (named.length === 0 && !isFromMailSystem(headers, envelope)) return [];
  const [notice = ''] = text.split(COPY_START, 1);
  const reply = notice.split('\n').find((line) => SMTP_REPLY.test(line));
  const waiting = STILL_TRYING.test(`${envelope.subject} ${notice}`) && !GIVEN_UP.test(notice);
  // A postmaster writes other mail too.
  const tellsOfFailure =
    reply !== undefined || waiting || /fail|undeliver|returned|не ?доставл|실패/i.test(envelope.subject);
  if (named.length === 0 && !tellsOfFailure) return [];

  const mentioned = addressesIn(notice).filter(
    (one) => one !== ownAddress && !/^(?:postmaster|mailer-daemon)@/.test(one),
  );
  const hard = !waiting && !NO_ROOM.test(notice);
  const addresses = named.length > 0 ? named : mentioned.slice(0, 1);
  return addresses.map((address) => ({ address, hard, diagnostic: reply ?? envelope.subject }));
}

function copiedMessageIds(text: string): string[] {
  const fields = text.matchAll(/^[> ]{0,8}(?:x-original-|original-)?message-id:\s{0,20}(<[^<>]{1,500}>)/gim);
  return [...fields].flatMap(([, id]) => messageIdsIn(id));
}

/** A diagnostic is logged and shown to the moderator, and our Message-IDs hold a player's token. */
function discreet(failure: DeliveryFailure, messageIds: readonly string[]): DeliveryFailure {
  let diagnostic = failure.diagnostic.replace(/\s+/g, ' ').trim();
  for (const id of messageIds) diagnostic = diagnostic.replaceAll(id.slice(1, -1), '…');
  return { ...failure, diagnostic: diagnostic.slice(0, LONGEST_DIAGNOSTIC) };
}
