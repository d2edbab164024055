/** Holds what the players sent and got against what the referee recorded. */

import { digestOf } from '../../src/dice/protocol.ts';
import { type AuditRecord, entriesOf } from '../../src/ledger/record.ts';
import { verifyRecord } from '../../src/ledger/verify/verify.ts';
import type { Order, Received } from './players.ts';

export interface Harm {
  lostOrders: number;
  doubleResolutions: number;
  changedDice: number;
  missingReports: number;
}

export interface Evidence {
  readonly record: AuditRecord;
  readonly orders: readonly Order[];
  /** By reader's address. */
  readonly mail: Readonly<Record<string, readonly Received[]>>;
}

export async function harmIn({ record, orders, mail }: Evidence): Promise<Harm> {
  const { resolutions } = record;
  const typed = typedDigests(record);
  const played = (order: Order): number =>
    resolutions.filter(({ orders: digests }) => typed.get(digests[order.seat] ?? '') === digestOf(order.lines)).length;
  const isAcknowledged = (order: Order): boolean =>
    (mail[order.from] ?? []).some(
      (each) => each.inReplyTo?.includes(order.messageId.slice(1)) && each.subject.includes('accepted'),
    );
  const unasked = resolutions.filter(({ n }) => !orders.some((order) => order.n === n));
  const numbers = entriesOf(record.ledger, 'resolution').map((entry) => entry.fields.n);
  const mailboxes = Object.values(mail);
  const unreported = (box: readonly Received[]): number =>
    resolutions.filter(({ secret }) => !box.some(({ text }) => text.includes(secret))).length;

  return {
    lostOrders: orders.filter((order) => played(order) === 0 || !isAcknowledged(order)).length,
    doubleResolutions:
      orders.filter((order) => played(order) > 1).length + unasked.length + numbers.length - new Set(numbers).size,
    changedDice:
      strayProofs(record, mailboxes.flat()) +
      differingCopies(mailboxes.flat()) +
      ((await verifyRecord(record)).ok ? 0 : 1),
    missingReports: mailboxes.reduce((sum, box) => sum + unreported(box), 0),
  };
}

/** From each submission's digest to that of its typed text, which the referee's own salt may follow. */
function typedDigests({ ledger }: AuditRecord): Map<string, string> {
  const texts = entriesOf(ledger, 'submission').map(({ parts }) => parts.lines?.value ?? []);
  const beforeSalt = (lines: readonly string[]): readonly string[] =>
    /^salt [0-9a-f]{64}$/.test(lines.at(-1) ?? '') ? lines.slice(0, -1) : lines;
  return new Map(texts.map((lines) => [digestOf(lines), digestOf(beforeSalt(lines))]));
}

/** Seeds and ledger heads that someone was mailed, and that the record doesn't hold. */
function strayProofs({ ledger }: AuditRecord, mails: readonly Received[]): number {
  const known = new Set([
    ...ledger.map((entry) => entry.hash),
    ...entriesOf(ledger, 'resolution').map((entry) => entry.fields.seed),
  ]);
  const mailed = mails.flatMap(({ text }) => [...text.matchAll(/(?:Seed|Ledger head):\s+([0-9a-f]{64})/g)]);
  if (mailed.length === 0) throw new Error('No report holds a seed or a head, so the check could not fail');
  return mailed.filter(([, hash = '']) => !known.has(hash)).length;
}

/** From its heading to the next. */
const MAP_SECTION = /^MAPS?\r?\n=+\r?\n.*?(?=^\S[^\n]*\n=+\r?$)/ms;

/** The run turns maps on and off between two daemons, so one copy of a mail may have them and the next not. */
export function wordsOf({ text }: Pick<Received, 'text'>): string {
  return text
    .replace(MAP_SECTION, '')
    .replace(/\s+/g, ' ')
    .replace(/This mail was too large[^.]*\. /, '');
}

/** A crash may repeat a mail, but never with other words. */
function differingCopies(mails: readonly Received[]): number {
  const first = new Map(mails.toReversed().map((mail) => [mail.id, wordsOf(mail)]));
  const differing = mails.filter((mail) => first.get(mail.id) !== wordsOf(mail));
  for (const { subject } of differing) console.error(`Two copies of "${subject}" differ`);
  return differing.length;
}
