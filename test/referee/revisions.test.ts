/** A rule set's revision rises while a game of it runs. */

import { describe, expect, onTestFinished, test } from 'vitest';
import { phrase } from '../../src/base/phrase.ts';
import { roundTime } from '../../src/ledger/beacon.ts';
import { findRuleSet, registerRuleSet, scenarioFor, unregisterRuleSet } from '../../src/rule-sets/registry.ts';
import { backUp, restoreInto } from '../support/backups.ts';
import { startRelay } from '../support/drand.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const GAME = { ...ALPHA, rules: 'house-1914' };
const EVERYONE = [AUSTRIA, GERMANY, ALLIES, MODERATOR];
const ONLY_ATTACK = 'move 12 inf, 2 art from Budapest to Serbia';
const changed = (text) => [phrase('mod.invalid', { fault: text })];

/** Installs the host's copy of 1914 at a revision. `alter` gives the members of the rules that differ. */
function install(revision, alter = () => ({})) {
  const original = findRuleSet('aa1914');
  const load = (...given) => {
    const rules = original.load(...given);
    const altered = alter(rules);
    return new Proxy(rules, { get: (target, key) => altered[key] ?? bound(target, key) });
  };
  const changes = { 2: changed('the second change'), 3: changed('the third change') };
  // Rules are cached by revision, so each test's own differ in id too.
  registerRuleSet({ ...original, id: GAME.rules, revision, changes, load }, scenarioFor('aa1914'));
}

const bound = (rules, key) => (typeof rules[key] === 'function' ? rules[key].bind(rules) : rules[key]);

/** Every turn now gives Germany one more, so no older turn replays. */
const subsidised = (rules) => ({
  resolve(...given) {
    const { position, events } = rules.resolve(...given);
    return {
      events,
      position: { ...position, treasury: { ...position.treasury, germany: position.treasury.germany + 1 } },
    };
  },
});

const noBuying = (rules) => ({
  check(position, seat, lines) {
    const bought = lines.filter(({ text }) => text.startsWith('buy'));
    const refusals = bought.map(({ number }) => ({ line: number, reason: phrase('orders.not-due') }));
    return refusals.length > 0 ? { refusals, warnings: [] } : rules.check(position, seat, lines);
  },
});

let games = 0;

async function open(file = {}, config = {}, options = {}) {
  games += 1;
  GAME.rules = `house-1914-${games}`;
  const { rules } = GAME;
  install(1);
  onTestFinished(() => unregisterRuleSet(rules));
  return Table.open({ ...GAME, ...file }, config, options);
}

const moves = (table) => table.audit().ledger.filter(({ type }) => type === 'revision');
const types = (table) => table.audit().ledger.map(({ type }) => type);

test('the game moves on the next pass, everyone is told what changed, and the replay starts again there', async () => {
  const table = await open();
  await table.play(2);
  const { deadline } = table.show();
  install(3, subsidised);
  const mail = await table.tick('1h');
  expect(mail.map(({ to }) => to).sort()).toEqual(EVERYONE.toSorted());
  for (const { flat } of mail)
    expect(flat).toMatch(/revision 3 of its rules, in place of 1.*second change.*third change/);
  expect([table.show().deadline, await table.tick('1h')]).toEqual([deadline, []]);

  await table.play(2);
  expect(moves(table).map(({ fields }) => fields)).toEqual([{ revision: 3, rewritten: false, unlocks: false }]);
  const gaps = [expect.stringContaining('turns 1–2')];
  expect(await table.verify()).toMatchObject({ status: 'partial', gaps, checked: { resolutions: 5, replayed: 3 } });
});

test('a mail that comes first is ruled only after the move', async () => {
  const table = await open();
  install(2, noBuying);
  expect((await table.signed(AUSTRIA, FIRST_TURN)).subject).toMatch(/refused|not accepted/i);
  await table.signed(AUSTRIA, ONLY_ATTACK);
  expect(types(table).slice(-4)).toEqual(['revision', 'submission', 'resolution', 'commitment']);
  expect((await table.verify()).status).toBe('verified');
});

test.each([
  ['stand if they are still lawful', () => ({}), ['austria']],
  ['are called again if not, with the whole time', noBuying, []],
])('stored orders %s', async (_, alter, submitted) => {
  const table = await open();
  await table.signed(AUSTRIA, `wait\n${FIRST_TURN}`);
  const { deadline } = table.show();
  install(2, alter);
  const mail = (await table.tick('2d')).filter(({ to }) => to === AUSTRIA).map(({ flat }) => flat);
  expect(table.show().submitted).toEqual(submitted);
  expect(mail.some((text) => /no longer lawful.*buy 6 inf/.test(text))).toBe(submitted.length === 0);
  expect(table.show().deadline > deadline).toBe(submitted.length === 0);
});

