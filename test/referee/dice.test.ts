import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commitmentTo, resolutionSecret } from '../../src/dice/protocol.ts';
import { later } from '../../src/files/durations.ts';
import { roundTime } from '../../src/ledger/beacon.ts';
import { openHome } from '../../src/referee/game/home.ts';
import { drand, startRelay } from '../support/drand.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

/** The same game, secret and all, in a home of its own. */
async function twinOf(table) {
  const twin = Object.assign(new Table(), { file: table.file, now: table.now, written: 1000 });
  twin.folder = mkdtempSync(join(tmpdir(), 'referee-'));
  cpSync(table.folder, twin.folder, { recursive: true });
  twin.home = await openHome(twin.folder, twin.options);
  onTestFinished(() => twin.close());
  return twin;
}

describe('one throw, and no hint of it', () => {
  test('checks and refusals read the same under any secret, and leave the dice alone', async () => {
    const [table, other] = [await Table.open(), await Table.open(ALPHA, {}, { seed: 'another' })];
    expect(other.look((game) => game.gameSecret)).not.toBe(table.look((game) => game.gameSecret));
    const twin = await twinOf(table);
    for (const text of [
      `check\n${FIRST_TURN}`,
      `${FIRST_TURN}\nbuy 99 inf`,
      'check\nroll 3d6 for luck',
      'roll 3d6 for luck\nbuy 99 inf',
    ]) {
      expect((await table.signed(AUSTRIA, text)).text).toBe((await other.signed(AUSTRIA, text)).text);
    }
    await table.signed(AUSTRIA, FIRST_TURN);
    await twin.signed(AUSTRIA, FIRST_TURN);
    expect(table.audit().resolutions).toEqual(twin.audit().resolutions);
  });

  test('a crash at the last write of a resolution sends nothing, and the same dice fall afterwards', async () => {
    const table = await Table.open();
    const twin = await twinOf(table);
    const { inbox } = table.home.store;
    inbox.settle = () => {
      throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
    };
    await expect(table.signed(AUSTRIA, FIRST_TURN)).rejects.toThrow('disk is full');
    expect(table.home.store.outbox.unsent()).toEqual([]);
    expect(table.show().resolutions).toBe(0);

    delete inbox.settle;
    await table.tick();
    await twin.signed(AUSTRIA, FIRST_TURN);
    expect(table.audit().resolutions).toEqual(twin.audit().resolutions);
  });

  test('a resent mail or report throws nothing again', async () => {
    const table = await Table.open();
    await table.signed(AUSTRIA, FIRST_TURN);
    const { resolutions, head } = table.audit();
    await table.send(AUSTRIA, `password swordfish\n${FIRST_TURN}`);
    expect((await table.signed(AUSTRIA, 'report')).text).toContain(resolutions[0].seed);
    expect(table.audit()).toMatchObject({ resolutions, head });
  });
});

describe('the audit by mail', () => {
  test('holds nothing unrevealed, until the game ends', async () => {
    const table = await Table.open();
    await table.signed(ALLIES, 'seat italy\nlose tank, art in Venice');
    await table.signed(AUSTRIA, `wait\n${FIRST_TURN}`);
    const gameSecret = table.look((game) => game.gameSecret);
    const files = async () =>
      (await table.signed(GERMANY, 'audit json csv html')).attachments.map((file) => `${file.content}`).join('');
    const during = await files();
    for (const secret of [
      gameSecret,
      resolutionSecret(gameSecret, 1),
      'lose tank',
      'buy 6 inf',
      '41571c1b',
      '@example.org',
    ]) {
      expect(during).not.toContain(secret);
    }
    await table.mod('end because we stop');
    const after = await files();
    for (const opened of [gameSecret, 'lose tank', 'buy 6 inf']) expect(after).toContain(opened);
    expect(after).not.toContain('@example.org');
  });

  test('opens a standing order when a resolution uses it, and no other', async () => {
    const table = await Table.open();
    await table.signed(ALLIES, 'seat italy\nlose art, inf in Venice\nlose tank, art in Rome');
    await table.mod(
      'edit spaces.tyrolia.units.austria.artillery = 4; spaces.venice.units.italy.infantry = 60 because of a test',
    );
    await table.signed(
      AUSTRIA,
      'move 1 inf from Budapest to Serbia\nmove all from Tyrolia to Venice\nmove all from Trieste to Venice',
    );
    const { resolutions } = table.audit();
    const wasHit = resolutions[0].rolls.some(
      ({ place, by, faces, target }) =>
        place === 'venice' && by === 'austria' && faces.some((face) => face <= target.atMost),
    );
    expect(JSON.stringify(table.audit()).includes('lose art, inf in Venice')).toBe(wasHit);
    expect(JSON.stringify(table.audit())).not.toContain('in Rome');
    expect(await table.verify()).toMatchObject({ ok: true, checked: { replayed: 2 } });
  });

  test('takes filters', async () => {
    const table = await Table.open();
    await table.play(2);
    const [csv] = (await table.signed(GERMANY, 'audit csv turn 1 nation Austria kind land')).attachments;
    const rows = `${csv.content}`.trim().split('\n').slice(1);
    expect(rows.length).toBeGreaterThan(0);
    expect(rows.filter((row) => !/^1,.*austria/.test(row))).toEqual([]);
  });
});

