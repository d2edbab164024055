import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runFaults } from '../../bench/faults/run.ts';
import { harmIn, wordsOf } from '../../bench/faults/tally.ts';
import { scratchFolder } from '../support/command.ts';
import { hasDovecot } from '../support/mail-servers.ts';
import { ALPHA, Table } from '../support/table.ts';

describe.skipIf(!hasDovecot)('a short fault run', () => {
  const home = scratchFolder();
  let outcome: Awaited<ReturnType<typeof runFaults>>;
  beforeAll(async () => {
    outcome = await runFaults({
      folder: home.path,
      seed: 'short',
      kills: 12,
      games: 2,
      restartEvery: 5,
      troubleEvery: 25,
    });
  }, 400_000);
  afterAll(home.remove);

  test('loses, doubles and changes nothing', () => {
    expect(outcome.turns).toBeGreaterThan(0);
    expect(outcome.harm).toEqual({ lostOrders: 0, doubleResolutions: 0, changedDice: 0, missingReports: 0 });
  });

  test('meets a poisonous mail, a rewritten Message-ID, a block, a size limit and junk, and blames no address', () => {
    const { poisonousMails, rewrittenIds, blockedAccounts, tooLarge, filedAsJunk } = outcome.faults;
    expect([poisonousMails, rewrittenIds, blockedAccounts, tooLarge, filedAsJunk]).not.toContain(0);
    expect(outcome.blamed).toBe(0);
  });

  test('would notice each kind of harm', async () => {
    const [evidence] = outcome.evidence.toSorted((a, b) => b.orders.length - a.orders.length);
    const [first, ...others] = evidence.orders;
    const reader = evidence.mail[first.from];
    const { seed } = evidence.record.resolutions[0];
    const reseeded = reader.map((mail) => ({ ...mail, text: mail.text.replace(seed, '0'.repeat(64)) }));
    const harmWith = (change) => harmIn({ ...evidence, ...change });
    expect((await harmWith({ orders: [{ ...first, lines: ['pass'] }, ...others] })).lostOrders).toBe(1);
    expect((await harmWith({ orders: others })).doubleResolutions).toBe(1);
    expect((await harmWith({ mail: { ...evidence.mail, [first.from]: reseeded } })).changedDice).toBeGreaterThan(0);
    expect((await harmWith({ mail: { ...evidence.mail, absent: [] } })).missingReports).toBe(evidence.orders.length);
  });
});

test('a report with its maps and one without count as copies, and another report does not', async () => {
  const [drawn, bare] = await Promise.all([true, false].map((maps) => Table.open(ALPHA, { maps })));
  const [one, other] = [drawn, bare].map((table) =>
    table.sent.map(({ text }) => ({ text: text.replace(/[0-9a-f]{64}/g, '') })),
  );
  expect(one[0].text).toContain('.png');
  expect(one.map(wordsOf)).toEqual(other.map(wordsOf));
  expect(wordsOf(one[0])).toContain('BALANCE SHEET');
  expect(wordsOf(one[0])).not.toBe(wordsOf(one[1]));
});
