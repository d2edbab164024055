import { describe, expect, test } from 'vitest';
import { deadlineAfter, parseSchedule } from '../../src/referee/game/schedule.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const HOUR = 3_600_000;
const FALLBACK = { ...ALPHA, missed: 'fallback' };
const recipients = (mails) => mails.map((mail) => mail.to);

describe('schedules', () => {
  test.each([
    ['Tuesday and Friday 21:00 Europe/Moscow', '2027-01-04T12:00:00Z', '2027-01-05T18:00:00.000Z'],
    ['Tuesday and Friday 21:00 Europe/Moscow', '2027-01-05T12:00:00Z', '2027-01-08T18:00:00.000Z'],
    ['Sunday 21:00 Europe/Vienna', '2027-03-20T12:00:00Z', '2027-03-21T20:00:00.000Z'],
    ['Sunday 21:00 Europe/Vienna', '2027-03-22T12:00:00Z', '2027-03-28T19:00:00.000Z'],
    ['Sunday 02:30 Europe/Vienna', '2027-03-22T12:00:00Z', '2027-03-28T01:30:00.000Z'],
    ['daily 09:00 America/New_York', '2027-11-06T14:00:00Z', '2027-11-07T14:00:00.000Z'],
    ['вторник и пятница 21:00 Europe/Moscow', '2027-01-06T12:00:00Z', '2027-01-08T18:00:00.000Z'],
    ['1d 12h', '2027-03-27T12:00:00Z', '2027-03-29T00:00:00.000Z'],
    ['none', '2027-03-27T12:00:00Z', undefined],
  ])('%s from %s', (text, from, deadline) => {
    expect(deadlineAfter(parseSchedule(text), from, 12 * HOUR)).toBe(deadline);
  });

  test.each(['3', 'soon', 'Tuesday 21:00', 'Tuesday 25:00 UTC', 'Someday 21:00 UTC'])('"%s" is no schedule', (text) => {
    expect(parseSchedule(text)).toBeUndefined();
  });

  test('each reader sees the deadline in their own zone', async () => {
    const players = ALPHA.players.map((player, index) => ({
      ...player,
      timezone: ['Europe/Vienna', 'Asia/Seoul', 'UTC'][index],
    }));
    const table = await Table.open({ ...ALPHA, players });
    expect(table.lastTo(AUSTRIA).flat).toContain('7 Jan 2027, 13:00');
    expect(table.lastTo(GERMANY).flat).toContain('7 Jan 2027, 21:00');
    expect(table.lastTo(ALLIES).flat).toContain('7 Jan 2027, 12:00');
  });
});

describe('a deadline', () => {
  test('one reminder goes a day before, only to who is late', async () => {
    const table = await Table.open();
    expect(await table.tick('47h')).toEqual([]);
    expect(recipients(await table.tick('1h'))).toEqual([AUSTRIA]);
    expect(await table.tick('1h')).toEqual([]);
    await table.reply(AUSTRIA, FIRST_TURN);
    expect(table.show().resolutions).toBe(1);
  });

  test('by default the game waits, and the moderator is told once', async () => {
    const table = await Table.open();
    expect(recipients(await table.tick('73h'))).toEqual([AUSTRIA, MODERATOR]);
    expect(await table.tick('9d')).toEqual([]);
    await table.reply(AUSTRIA, FIRST_TURN);
    expect(table.show().resolutions).toBe(1);
  });

  test('the fallback waits out the grace, and a long gap between ticks costs one turn only', async () => {
    const table = await Table.open({ ...FALLBACK, grace: '2h' });
    await table.tick('73h');
    expect(table.show().resolutions).toBe(0);
    await table.tick('30d');
    await table.tick();
    expect(table.show()).toMatchObject({ resolutions: 1, deadline: '2027-02-09T13:00:00.000Z' });
    expect(table.audit().resolutions[0].orders.austria).toMatch(/^e3b0c442/);
  });

  test('a bot can play the missed turn, and the seat stays', async () => {
    const table = await Table.open({ ...ALPHA, missed: 'bot' });
    await table.tick('72h');
    expect(table.audit().resolutions[0].rolls.length).toBeGreaterThan(0);
    expect(table.show().bots).toEqual([]);
  });

  test('"wait" holds a turn only until the deadline', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, `wait\n${FIRST_TURN}`);
    expect(await table.tick('71h')).toEqual([]);
    await table.tick('1h');
    expect(table.show().resolutions).toBe(1);
  });

  test.each([
    ['2027-01-07T11:59:00.000Z', true],
    ['2027-01-07T12:01:00.000Z', false],
  ])('mail that the server got at %s counts: %s', async (receivedAt, counts) => {
    const table = await Table.open(FALLBACK);
    table.mailbox.push({ source: table.compose(AUSTRIA, `password swordfish\n${FIRST_TURN}`), receivedAt });
    await table.tick('80h');
    expect(table.show().resolutions).toBe(1);
    expect(table.audit().resolutions[0].rolls.length > 0).toBe(counts);
  });

  test('repeated misses offer the seat to a substitute', async () => {
    const table = await Table.open({ ...FALLBACK, substituteAfter: 2 });
    for (let turn = 0; turn < 8; turn += 1) await table.tick('72h');
    expect(table.show().open).toEqual([]);
    await table.tick('72h');
    expect(table.show().open).toEqual(['austria']);
    await table.send('new@example.org', 'join');
    await table.reply('new@example.org', 'confirm');
    expect(table.show().players).toContainEqual({ email: 'new@example.org', seats: ['austria'], bounced: null });
  });
});

