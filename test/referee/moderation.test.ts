import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { adjudicate } from '../../src/harness/cases.ts';
import { loadRules, readCases } from '../../src/rule-sets/load.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

describe('acts', () => {
  test('each needs a reason, is announced, and is listed in the audit', async () => {
    const table = await Table.open();
    expect((await table.mod('extend 2d')).flat).toContain('needs a reason');
    await table.mod('extend to 2027-02-01 21:00 because Austria is ill');
    expect(table.show().deadline).toBe('2027-02-01T21:00:00.000Z');
    expect(table.lastTo(ALLIES).flat).toContain('Austria is ill');
    expect(table.audit().ledger.at(-1).fields).toMatchObject({ act: 'extend', reason: 'Austria is ill' });
  });

  test('who shows who has submitted, and not what', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, `wait\n${FIRST_TURN}`);
    const { flat } = await table.mod('who');
    expect(flat).toContain('in, with "wait"');
    expect(flat).not.toContain('Budapest');
  });

  test('the moderator orders for a seat, holds a turn and forces one', async () => {
    const table = await Table.open();
    await table.mod('hold because of a dispute');
    expect((await table.mod('order austria because she phoned\nbuy 99 inf\nend')).flat).toContain('"buy 99 inf"');
    await table.mod(`order austria because she phoned\n${FIRST_TURN}\nend`);
    expect(table.lastTo(AUSTRIA).flat).toContain('Buy 6 infantry');
    await table.tick('9d');
    expect(table.show().resolutions).toBe(0);
    await table.mod('release because it is settled');
    await table.mod('force because Russia is silent');
    expect(table.show()).toMatchObject({ resolutions: 2, due: ['germany'] });
    expect(await table.verify()).toMatchObject({ ok: true });
  });

  test("a setting can be changed, but not the game's promises", async () => {
    const table = await Table.open({ ...ALPHA, providence: true });
    await table.play(1);
    await table.mod('set missed bot because we agreed');
    expect(table.look((game) => game.settings.missed)).toBe('bot');
    expect((await table.mod('set deadline soon because x')).flat).toContain('give a length of time');
    expect((await table.mod('set providence off because x')).flat).toContain('The settings are');
    expect((await table.mod('rollback because x')).flat).toContain('results stand');
    expect((await table.mod('edit treasury.russia = 1 because x')).flat).toContain('results stand');
  });

  test('a handover retires the old moderator', async () => {
    const table = await Table.open();
    await table.mod('handover next@example.org because I am moving');
    expect((await table.mod('who')).flat).toContain('no longer have a part');
    const [, password] = /password ([a-z]{6}-[a-z-]+)/.exec(table.lastTo('next@example.org').text);
    expect((await table.send('next@example.org', `password ${password}\nmod who`)).flat).toContain('awaited');
  });
});

describe('edits', () => {
  test('an edit is previewed, validated by the rules, and shown to all', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, `wait\nlose art, inf\n${FIRST_TURN}`);
    expect((await table.mod('edit spaces.vienna.owner = atlantis because x')).flat).toContain('spaces.vienna.owner');
    const edit = 'edit treasury.austria += 4; spaces.vienna.units.austria.infantry = 3 because of a slip';
    const preview = await table.mod(`${edit}\ncheck`);
    expect(preview.flat).toContain('treasury.austria: 26 → 30');
    expect(table.show().position.treasury.austria).toBe(26);

    await table.send(MODERATOR, 'password gm-secret\nconfirm', { replyTo: preview });
    expect(table.show()).toMatchObject({
      submitted: [],
      position: { treasury: { austria: 30 }, standing: { austria: ['lose art, inf'] } },
    });
    expect(table.lastTo(GERMANY).flat).toMatch(/infantry: 12 → 3.*of a slip/);
    await table.play(2);
    expect(await table.verify()).toMatchObject({ ok: true, checked: { replayed: 3 } });
  });

  test('a game can start from a position', async () => {
    const position = {
      base: 'opening',
      round: 3,
      turn: 'germany',
      treasury: { germany: 50 },
      standing: { france: ['lose art, inf'] },
    };
    const table = await Table.open({ ...ALPHA, position });
    expect(table.show()).toMatchObject({ due: ['germany'], position: { round: 3 } });
    await table.play(2);
    await table.mod('rollback to 0 because we start again');
    expect(table.show().position.treasury.germany).toBe(50);
    await table.play(1);
    expect(await table.verify()).toMatchObject({ ok: true });
  });
});

