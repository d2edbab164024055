/** Checks a public record with nothing else to go on: docs/dice.md. */

import { distinct, isRecord } from '../../base/collections.ts';
import { describeIssue } from '../../files/documents.ts';
import { messageOf } from '../../files/errors.ts';
import type { RuleSet } from '../../kit/contract.ts';
import { type Entry, hashJson } from '../chain.ts';
import { type AuditRecord, auditRecordSchema, entriesOf, LATEST_FORMAT, openness, publicRecord } from '../record.ts';
import { AuctionCheck } from './auction.ts';
import { Consents } from './consents.ts';
import { demandSame } from './difference.ts';
import { Endings } from './endings.ts';
import { Breach, count, demand, type Failure, type Findings, noFindings, turnsIn } from './findings.ts';
import { FreeRolls } from './free-rolls.ts';
import { History } from './history.ts';
import { checkLink, checkOpening } from './links.ts';
import { Replay } from './replay.ts';
import { type KnownRules, rulesOf } from './rules.ts';
import { GameSecrets } from './secrets.ts';
import { Turns } from './turns.ts';
import { Voters } from './voters.ts';

export interface VerifyOptions {
  /** The ledger head from any report. History up to it must be unchanged. */
  readonly head?: string;
  /** A host's own rule sets, to replay their games. */
  readonly ruleSets?: readonly RuleSet[];
  readonly onProgress?: (seq: number, entries: number) => void;
}

export interface Verification extends Findings {
  /** Only where the status is `verified`. */
  readonly ok: boolean;
  /** Neither of these is a charge against the game: `partial` has gaps, and `unreadable` is not a whole record. */
  readonly status: 'verified' | 'partial' | 'failed' | 'unreadable';
  readonly game?: string;
  readonly head?: string;
  readonly failure?: Failure;
}

/** The checks that go by the rules in force, and by their seats. */
interface Stage {
  readonly replay: Replay | undefined;
  readonly voters: Voters;
  readonly consents: Consents;
  readonly endings: Endings;
}

const SUMMARY = ['format', 'game', 'head', 'gameSecrets', 'resolutions', 'luck', 'moderation'] as const;

export async function verifyRecord(input: unknown, options: VerifyOptions = {}): Promise<Verification> {
  const findings = noFindings();
  const unreadable = whyUnreadable(input);
  if (unreadable) return { ok: false, status: 'unreadable', failure: { reason: unreadable }, ...findings };
  try {
    const record = checkShape(input);
    await checkRecord(record, options, findings);
    const ok = findings.gaps.length === 0;
    return { ok, status: ok ? 'verified' : 'partial', game: record.game, head: record.head, ...findings };
  } catch (error) {
    const entry = error instanceof Breach ? error.entry : undefined;
    return { ok: false, status: 'failed', failure: { ...entry, reason: messageOf(error) }, ...findings };
  }
}

function whyUnreadable(input: unknown): string | undefined {
  if (!isRecord(input) || !('ledger' in input || 'resolutions' in input)) {
    return 'this is not the record of a game. Get one with "audit" by mail, or "referee audit ID --format json".';
  }
  if ('excerpt' in input && !('ledger' in input)) {
    return 'this is an excerpt, made with a filter, and has no ledger to check. Ask for the audit with no filter.';
  }
  if (typeof input.format === 'number' && input.format > LATEST_FORMAT) {
    return `this record is in format ${input.format}, and this release reads up to ${LATEST_FORMAT}. Use a later release: upgrade to verify.`;
  }
  return undefined;
}

function checkShape(input: unknown): AuditRecord {
  const [issue] = auditRecordSchema.safeParse(input).error?.issues ?? [];
  // The checks read the input itself and not the parser's copy, so that nothing in it escapes the hashes.
  if (!issue) return input as AuditRecord;
  const [key, index, ...path] = issue.path;
  if (key !== 'ledger' || typeof index !== 'number')
    throw new Breach(`the record is malformed: ${describeIssue(issue)}`);
  throw new Breach(`it is malformed: ${describeIssue({ ...issue, path })}`, { seq: index + 1 });
}

