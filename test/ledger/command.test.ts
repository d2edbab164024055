import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { verifyFile } from '../../src/cli/commands/verify.ts';
import { InputError } from '../../src/files/errors.ts';
import { shipped } from '../../src/files/package-root.ts';
import { formatAudit } from '../../src/report/audit/format.ts';
import { Voice } from '../../src/wording/voice.ts';
import { eventfulGame, FORD_MODULE, ford, LedgerWriter } from '../support/ledger-writer.ts';

const folder = mkdtempSync(join(tmpdir(), 'verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

const voice = new Voice({ language: 'en' });
const host = eventfulGame(ford, '</script>');
const { head } = host.record;
host.end();

function verify(text, ...flags) {
  writeFileSync(join(folder, 'audit'), text);
  const command = ['--import', 'tsx', shipped('src', 'cli', 'main.ts'), 'verify', join(folder, 'audit'), ...flags];
  return spawnSync(process.execPath, command, { encoding: 'utf8', cwd: shipped() });
}

test('a page is verified with no home, through a host’s own rule set', () => {
  const page = formatAudit(host.record, 'html', { voice });
  const { status, stdout } = verify(page, '--rule-set', FORD_MODULE, '--head', head.toUpperCase());
  expect(stdout).toMatch(/^Verified: the game river.*5 turns replayed.*History up to it is unchanged/s);
  expect(status).toBe(0);
});

test('a failure exits 1 and names its entry, with no control character from the file', () => {
  const cheat = new LedgerWriter(ford);
  cheat.fight({ tamper: ({ rolls }) => Object.assign(rolls[0], { by: '\u001b[2K', faces: [7] }) });
  const { status, stdout } = verify(JSON.stringify(cheat.record));
  expect(stdout).toMatch(
    /^FAILED at entry 9 \(resolution\): the dice of fight\/ford\/ \[2K show 7, and the seed gives/,
  );
  expect(status).toBe(1);
});

test('a revision that this program lacks exits 3, and is never called verified', () => {
  const cheat = new LedgerWriter({ ...ford, revision: 999 });
  cheat.fight({ tamper: ({ rolls }) => rolls.splice(0) });
  cheat.end();
  const { status, stdout } = verify(JSON.stringify(cheat.record), '--rule-set', FORD_MODULE);
  expect(stdout).toMatch(/^Only partly checked.*turns 0–1: .* no revision 999: upgrade to verify/s);
  expect(stdout).not.toContain('Verified');
  expect(status).toBe(3);
});

test.each([
  ['csv', {}, 'A CSV has no ledger'],
  ['json', { turn: 1 }, 'this is an excerpt'],
])('a %s audit %j is unreadable input, and no failure', async (format, filter, reason) => {
  writeFileSync(join(folder, 'audit'), formatAudit(host.record, format, { voice, ...filter }));
  const error = await verifyFile(join(folder, 'audit'), {}).catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringContaining(reason)]);
});
