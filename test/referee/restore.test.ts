import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resolutionSecret } from '../../src/dice/protocol.ts';
import { openHome } from '../../src/referee/game/home.ts';
import { replaceKey } from '../../src/referee/play/setup/new-key.ts';
import { restore } from '../../src/referee/play/setup/restore.ts';
import { backUp, reopen, restoreInto } from '../support/backups.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

async function backedUpAndPlayedOn() {
  const table = await Table.open();
  await table.play(1);
  const backup = await backUp(table);
  await table.play(3);
  return { table, backup, revealed: table.audit().resolutions.map(({ secret }) => secret) };
}

async function playOn(table) {
  expect(table.show()).toMatchObject({ status: 'paused', resolutions: 1, due: ['russia'] });
  expect(table.lastTo(AUSTRIA).flat).toContain('restored from a backup');
  await table.mod('resume because all is well');
  await table.play(2);
  expect(await table.verify()).toMatchObject({ ok: true });
  return table.audit().resolutions.slice(1);
}

test('a restore pauses the game, tells its players, and skips every number used since', async () => {
  const { table, backup } = await backedUpAndPlayedOn();
  await table.create({ ...ALPHA, id: 'beta' });
  table.file = ALPHA;
  await restoreInto(table, backup);
  expect((await playOn(table)).map(({ n }) => n)).toEqual([6, 7]);
  expect(table.home.store.games.ids('active')).toContain('beta');
});

test('a game secret that was revealed since the backup is not used again', async () => {
  const { table, backup } = await backedUpAndPlayedOn();
  await table.mod('end because it is over');
  const gameSecret = table.look((game) => game.gameSecret);
  await restoreInto(table, backup);
  for (const { n, secret } of await playOn(table)) expect(secret).not.toBe(resolutionSecret(gameSecret, n));
});

test.each(['lost', 'damaged'])('with the database %s, it assumes the worst', async (fate) => {
  const { table, backup, revealed } = await backedUpAndPlayedOn();
  const gameSecret = table.look((game) => game.gameSecret);
  table.home.store.close();
  if (fate === 'lost') rmSync(join(table.folder, 'referee.sqlite'));
  else
    writeFileSync(
      join(table.folder, 'referee.sqlite'),
      'not a database, and long enough to be read as none'.repeat(100),
    );
  await restoreInto(table, backup);
  for (const { n, secret } of await playOn(table)) {
    expect(n).toBeGreaterThan(1000);
    expect([...revealed, resolutionSecret(gameSecret, n)]).not.toContain(secret);
  }
  expect(new Set(table.sent.map((mail) => mail.serial)).size).toBe(table.sent.length);
});

test('a finished game that was reopened since the backup reuses no number either', async () => {
  const table = await Table.open();
  await table.play(2);
  await table.mod('end because it is over');
  const backup = await backUp(table);
  await table.mod('rollback because it is not');
  await table.play(2);
  const { turn } = table.show();
  await restoreInto(table, backup);
  await table.mod('rollback because it still is not');
  expect(table.show().turn).toBeGreaterThan(turn);
  await table.play(1);
  expect(await table.verify()).toMatchObject({ ok: true });
});

test('a token from before a restore proves nothing after it', async () => {
  const { table, backup } = await backedUpAndPlayedOn();
  const old = table.lastTo(AUSTRIA);
  await restoreInto(table, backup);
  expect((await table.send(AUSTRIA, 'status', { replyTo: old })).flat).toContain('no longer serves');
});

test('a secret that another copy of the game revealed is not used again', async () => {
  const table = await Table.open();
  const first = await backUp(table, 'first.sqlite');
  await restoreInto(table, first);
  const second = await backUp(table, 'second.sqlite');
  await table.mod('end because it is over');
  const { gameSecrets } = table.audit();
  await restoreInto(table, first);
  await restoreInto(table, second);
  expect(gameSecrets).not.toContain(table.look((game) => game.gameSecret));
});