describe('free rolls', () => {
  test('are committed to beforehand, mailed to all, and say nothing of the turn', async () => {
    const table = await Table.open();
    const twin = await twinOf(table);
    const welcome = table.lastTo(ALLIES);
    expect((await table.reply(GERMANY, 'roll 3d6')).flat).toContain('label is needed');
    await table.reply(GERMANY, `roll 3d6+1 for "the ambassador's fate"`);
    await table.signed(MODERATOR, 'бросок к100-5 за погоду');

    const [first, second] = table
      .audit()
      .ledger.filter((entry) => entry.type === 'roll')
      .map((entry) => entry.fields);
    expect(welcome.text).toContain(commitmentTo(first.secret));
    expect(first.total).toBe(first.roll.faces.reduce((sum, face) => sum + face, 1));
    expect(second).toMatchObject({ label: 'погоду', modifier: -5, roll: { sides: 100 } });
    expect(table.mailTo(ALLIES)[1].flat).toContain(`"the ambassador's fate": ${first.roll.faces.join(', ')}`);

    await table.signed(AUSTRIA, FIRST_TURN);
    await twin.signed(AUSTRIA, FIRST_TURN);
    expect(table.audit().resolutions).toEqual(twin.audit().resolutions);
    expect(await table.verify()).toMatchObject({ ok: true, checked: { freeRolls: 2 } });
  });
});

describe('the beacon', () => {
  test('orders are locked, the turn waits for its round through a restart, and never falls back', async () => {
    const [beacon] = drand.beacons;
    let isUp = false;
    const relay = await startRelay((found) => (isUp ? found : undefined));
    onTestFinished(relay.close);
    const config = { beacon: { urls: [relay.url], lead: '3m' } };
    const table = await Table.open({ ...ALPHA, beacon: true, missed: 'fallback' }, config, {
      now: later(roundTime(beacon.round), -180_000),
    });

    await table.reply(AUSTRIA, FIRST_TURN);
    const lockMail = table.lastTo(ALLIES).text;
    for (const part of [`round ${beacon.round}`, '41571c1b', table.show().head])
      expect(lockMail.replace(/\s+/g, ' ')).toContain(part);
    expect((await table.signed(AUSTRIA, 'cancel')).flat).toContain('are locked');
    expect((await table.signed(ALLIES, 'seat russia\nlose art, inf')).flat).toContain('are locked');
    for (const act of ['edit treasury.russia = 1', 'force', 'hold', 'end', 'order austria']) {
      expect((await table.mod(`${act} because x`)).flat).toContain('are locked');
    }

    expect(await table.tick('2m')).toEqual([]);
    expect((await table.tick('1m')).map((mail) => mail.to)).toEqual([MODERATOR]);
    expect(await table.tick('9d')).toEqual([]);
    table.home.store.close();
    table.home = await openHome(table.folder, table.options);
    isUp = true;
    await table.tick('1m');

    expect(table.audit().resolutions).toMatchObject([{ n: 1, beacon: beacon.randomness }]);
    expect(await table.verify()).toMatchObject({ ok: true, checked: { beacons: 1 } });
  });
});