async function checkRecord(record: AuditRecord, options: VerifyOptions, findings: Findings): Promise<void> {
  const { ledger } = record;
  // The chain goes first: the other checks look ahead, and would blame an early entry for a change to a late one.
  for (const [index, entry] of ledger.entries()) await blaming(entry, index, () => checkLink(entry, ledger[index - 1]));
  demand(record.head === ledger.at(-1)?.hash, "the record's head is not its last entry's hash: entries may be missing");
  findings.checked.entries = ledger.length;
  await checkGame(record, options, findings);

  const due = publicRecord(ledger, record.scenario);
  for (const key of SUMMARY) demandSame(record[key], due[key], key, 'the summary does not agree with the ledger');
  noteModeration(record, findings);
  checkHead(ledger, options.head, findings);
}

async function checkGame(record: AuditRecord, options: VerifyOptions, findings: Findings): Promise<void> {
  const { ledger, scenario } = record;
  const [created] = ledger;
  if (created?.type !== 'created') throw new Breach('the ledger does not open with the creation of a game', { seq: 1 });
  const rules = await blaming(created, 0, () => {
    demand(hashJson(scenario) === created.fields.scenario, "the record's scenario is not the game's");
    return rulesOf(created.fields, record, options.ruleSets ?? [], findings);
  });
  const isOpen = openness(ledger);
  const secrets = new GameSecrets(ledger, findings);
  const history = new History(created, findings);
  const freeRolls = new FreeRolls(created.fields.game, secrets, findings);
  const turns = new Turns(created, secrets, findings);
  // An auction has rules and seats of its own, so these checks start afresh after it.
  const stageUnder = (known: KnownRules | undefined): Stage => {
    const replay = known && new Replay(known, ledger, secrets, turns, findings);
    const voters = new Voters();
    const consents = new Consents(voters, known?.rules, findings);
    return { replay, voters, consents, endings: new Endings(voters, () => replay?.round, findings) };
  };
  const auction = await blaming(created, 0, () => new AuctionCheck(created, rules, findings));
  let stage = await blaming(created, 0, () => stageUnder(auction.openingRules));
  const follow = async (entry: Entry): Promise<void> => {
    checkOpening(entry, ledger, isOpen);
    auction.follow(entry);
    if (entry.type === 'auction') {
      stage.replay?.finish();
      stage = stageUnder(auction.close(entry, stage.replay?.position, history.revision));
    }
    const { replay, voters, consents, endings } = stage;
    history.follow(entry);
    secrets.follow(entry);
    freeRolls.follow(entry);
    await turns.follow(entry);
    voters.follow(entry);
    consents.follow(entry);
    endings.follow(entry);
    replay?.follow(entry, history.revision);
    options.onProgress?.(entry.seq, ledger.length);
  };
  for (const [index, entry] of ledger.entries()) await blaming(entry, index, () => follow(entry));
  turns.finish();
  stage.replay?.finish();
}

async function blaming<Value>(entry: Entry, index: number, check: () => Value): Promise<Awaited<Value>> {
  try {
    return await check();
  } catch (error) {
    const reason = error instanceof Breach ? error.message : `it can't be worked through: ${messageOf(error)}`;
    throw new Breach(reason, { seq: index + 1, type: entry.seq === index + 1 ? entry.type : undefined });
  }
}

function noteModeration({ moderation, resolutions }: AuditRecord, { notes }: Findings): void {
  const kinds = distinct(moderation.map(({ act }) => act)).join(', ');
  if (kinds) notes.push(`The moderator acted ${count(moderation.length, 'time')}: ${kinds}.`);
  const voided = resolutions.filter((resolution) => resolution.void).map(({ n }) => n);
  if (voided.length > 0) notes.push(`A rollback voided ${turnsIn(voided)}.`);
}

function checkHead(ledger: readonly Entry[], head: string | undefined, findings: Findings): void {
  if (head === undefined) {
    findings.unchecked.push('That this is the history that was mailed: give --head with the hash from a report.');
    return;
  }
  const entry = ledger.find(({ hash }) => hash === head.toLowerCase());
  const restore = entriesOf(ledger, 'restore').at(-1);
  const excuse = restore ? `, or it was lost in the restore of entry ${restore.seq}` : '';
  const causes = `history was rewritten, or that hash is of another game or of a later report${excuse}`;
  demand(entry, `no entry has the hash ${head}: ${causes}`);
  findings.notes.push(`The head that you gave is entry ${entry.seq}, of ${entry.at}. History up to it is unchanged.`);
}