describe('in a game of hidden hands, whose player was replaced since the backup', () => {
  const [OLD, NEW] = [AUSTRIA, 'new@example.org'];
  const players = [
    { email: OLD, seats: ['cp'], password: 'swordfish' },
    { email: GERMANY, seats: ['ap'], password: 'pickelhaube' },
  ];
  const passwordIn = (mail) => /password ([a-z]{6}-[a-z-]+)/.exec(mail.text)[1];

  async function replaced() {
    const table = await Table.open({ ...ALPHA, rules: 'paths-of-glory', players });
    const backup = await backUp(table);
    await table.mod(`replace cp ${NEW} because they left`);
    const password = passwordIn(table.lastTo(NEW));
    await table.signed(GERMANY, 'new password spiked-helmet');
    const hand = table.look(({ position }) => position.cp.hand.filter((card) => card !== 'cp01'));
    const from = table.sent.length;
    const sawHand = () => [
      ...new Set(
        table.sent
          .slice(from)
          .filter(({ flat }) => hand.some((card) => flat.includes(card)))
          .map(({ to }) => to),
      ),
    ];
    return { table, backup, password, sawHand, since: () => table.sent.slice(from) };
  }

  test('today’s members stay, and the newcomer is told', async () => {
    const { table, backup, password, sawHand, since } = await replaced();
    await restoreInto(table, backup);
    expect(
      since()
        .map(({ to }) => to)
        .sort(),
    ).toEqual([GERMANY, MODERATOR, NEW]);
    expect(table.lastTo(NEW).flat).toMatch(/restored from a backup.*keeps their place/);
    expect((await table.signed(GERMANY, 'status')).flat).toContain('password is wrong');
    await table.signed(OLD, 'status');
    expect((await table.send(NEW, `password ${password}\nstatus`)).flat).not.toContain('password is wrong');
    expect(sawHand()).toEqual([NEW]);

    await table.mod('resume because all is well');
    await table.send(NEW, `password ${password}\nconcede`);
    expect([table.show().status, (await table.verify()).status]).toEqual(['finished', 'verified']);
  });

  test('a newcomer whose welcome had not gone out gets one, with a password', async () => {
    const table = await Table.open({ ...ALPHA, rules: 'paths-of-glory', players });
    const backup = await backUp(table);
    table.refuse = () => ({ is: 'deferred', reason: 'not now' });
    await table.mod(`replace cp ${NEW} because they left`);
    table.refuse = undefined;
    await restoreInto(table, backup);
    const answer = await table.send(NEW, `password ${passwordIn(table.lastTo(NEW))}\nstatus`);
    expect(answer.flat).toContain('Central Powers');
  });

  test.each([
    ['is lost', (table, backup) => restoreInto(table, backup), (database) => rmSync(database)],
    ['is copied over', (table) => reopen(table, () => {}), (database, backup) => copyFileSync(backup, database)],
    ['is copied over, and then restored', restoreInto, (database, backup) => copyFileSync(backup, database)],
  ])('where the database %s, nothing private goes out until the moderator resumes', async (_, goBack, lose) => {
    const { table, backup, sawHand, since } = await replaced();
    table.home.store.close();
    lose(join(table.folder, 'referee.sqlite'), backup);
    await goBack(table, backup);
    await table.tick('30d');
    expect(table.lastTo(MODERATOR).subject).toContain('Check who plays');

    for (const text of [
      'status',
      'show cp',
      'odds ge1 vs Liege',
      'report 0',
      'check\nplay 1 for ops',
      'press to ap\nhello\nend',
      'roll 1d6',
    ]) {
      expect((await table.signed(OLD, text)).flat, text).toContain('waits for the moderator');
    }
    expect((await table.mod('show')).flat).toContain('waits for the moderator');
    await table.mod(`replace cp ${NEW} because they left`);
    expect([sawHand(), since().flatMap(({ attachments }) => attachments)]).toEqual([[], []]);

    await table.mod('resume because the seats are right');
    expect([sawHand(), table.show().status, table.show().deadline > table.now]).toEqual([[NEW], 'active', true]);
  });

  test('with the key lost too, a new one mails passwords and no hand', async () => {
    const { table, backup, sawHand } = await replaced();
    table.home.store.close();
    copyFileSync(backup, join(table.folder, 'referee.sqlite'));
    rmSync(join(table.folder, 'referee.key'));
    table.home = await replaceKey(table.folder, table.options);
    await table.flush();
    expect(sawHand()).toEqual([]);
    await table.send(MODERATOR, `password ${passwordIn(table.lastTo(MODERATOR))}\nmod resume because all is well`);
    expect(table.show().status).toBe('active');
  });
});

