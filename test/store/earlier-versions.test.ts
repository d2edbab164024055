/** Each folder of test/fixtures/ holds a home and an audit as one version wrote them. They are never written again. */

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { shipped } from '../../src/files/package-root.ts';
import { verifyRecord } from '../../src/ledger/verify/verify.ts';
import { openHome } from '../../src/referee/game/home.ts';
import { ResultsBook } from '../../src/referee/notify/results/results.ts';
import { connect } from '../../src/store/sqlite.ts';
import { scratchFolder } from '../support/command.ts';
import { ALLIES, ALPHA, GERMANY, Table } from '../support/table.ts';

describe.each(readdirSync(shipped('test', 'fixtures')))('what version %s stored', (version) => {
  const audit = JSON.parse(readFileSync(shipped('test', 'fixtures', version, 'audit.json'), 'utf8'));

  test('its audit verifies, and every turn replays', async () => {
    expect(await verifyRecord(audit)).toMatchObject({
      ok: true,
      checked: {
        dice: expect.toSatisfy((dice) => dice > 0),
        replayed: audit.ledger.filter(({ type }) => type === 'resolution').length,
      },
    });
  });

  test('its database, which is kept in the form of a backup, is known for one', async () => {
    const table = Object.assign(new Table(), { file: ALPHA, folder: scratchFolder().path, written: 1000 });
    cpSync(shipped('test', 'fixtures', version, 'home'), table.folder, { recursive: true });
    table.home = await openHome(table.folder, table.options);
    onTestFinished(() => table.close());
    await table.mod('resume because all is well');
    await table.play(1);
    expect(table.audit().resolutions.at(-1).n).toBeGreaterThan(1000);
    expect((await table.verify({ head: audit.head })).ok).toBe(true);
  });

  test('its home opens whole, sends what it owed, and plays on', async () => {
    const table = Object.assign(new Table(), { file: ALPHA, folder: scratchFolder().path, written: 1000 });
    cpSync(shipped('test', 'fixtures', version, 'home'), table.folder, { recursive: true });
    // A database in use has a write-ahead log, which the fixture lost when it was compacted.
    connect(join(table.folder, 'referee.sqlite')).exec('pragma journal_mode = wal').close();
    table.home = await openHome(table.folder, table.options);
    onTestFinished(() => table.close());
    expect(table.audit().ledger).toEqual(audit.ledger);

    await table.flush();
    expect(table.lastTo(GERMANY).subject).toContain('Your move');
    await table.reply(GERMANY, 'buy 5 inf');
    expect((await table.signed(ALLIES, 'report 1')).text).toContain(audit.resolutions[0].secret);
    await table.mod('rollback to 1 because of a test');
    await table.play(2);
    expect(await table.verify({ head: audit.head })).toMatchObject({ ok: true, checked: { resolutions: 7 } });

    await table.mod('end Allies because of a test');
    const [{ players }] = new ResultsBook(table.home, 'all').read().games;
    expect(players.map(({ outcome }) => outcome)).toEqual(['lost', 'lost', 'won']);
  });
});
