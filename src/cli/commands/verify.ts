import { readText } from '../../files/documents.ts';
import { InputError } from '../../files/errors.ts';
import { count } from '../../ledger/verify/findings.ts';
import { type Verification, verifyRecord } from '../../ledger/verify/verify.ts';
import { EXIT, print, printJson, showProgress } from '../output.ts';

interface VerifyFlags {
  readonly head?: string;
  readonly ruleSet?: string;
  readonly json?: boolean;
}

/** Where the audit page keeps its record. */
const EMBEDDED = /<script type="application\/json" id="record">([^<]*)<\/script>/;

export async function verifyFile(file: string, { head, ruleSet, json }: VerifyFlags): Promise<void> {
  const record = readRecord(file);
  const ruleSets = ruleSet ? [await (await import('../../rule-sets/host.ts')).importRuleSet(ruleSet)] : [];
  const onProgress = (seq: number, entries: number): void => showProgress(`entry ${seq} of ${entries}`);
  const result = await verifyRecord(record, { head, ruleSets, onProgress });
  showProgress('');
  if (result.status === 'unreadable') throw new InputError(`${file}: ${result.failure?.reason}`);
  if (!result.ok) process.exitCode = result.status === 'partial' ? EXIT.partial : EXIT.refused;
  if (json) printJson(result);
  // The lines quote a stranger's file, which must not be able to draw on the terminal.
  else for (const line of describe(result)) print(line.replace(/\p{Cc}/gu, ' '));
}

function readRecord(file: string): unknown {
  const text = readText(file);
  const isPage = text.trimStart().startsWith('<');
  try {
    return JSON.parse(isPage ? (EMBEDDED.exec(text)?.[1] ?? '') : text);
  } catch {
    throw new InputError(`${file}: this is not an audit in JSON or HTML, or it was cut short. A CSV has no ledger.`);
  }
}

function describe({ failure, game, head, checked, notes, unchecked, gaps }: Verification): string[] {
  if (failure) {
    const entry = failure.seq === undefined ? '' : ` at entry ${failure.seq}`;
    return [`FAILED${entry}${failure.type ? ` (${failure.type})` : ''}: ${failure.reason}.`];
  }
  const figures: [number, string][] = [
    [checked.entries, `The chain holds over ${count(checked.entries, 'entry', 'entries')}, and the summary agrees.`],
    [checked.resolutions, `${count(checked.resolutions, 'turn')}: commitment before orders, secret, digests, seed.`],
    [checked.dice, `${count(checked.dice, 'die', 'dice')} thrown again, with the same faces.`],
    [checked.replayed, `${count(checked.replayed, 'turn')} replayed through the rules, to the same positions.`],
    [checked.beacons, `${count(checked.beacons, 'beacon')} signed by drand, for the rounds that the locks named.`],
    [checked.freeRolls, `${count(checked.freeRolls, 'free roll')}.`],
    [checked.derivedSecrets, `${count(checked.derivedSecrets, 'commitment')} derived from the game secret.`],
  ];
  const done = figures.filter(([number]) => number > 0).map(([, text]) => text);
  const others = unchecked.filter((item) => !gaps.includes(item));
  return [
    `${gaps.length > 0 ? 'Only partly checked' : 'Verified'}: the game ${game}, up to the head ${head}.`,
    ...section('What this leaves in doubt', gaps),
    ...section('Checked', done),
    ...section('Worth knowing', notes),
    ...section('Not checked', others),
  ];
}

function section(title: string, items: readonly string[]): string[] {
  return items.length === 0 ? [] : ['', `${title}:`, ...items.map((item) => `  - ${item}`)];
}