describe('a backup of a game that was still forming', () => {
  async function filledSince() {
    const table = await Table.open({ ...ALPHA, players: ALPHA.players.slice(1), open: ['austria'] });
    const backup = await backUp(table);
    await table.mod(`replace austria ${AUSTRIA} because they asked`);
    return { table, backup };
  }

  test('has started, with today’s players', async () => {
    const { table, backup } = await filledSince();
    await restoreInto(table, backup);
    await table.mod('resume because all is well');
    expect(table.show()).toMatchObject({ status: 'active', due: ['austria'], open: [] });
  });

  test('waits for the moderator even once it is full, if the database is lost', async () => {
    const { table, backup } = await filledSince();
    await reopen(table, (database) => copyFileSync(backup, database));
    await table.mod('replace austria bot because nobody came');
    expect(table.show()).toMatchObject({ status: 'paused', resolutions: 0 });
    await table.mod('resume because all is well');
    expect(table.show().resolutions).toBe(1);
  });
});

test('a file that is no backup changes nothing', async () => {
  const table = await Table.open();
  const files = readdirSync(table.folder);
  await expect(restore(table.folder, join(table.folder, 'referee.yaml'))).rejects.toThrow('not a whole backup');
  expect(readdirSync(table.folder)).toEqual(files);
});

test('a lost key is named, and a new one mails everyone a password', async () => {
  const table = await Table.open();
  table.home.store.close();
  rmSync(join(table.folder, 'referee.key'));
  await expect(openHome(table.folder)).rejects.toThrow('referee new-key');
  table.home = await replaceKey(table.folder, table.options);
  await table.flush();
  const [, password] = /password ([a-z]{6}-[a-z-]+)/.exec(table.lastTo(AUSTRIA).text);
  expect((await table.signed(ALLIES, 'status')).flat).toContain('password is wrong');
  await table.send(AUSTRIA, `password ${password}\n${FIRST_TURN}`);
  expect(table.show().resolutions).toBe(1);
});

const spoil = (games) => games.update('alpha', { state: games.find('alpha').state.replace('["', '[x') });

test.each([
  ['state', spoil],
  ['member', (games) => games.saveMember({ ...games.members('alpha')[0], details: '{' })],
])('a game with a damaged %s goes back to its backup, and waits for its moderator', async (_, damage) => {
  const table = await Table.open();
  const backup = join(table.folder, 'sound.sqlite');
  await table.home.store.backUp(backup);
  damage(table.home.store.games);
  await restoreInto(table, backup);
  expect(table.show()).toMatchObject({ status: 'paused', turn: 1002 });
  expect((await table.signed(AUSTRIA, FIRST_TURN)).subject).toContain('Refused');
});

test('a backup with a damaged game is refused by name, shows no secret, and leaves room for a sound one', async () => {
  const table = await Table.open();
  const [sound, damaged] = ['sound', 'damaged'].map((name) => join(table.folder, `${name}.sqlite`));
  const { store } = table.home;
  const { state } = store.games.find('alpha');
  await store.backUp(sound);
  spoil(store.games);
  await store.backUp(damaged);
  store.games.update('alpha', { state });
  const refusal = /^The game alpha can't be opened, since its stored data can't be read: it is not JSON$/;
  await expect(restore(table.folder, damaged, table.options)).rejects.toThrow(refusal);
  expect(table.show()).toMatchObject({ status: 'active', turn: 1 });

  await expect(reopen(table, (database) => copyFileSync(damaged, database))).rejects.toThrow(refusal);
  await restoreInto(table, sound);
  expect(table.show()).toMatchObject({ status: 'paused', turn: 1002 });
});
