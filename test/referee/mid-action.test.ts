/** A step in mid-combat mails only the seat that must answer, and nobody misses any of it. */

import { expect, test } from 'vitest';
import { findPublicGame } from '../../src/referee/notify/public-game.ts';
import { MODERATOR, Table } from '../support/table.ts';

const [CP, AP, WATCHER] = ['cp@example.org', 'ap@example.org', 'watcher@example.org'];
const GAME = {
  id: 'glory',
  rules: 'paths-of-glory',
  options: { ask: true },
  public: true,
  moderator: { email: MODERATOR, password: 'gm-secret' },
  players: [
    { email: CP, seats: ['cp'], password: 'schlieffen' },
    { email: AP, seats: ['ap'], password: 'plan-seventeen' },
  ],
  observers: [{ email: WATCHER }],
};
const ATTACK = 'play cp01 event\nattack sedan from koblenz\nuse none';

const isAsked = (table) => table.look(({ due }) => due.every(({ question }) => question));
const stepsOf = (table) => table.audit().resolutions.filter(({ n }) => n > 0);
const readersOf = (mails) => mails.map(({ to }) => to).sort();

async function causedBy(table, work) {
  const before = table.sent.length;
  await work();
  return table.sent.slice(before);
}

test("the question has no maps, the attacker has a receipt, and the action's report tells every step", async () => {
  const table = await Table.open(GAME);
  await table.reply(MODERATOR, 'reports all');
  table.home.config.maps = true;
  expect(readersOf(await causedBy(table, () => table.reply(CP, ATTACK)))).toEqual([AP, CP]);
  expect(table.lastTo(AP).subject).toContain('Your answer is needed');
  expect(table.lastTo(AP).attachments).toEqual([]);
  expect(table.lastTo(CP).flat).toMatch(/are accepted.*stopped for an answer from the Allies/);
  table.home.config.maps = false;

  const [first] = stepsOf(table);
  expect(table.lastTo(AP).text).toContain(first.secret);
  expect((await table.reply(WATCHER, 'report 1')).text).toContain(first.secret);
  expect((await table.reply(CP, 'status')).subject).toContain('Waiting for Allies');
  expect(findPublicGame(table.home, 'glory').turns).toEqual([0, 1]);

  const rest = await causedBy(table, async () => {
    while (isAsked(table)) await table.play(1);
  });
  expect(readersOf(rest).filter((to) => to === WATCHER || to === MODERATOR)).toEqual([MODERATOR, WATCHER]);
  const secrets = stepsOf(table).map(({ secret }) => secret);
  expect(secrets.length).toBeGreaterThan(1);
  for (const reader of [CP, AP, WATCHER, MODERATOR]) {
    expect(secrets.filter((secret) => !table.lastTo(reader).text.includes(secret))).toEqual([]);
    expect(table.lastTo(reader).flat).toMatch(/BATTLE LOGS.*Sedan/);
  }
});

test('a step that is released after review goes only to the seat that must answer', async () => {
  const table = await Table.open({ ...GAME, review: true });
  expect(readersOf(await causedBy(table, () => table.reply(CP, ATTACK)))).toEqual([CP, MODERATOR]);
  expect(readersOf(await causedBy(table, () => table.mod('release because all is well')))).toEqual([AP, MODERATOR]);
  expect(table.lastTo(AP).subject).toContain('Your answer is needed');
});

test('a rollback into a combat is told to everyone, with the steps that stand', async () => {
  const table = await Table.open(GAME);
  await table.reply(CP, ATTACK);
  await table.play(1);
  const [kept] = stepsOf(table);
  const caused = await causedBy(table, () => table.mod('rollback because of a slip'));
  expect(readersOf(caused)).toEqual([AP, CP, MODERATOR, WATCHER]);
  expect(table.mailTo(WATCHER).filter(({ text }) => text.includes(kept.secret))).toHaveLength(1);
  expect((await table.reply(AP, 'pass')).flat).toContain('are accepted');
});

test('a moderator with no seat gets one report for a game turn, with the secret of every step', async () => {
  const table = await Table.open({ ...GAME, position: { base: 'opening', round: 6 } });
  const caused = await causedBy(table, async () => {
    while (table.show().position.turn === 1) await table.play(1);
  });
  const [digest, ...others] = caused.filter(({ to }) => to === MODERATOR);
  expect(others).toEqual([]);
  expect(digest.flat).toContain('Send "reports all"');
  expect(stepsOf(table).filter(({ secret }) => !digest.text.includes(secret))).toEqual([]);
  expect(caused.filter(({ to }) => to === WATCHER)).toHaveLength(2);
});
