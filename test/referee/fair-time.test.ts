import { describe, expect, test } from 'vitest';
import { moderateDirectly } from '../../src/referee/commands/moderator/acts.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const FALLBACK = { ...ALPHA, missed: 'fallback' };
const WEEKLY = { ...FALLBACK, deadline: 'Tuesday and Friday 18:00 UTC' };

describe('a deadline that was announced', () => {
  test.each(['replace austria new@example.org', 'edit treasury.france += 1', 'replace austria open'])(
    'outlasts mod %s',
    async (act) => {
      const table = await Table.open(FALLBACK);
      await table.mod('extend 10d because of the holidays');
      await table.mod(`${act} because I must`);
      expect(table.show().deadline).toBe('2027-01-17T12:00:00.000Z');
    },
  );

  test('outlasts a rollback, with the time of a pause, and ends with its turn', async () => {
    const table = await Table.open(FALLBACK);
    await table.play(1);
    await table.mod('extend 10d because of the holidays');
    await table.mod('pause because of an inquiry');
    await table.tick('2d');
    await table.mod('rollback because of a slip');
    await table.tick('1d');
    await table.mod('resume because it is settled');
    expect(table.show().deadline).toBe('2027-01-20T12:00:00.000Z');
    await table.play(1);
    expect(table.show().deadline).toBe('2027-01-10T12:00:00.000Z');
  });

  test('comes sooner only where the moderator names the time, and everyone is told so', async () => {
    const table = await Table.open();
    await table.mod('extend to 2027-01-06 09:00 because we are keen');
    for (const player of [AUSTRIA, GERMANY, ALLIES])
      expect(table.lastTo(player).flat).toContain('brought the deadline forward');
  });
});

describe('a very long extension', () => {
  test.each(['520w', 'to 2037-01-07 12:00'])('%s is asked about by mail', async (span) => {
    const table = await Table.open();
    const question = await table.mod(`extend ${span} because of the holidays`);
    expect(question.flat).toMatch(/puts the deadline off by 36\d\d days/);
    expect(table.show().deadline).toBe('2027-01-07T12:00:00.000Z');
    expect(table.mailTo(AUSTRIA)).toHaveLength(1);
    await table.send(MODERATOR, 'password gm-secret\nconfirm', { replyTo: question });
    expect(table.show().deadline > '2036').toBe(true);
  });

  test('is asked about at the command line', async () => {
    const table = await Table.open();
    const request = { verb: 'extend', argument: '520w', text: [], reason: 'so', isTrial: false, language: 'en' };
    expect(() => moderateDirectly(table.home, 'alpha', request)).toThrow('long-extension');
    expect(table.show().deadline).toBe('2027-01-07T12:00:00.000Z');
    moderateDirectly(table.home, 'alpha', { ...request, isSure: true });
    expect(table.show().deadline).toBe('2036-12-25T12:00:00.000Z');
  });
});

describe('a game on a schedule', () => {
  test('keeps to it after a pause', async () => {
    const table = await Table.open(WEEKLY);
    await table.mod('pause because of an inquiry');
    await table.tick('1d 10h 9m');
    await table.mod('resume because it is settled');
    expect(table.show().deadline).toBe('2027-01-08T18:00:00.000Z');
  });

  test('keeps its hour after an outage', async () => {
    const table = await Table.open(WEEKLY);
    table.isMailboxDown = true;
    await table.tick('1h');
    table.isMailboxDown = false;
    await table.tick('10h 9m');
    expect(table.show().deadline).toBe('2027-01-06T18:00:00.000Z');
  });
});

describe('absences count as one', () => {
  test.each([
    ['the second is sent during the first', '20d', 'away until 2027-02-20'],
    ['the first is called off for a moment', '20d', 'away off\naway until 2027-02-20'],
    ['the second begins a little after the first', '20d', 'away 2027-02-04 to 2027-03-01'],
    ['the second is sent after the return', '31d', 'away until 2027-03-01'],
  ])('where %s', async (_, wait, text) => {
    const table = await Table.open(FALLBACK);
    await table.reply(AUSTRIA, 'away until 2027-02-01');
    await table.tick(wait);
    expect((await table.reply(AUSTRIA, text)).flat).toContain('counts together with your last');
    expect(table.show().deadline).toBe('2027-02-05T00:00:00.000Z');
  });

  test('where each is one day long, and falls on the deadline', async () => {
    const table = await Table.open(FALLBACK);
    for (let times = 0; times < 15; times += 1)
      await table.reply(AUSTRIA, `away ${table.show().deadline.slice(0, 10)} to ${table.show().deadline.slice(0, 10)}`);
    expect(table.show().deadline).toBe('2027-02-08T00:00:00.000Z');
  });

  test('but not where the player has been back and has moved', async () => {
    const table = await Table.open(FALLBACK);
    await table.reply(AUSTRIA, 'away until 2027-02-01');
    await table.tick('30d');
    await table.reply(AUSTRIA, FIRST_TURN);
    expect((await table.reply(AUSTRIA, 'away until 2027-03-01')).subject).toContain('Done');
  });
});

describe('time on the move', () => {
  const timesIn = ({ text }) => /Time on the move\n(.+?)\n\n/s.exec(text)[1].match(/\d.*/g);

  test('runs while the game waits for a player, and not in a pause, a review or an outage', async () => {
    const table = await Table.open({ ...ALPHA, review: true });
    await table.tick('2h');
    await table.mod('pause because of an inquiry');
    await table.tick('5d');
    await table.mod('resume because it is settled');
    await table.reply(AUSTRIA, `wait\n${FIRST_TURN}`);
    await table.tick('1d 5m');
    await table.reply(AUSTRIA, 'ready');
    await table.tick('2d');
    await table.mod('release because it is read');
    table.isMailboxDown = true;
    await table.tick('3h');
    table.isMailboxDown = false;
    await table.tick('9h');
    const times = ['1 day 2 hours 5 minutes', '3 hours', '0 minutes'];
    expect(timesIn(await table.mod('who'))).toEqual(times);
    expect(timesIn(await table.reply(GERMANY, 'status'))).toEqual(times);
    await table.mod('end because it is late');
    expect(timesIn(table.lastTo(ALLIES))).toEqual(times);
  });

  test('stops when the orders reach the mailbox', async () => {
    const table = await Table.open();
    const source = table.compose(AUSTRIA, `password swordfish\n${FIRST_TURN}`);
    table.mailbox.push({ source, receivedAt: '2027-01-04T13:00:00.000Z' });
    await table.tick('6h');
    expect(timesIn(await table.mod('who'))[0]).toBe('1 hour');
  });
});

test("an extended deadline outlasts the replay of a bot's turn, and no more", async () => {
  const players = [ALPHA.players[0], { ...ALPHA.players[2], seats: ['germany', 'france', 'britain', 'italy', 'usa'] }];
  const table = await Table.open({ ...ALPHA, players, bots: ['russia', 'ottoman'] });
  await table.play(2);
  await table.mod('extend 20d because of the holidays');
  const { deadline } = table.show();
  await table.mod('rollback because the bot erred');
  expect(table.show()).toMatchObject({ due: ['germany'], resolutions: 2, deadline });
  await table.play(1);
  expect(table.show().deadline).toBe('2027-01-07T12:00:00.000Z');
});