describe('rollback', () => {
  test('voided turns stay on record, and the replay has a new number and secret', async () => {
    const table = await Table.open();
    await table.play(1);
    const afterFirst = table.show().position;
    const { head } = table.show();
    await table.play(2);
    const voidedReport = table.lastTo(ALLIES);
    await table.mod('rollback to 1 because the map was wrong');

    expect(table.show()).toMatchObject({ resolutions: 1, turn: 5, due: ['russia'] });
    expect(table.show().position.spaces).toEqual(afterFirst.spaces);
    expect(table.lastTo(AUSTRIA).flat).toMatch(/voids turns 2, 3.*the map was wrong/);
    expect((await table.send(ALLIES, 'pass', { replyTo: voidedReport })).flat).toContain('refused');
    await table.play(1);
    const { resolutions } = table.audit();
    expect(resolutions.map((each) => [each.n, each.void])).toEqual([
      [1, undefined],
      [2, true],
      [3, true],
      [5, undefined],
    ]);
    expect(new Set(resolutions.map((each) => each.secret)).size).toBe(4);
    expect(await table.verify({ head })).toMatchObject({ ok: true });
  });

  test('a game that had ended goes on under a new game secret', async () => {
    const table = await Table.open();
    await table.play(2);
    await table.mod('end Allies because of a mistake');
    const revealed = table.look((game) => game.gameSecret);
    await table.mod('rollback because it was one');
    expect(table.show()).toMatchObject({ status: 'active', winners: null, resolutions: 1 });
    expect(table.look((game) => game.gameSecret)).not.toBe(revealed);
    await table.play(1);
    expect(await table.verify()).toMatchObject({ ok: true });
    await table.mod('end because now it is over');
    expect(await table.verify()).toMatchObject({ ok: true });
  });
});

describe('review', () => {
  test('reports wait for the moderator, who adds to them', async () => {
    const table = await Table.open({ ...ALPHA, review: true, missed: 'fallback' });
    await table.play(1);
    expect(table.mailTo(ALLIES)).toHaveLength(1);
    expect(table.lastTo(MODERATOR).flat).toContain('held for your review');
    for (const line of ['pass', 'status', 'audit', 'report 1']) {
      expect((await table.signed(ALLIES, line)).flat).toContain('with the moderator');
    }
    await table.tick('9d');
    await table.mod(
      'event\nA comet\nIt bodes ill. [No effect]\nend\nmod chronicle The Tsar sulks.\nend\nmod release because it reads well',
    );
    expect(table.lastTo(ALLIES).flat).toMatch(/A comet.*The Tsar sulks/);
    expect(table.show()).toMatchObject({ resolutions: 1, deadline: '2027-01-16T12:00:00.000Z' });
  });
});

describe('disputes', () => {
  test('the moderator gets the orders, dice, rules and a case that replays the turn; the ruling goes to all', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, FIRST_TURN);
    expect((await table.reply(ALLIES, 'dispute turn 7: unfair')).flat).toContain('No turn 7');
    await table.reply(ALLIES, 'dispute turn 1 Serbia: the guns\nfired twice\nend');
    const dossier = table.lastTo(MODERATOR);
    expect(dossier.flat).toMatch(
      /the guns fired twice.*move 12 inf, 2 art from Budapest to Serbia.*rules involved: .*L2/,
    );

    const file = join(table.folder, 'case.yaml');
    writeFileSync(file, dossier.attachments[0].content);
    const [{ rules, trial }] = readCases(file);
    expect(adjudicate(rules, trial).position).toEqual(table.show().position);

    await table.mod('rule 1: They fired once, because L1 says so.\nend');
    expect(table.lastTo(GERMANY).flat).toContain('They fired once, because L1 says so.');
    expect(JSON.stringify(table.audit())).toContain('They fired once');
    expect((await table.mod('rule 1: again\nend')).flat).toContain('None is open');
  });
});

describe('a moderator who plays', () => {
  const secretGame = (seats) => ({
    id: 'alpha',
    rules: 'melchior',
    moderator: { email: MODERATOR, password: 'gm-secret' },
    players: [
      { email: MODERATOR, seats: [seats[0]] },
      { email: AUSTRIA, seats: [seats[1]], password: 'swordfish' },
    ],
    bots: seats.slice(2),
    beacon: false,
  });

  test('is marked, gets one mail, and is refused whatever could show a secret', async () => {
    const { seats } = loadRules('melchior');
    const table = await Table.open(secretGame(seats));
    expect(table.mailTo(MODERATOR)).toHaveLength(1);
    expect(table.lastTo(AUSTRIA).flat).toContain('The moderator also plays');
    expect(table.audit().ledger.find((entry) => entry.type === 'seating').fields.moderator).toBe(true);
    for (const command of [
      `order ${seats[1]} because x\npass\nend`,
      'edit turn = 2 because x',
      `replace ${seats[1]} ${MODERATOR} because x`,
    ]) {
      expect((await table.mod(command)).flat).toContain("could show you a rival's");
    }
    await table.mod('force because it is late');
    await table.reply(AUSTRIA, 'dispute 1: why');
    expect(table.lastTo(MODERATOR).attachments).toEqual([]);
  });

  test("isn't shown standing orders in an open game", async () => {
    const table = await Table.open({ ...ALPHA, beacon: false, moderator: { email: AUSTRIA, password: 'gm-secret' } });
    await table.signed(ALLIES, 'seat italy\nlose tank, art in Venice');
    expect((await table.send(AUSTRIA, 'password swordfish\nmod who')).flat).toContain("moderator's password");
    await table.reply(AUSTRIA, FIRST_TURN);
    await table.reply(ALLIES, 'dispute 1: why');
    await table.mod('show');
    expect(
      JSON.stringify(
        table.mailTo(AUSTRIA).map(({ text, attachments }) => [text, attachments.map((file) => `${file.content}`)]),
      ),
    ).not.toContain('lose tank');
  });
});

test("a bad edit is refused in the moderator's language", async () => {
  const table = await Table.open({ ...ALPHA, language: 'ru' });
  expect((await table.mod('edit treasury.austria = plenty because x')).flat).toMatch(/treasury.austria: [А-я]/);
});
