import { describe, expect, test } from 'vitest';
import { verifyRecord } from '../../src/index.ts';
import { drand } from '../support/drand.ts';
import { eventfulGame, ford, LedgerWriter, openFord, secretiveFord } from '../support/ledger-writer.ts';

const verify = (host, options) => verifyRecord(host.record, { ruleSets: [host.ruleSet], ...options });

describe('an honest record', () => {
  test('is replayed through a rollback, an edit and standing orders', async () => {
    const host = eventfulGame(openFord);
    const running = await verify(host);
    expect(running).toMatchObject({ ok: true, checked: { resolutions: 5, replayed: 5, freeRolls: 1, dice: 29 } });
    expect(running.notes).toEqual(['The moderator acted 2 times: rollback, edit.', 'A rollback voided turn 2.']);
    expect(running.unchecked.join()).toMatch(/derives from the game secret.*no standing order was ignored/);

    host.end();
    const ended = await verify(host, { head: running.head });
    expect(ended).toMatchObject({ ok: true, checked: { replayed: 5, derivedSecrets: 9 } });
    expect(ended.unchecked).toEqual([expect.stringContaining('Whether the scenario')]);
  });

  test('with secrets is replayed only once it has ended, and says so until then', async () => {
    const host = eventfulGame(secretiveFord);
    const running = await verify(host);
    expect(running).toMatchObject({ ok: true, checked: { resolutions: 5, replayed: 0 } });
    expect(running.unchecked.join('\n')).toMatch(/secret orders in turns 1–2, 4–5:.*hidden dice of turn 0:/s);
    expect(running.unchecked.join('\n')).toContain('The replay of turns 0–2, 4–5: they rest on secret');
    host.end();
    expect(await verify(host)).toMatchObject({ ok: true, checked: { replayed: 5, dice: 29 } });
  });

  test('may go on under a new secret after its end is rolled back', async () => {
    const host = new LedgerWriter(ford);
    host.fight();
    const second = host.fight();
    const { position } = host;
    host.fight();
    host.end();
    host.rollBack(second, position, [3]);
    host.rekey();
    host.commit(5);
    host.fight();
    expect(await verify(host)).toMatchObject({ ok: true, checked: { replayed: 5 } });
    host.end();
    expect(await verify(host)).toMatchObject({ ok: true, checked: { derivedSecrets: 9 } });
  });

  test('may skip the numbers that a restore gives up', async () => {
    const host = new LedgerWriter();
    host.write('restore', { nextN: 1001, nextRoll: 1001 });
    host.commitRoll(1001);
    host.commit(1001);
    host.fight();
    expect(await verify(host)).toMatchObject({ ok: true, checked: { replayed: 2 } });
    expect((await verify(host, { head: 'f'.repeat(64) })).failure.reason).toContain('lost in the restore of entry 7');
  });

  test('has its beacons checked offline', async () => {
    const host = new LedgerWriter(openFord, { beacon: true });
    host.submit('north', 'send 2 to Reedford');
    host.lock(drand.beacons[0].round);
    host.resolve({ beacon: drand.beacons[0] });
    expect(await verify(host)).toMatchObject({ ok: true, checked: { beacons: 1 } });
    expect(host.record.resolutions[1].beacon).toBe(drand.beacons[0].randomness);
  });

  test('of an unknown rule set has its dice checked, and is only partial without the replay', async () => {
    const host = new LedgerWriter(openFord, { rules: 'chess' });
    host.fight();
    const result = await verify(host);
    expect(result).toMatchObject({ ok: false, status: 'partial', checked: { dice: 6, replayed: 0 } });
    expect(result.gaps[0]).toContain('turns 0–1: there is no rule set "chess" here');
  });
});

test('a history that is rewritten whole, or cut short, passes until it meets a head from a report', async () => {
  const [mailed, rewritten] = [new LedgerWriter(), new LedgerWriter()];
  mailed.fight();
  rewritten.resolve();
  const { head } = mailed.record;
  expect((await verify(rewritten)).ok).toBe(true);
  expect((await verify(rewritten, { head })).failure.reason).toContain('history was rewritten');
  mailed.entries.pop();
  expect([(await verify(mailed)).ok, (await verify(mailed, { head })).ok]).toEqual([true, false]);
});

test('a late change is blamed on its own entry', async () => {
  const host = eventfulGame(openFord);
  const seq = host.end();
  const { record } = host;
  record.ledger.at(-1).fields.gameSecrets[0] = 'a'.repeat(64);
  expect((await verifyRecord(record)).failure).toMatchObject({ seq, type: 'ended' });
});

test.each([
  [[], 'not the record of a game'],
  [{ format: 3, ledger: [] }, 'Use a later release'],
])('%j is unreadable, which is no charge against a game', async (input, reason) => {
  expect(await verifyRecord(input)).toMatchObject({
    status: 'unreadable',
    failure: { reason: expect.stringContaining(reason) },
  });
});