test('standing orders go on in secret, and only their owner hears of one that the new rules refuse', async () => {
  const table = await open();
  await table.signed(GERMANY, 'seat germany\nlose art, inf in Berlin');
  await table.signed(AUSTRIA, 'lose art, inf in Vienna');
  install(2, (rules) => ({
    stand: (position, seat, line) =>
      seat === 'germany' ? { ok: false, error: phrase('orders.not-due') } : rules.stand(position, seat, line),
  }));
  const mail = await table.tick();
  expect(mail.filter(({ flat }) => /in Berlin|in Vienna/.test(flat)).map(({ to }) => to)).toEqual([GERMANY]);
  expect(JSON.stringify(table.audit().ledger)).not.toMatch(/in Berlin|in Vienna/);
  expect(table.look(({ rules, position }) => rules.standingOrders(position, 'austria'))).toHaveLength(1);
  await table.play(1);
  await table.mod('end because the test is over');
  expect((await table.verify()).status).toBe('verified');
});

test('a position that gains a field is carried as it was recorded, and its old turns can still be told', async () => {
  const table = await open();
  await table.play(1);
  const bare = ({ morale, ...position }) => position;
  install(2, (rules) => ({
    readPosition: (given) => ({ ...rules.readPosition(bare(given)), morale: given.morale ?? 0 }),
    start: (dice) => ({ events: [], position: { ...rules.start(dice).position, morale: 0 } }),
    account: (before, resolution, audience) =>
      resolution.position.morale.toFixed() && rules.account(before, resolution, audience),
    resolve(before, ...rest) {
      const { position, events } = rules.resolve(before, ...rest);
      return { events, position: { ...position, morale: before.morale + 1 } };
    },
  }));
  await table.play(1);
  expect(moves(table)[0].fields.rewritten).toBe(false);
  expect((await table.signed(AUSTRIA, 'report 1')).text).toContain(table.audit().resolutions[0].secret);
  expect(await table.verify()).toMatchObject({ status: 'partial', checked: { replayed: 1 } });
});

test('a rollback across the move stays at the new revision, and what follows replays', async () => {
  const table = await open();
  await table.play(2);
  install(2, subsidised);
  await table.play(1);
  await table.mod('rollback to 1 because of a slip');
  expect(table.lastTo(AUSTRIA).flat).not.toContain('in place of');
  await table.play(2);
  expect(moves(table)).toHaveLength(2);
  expect(await table.verify()).toMatchObject({ status: 'partial', checked: { resolutions: 6, replayed: 4 } });
});

test('a finished game stays as it is, and moves when it is reopened', async () => {
  const table = await open();
  await table.play(2);
  await table.mod('end because it is over');
  install(2);
  expect(await table.tick()).toEqual([]);
  await table.signed(AUSTRIA, 'report 1');
  expect(table.audit().format).toBe(1);

  await table.mod('rollback because it is not');
  expect(table.lastTo(GERMANY).flat).toContain('the second change');
  await table.play(1);
  expect(await table.verify()).toMatchObject({ status: 'verified', checked: { replayed: 4 } });
});

describe('a turn that is locked for the beacon', () => {
  async function locked() {
    const { url, close } = await startRelay();
    onTestFinished(close);
    const now = new Date(Date.parse(roundTime(123)) - 180_000).toISOString();
    const table = await open({ beacon: true }, { beacon: { urls: [url], lead: '3m' } }, { now });
    await table.signed(AUSTRIA, FIRST_TURN);
    return table;
  }

  test('resolves on its orders and its round', async () => {
    const table = await locked();
    install(2, subsidised);
    await table.tick('4m');
    expect(types(table).slice(-4)).toEqual(['lock', 'revision', 'resolution', 'commitment']);
    expect(await table.verify()).toMatchObject({ status: 'verified', checked: { beacons: 1 } });
  });

  test('is opened again, with no die thrown, if the new rules refuse its orders', async () => {
    const table = await locked();
    install(2, noBuying);
    table.now = new Date(Date.parse(roundTime(126)) - 180_000).toISOString();
    await table.tick();
    expect(table.lastTo(GERMANY).flat).toContain('It is open again');
    await table.signed(AUSTRIA, ONLY_ATTACK);
    await table.tick('4m');
    await table.mod('end because the test is over');
    const rounds = table.audit().ledger.flatMap(({ fields }) => fields.beacon?.round ?? []);
    expect([rounds, (await table.verify()).status]).toEqual([[126], 'verified']);
  });
});

test('an older program runs nothing of the game, and its mail waits for the newer one', async () => {
  const table = await open();
  install(2);
  await table.tick();
  const { head } = table.show();
  const orders = `password swordfish\nturn 1\n${FIRST_TURN}`;
  install(1);
  table.expectsFaults = true;
  await table.send(AUSTRIA, orders);
  await table.tick('1d');
  expect(() => table.show()).toThrow('it is at revision 2, and this program has 1');
  expect(table.home.store.history.entries('alpha').at(-1).hash).toBe(head);

  install(2);
  await table.tick();
  expect(table.show().resolutions).toBe(1);
});

test('a backup from before the move is moved again when it is restored', async () => {
  const table = await open();
  await table.play(1);
  const backup = await backUp(table);
  install(2, subsidised);
  await table.play(1);
  await restoreInto(table, backup);
  await table.mod('resume because all is well');
  await table.play(1);
  expect(await table.verify()).toMatchObject({ status: 'partial', checked: { resolutions: 3, replayed: 2 } });
});