describe('outages', () => {
  test('no deadline fires while the mailbox is down, and the time is given back', async () => {
    const table = await Table.open(FALLBACK);
    table.isMailboxDown = true;
    await table.tick('1d');
    await table.tick('10d');
    table.isMailboxDown = false;
    expect(recipients(await table.tick('1d'))).toEqual([AUSTRIA]);
    expect(table.show()).toMatchObject({ resolutions: 0, deadline: '2027-01-18T12:00:00.000Z' });
  });

  test('nobody is late for a call that is still unsent, and their time runs from its sending', async () => {
    const table = await Table.open(FALLBACK);
    table.refuse = (mail) => (mail.to === ALLIES ? { is: 'deferred', reason: '451 later' } : undefined);
    await table.play(1);
    await table.tick('5d');
    expect(table.show().resolutions).toBe(1);
    table.refuse = undefined;
    await table.tick('1d');
    expect(table.show()).toMatchObject({ resolutions: 1, deadline: '2027-01-13T12:00:00.000Z' });
  });

  test('a sending failure is given back once', async () => {
    const table = await Table.open(FALLBACK);
    table.refuse = () => ({ is: 'unreachable', reason: 'no route' });
    await table.play(1);
    await table.tick('4d');
    table.refuse = undefined;
    await table.tick('1d');
    expect(table.show()).toMatchObject({ resolutions: 1, deadline: '2027-01-12T12:00:00.000Z' });
  });

  test('a daemon that stopped is an outage', async () => {
    const table = await Table.open(FALLBACK);
    await table.tick('1d');
    table.home.store.notes.set('heartbeat', table.now);
    await table.tick('7d');
    expect(table.show()).toMatchObject({ resolutions: 0, deadline: '2027-01-14T12:00:00.000Z' });
    await table.tick('2d');
    expect(table.show().resolutions).toBe(1);
  });
});

describe('more time', () => {
  test('an extension needs every player, and any one can decline', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, 'extend 2d');
    await table.reply(GERMANY, 'extend no');
    await table.reply(AUSTRIA, 'extend 1d');
    await table.reply(GERMANY, 'extend');
    expect(table.show().deadline).toBe('2027-01-07T12:00:00.000Z');
    await table.reply(ALLIES, 'продлить');
    expect(table.show().deadline).toBe('2027-01-08T12:00:00.000Z');
  });

  test('an allowance needs nobody, until it is spent', async () => {
    const table = await Table.open({ ...ALPHA, allowance: '3d' });
    expect((await table.reply(AUSTRIA, 'extend 2d')).flat).toContain('1 day of allowance left');
    expect((await table.reply(AUSTRIA, 'extend 2d')).flat).toContain('needs the consent');
    expect(table.show().deadline).toBe('2027-01-09T12:00:00.000Z');
  });

  test('a deadline that falls in an absence runs from the return', async () => {
    const table = await Table.open();
    expect((await table.reply(ALLIES, 'away 05/01/2027')).flat).toContain('year-month-day');
    expect((await table.reply(ALLIES, 'away until 2027-06-01')).flat).toContain('30 days at most');
    await table.reply(ALLIES, 'away 2027-01-06 to 2027-01-12');
    expect(table.show().deadline).toBe('2027-01-07T12:00:00.000Z');
    await table.play(1);
    expect(table.show().deadline).toBe('2027-01-16T00:00:00.000Z');
  });

  test('a pause stops the clock and the turn, and keeps the time that was left', async () => {
    const table = await Table.open(FALLBACK);
    await table.tick('1d');
    await table.mod('pause because of the holidays');
    expect(await table.tick('20d')).toEqual([]);
    await table.mod('resume because they are over');
    expect(table.show().deadline).toBe('2027-01-27T12:00:00.000Z');
    await table.mod('pause because again');
    await table.reply(AUSTRIA, FIRST_TURN);
    expect(table.show()).toMatchObject({ status: 'paused', resolutions: 0 });
    await table.mod('resume because enough');
    expect(table.show().resolutions).toBe(1);
  });
});
