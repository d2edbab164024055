import { describe, expect, test } from 'vitest';
import { loadRules } from '../../src/rule-sets/load.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const NEWCOMER = 'new@example.org';
const FALLBACK = { ...ALPHA, missed: 'fallback' };
const holderOf = (table, seat) => table.show().players.find(({ seats }) => seats.includes(seat))?.email;

async function join(table, address, seat = '') {
  await table.send(address, `join ${seat}`);
  return table.reply(address, 'confirm');
}

describe('an empty seat', () => {
  test.each(['fallback', 'bot', 'wait'])('waits for a substitute under missed: %s', async (missed) => {
    const table = await Table.open({ ...ALPHA, missed });
    await table.signed(AUSTRIA, 'resign');
    expect((await table.tick('4d')).map(({ to }) => to)).toEqual([ALLIES, GERMANY, MODERATOR]);
    expect(await table.tick('30d')).toEqual([]);
    expect((await table.reply(GERMANY, 'status')).flat).toContain('waits for a substitute');
    await join(table, NEWCOMER);
    expect(table.show()).toMatchObject({ resolutions: 0, deadline: '2027-02-10T12:00:00.000Z' });
  });

  test.each(['bot', NEWCOMER])('that goes to %s after the deadline costs the others no turn', async (successor) => {
    const [stays, leaves, ...bots] = loadRules('melchior').seats;
    const players = [stays, leaves].map((seat, index) => ({ ...ALPHA.players[index], seats: [seat] }));
    const table = await Table.open({ ...FALLBACK, rules: 'melchior', players, bots });
    await table.signed(GERMANY, 'resign');
    await table.tick('5d');
    await table.mod(`replace open ${successor} because we want to play`);
    expect(table.lastTo(AUSTRIA).flat).toContain('12 Jan 2027, 12:00');
    await table.tick('1d');
    expect(table.show().resolutions).toBe(0);
  });
});

describe('resigning and coming back', () => {
  test.each([AUSTRIA, 'austria+again@example.org'])('as %s buys no time and no allowance', async (address) => {
    const table = await Table.open({ ...FALLBACK, allowance: '1d' });
    await table.reply(AUSTRIA, 'extend 1d');
    await table.tick('3d');
    await table.signed(AUSTRIA, 'resign');
    await join(table, address);
    expect(holderOf(table, 'austria')).toBe(address);
    expect((await table.reply(address, 'extend 1d')).flat).toContain('needs the consent');
    expect(table.show().deadline).toBe('2027-01-08T12:00:00.000Z');
    expect((await table.mod('who')).flat).toMatch(/Austria-Hungary\W+3 days/);
  });

  test('after the deadline is a missed deadline', async () => {
    const table = await Table.open(FALLBACK);
    await table.signed(AUSTRIA, 'resign');
    await table.tick('4d');
    await join(table, AUSTRIA);
    await table.tick();
    expect(table.show().resolutions).toBe(1);
  });

  test('gives the whole time for a turn that was called after they left', async () => {
    const table = await Table.open(FALLBACK);
    await table.signed(ALLIES, 'resign');
    await table.tick('1h');
    await table.play(1);
    await table.tick('4d');
    await join(table, ALLIES, 'russia');
    expect(table.show().deadline).toBe('2027-01-11T13:00:00.000Z');
  });
});

describe("whoever has seen a rival's secrets", () => {
  async function deserted(file = ALPHA) {
    const table = await Table.open(file);
    await table.signed(AUSTRIA, 'resign');
    await table.signed(ALLIES, 'resign');
    return table;
  }

  test.each([AUSTRIA, 'austria+spy@example.org'])('needs the moderator to join as %s', async (address) => {
    const table = await deserted();
    expect((await join(table, address, 'russia')).flat).toContain('only the moderator can give you Russia');
    expect(holderOf(table, 'russia')).toBeUndefined();
    expect(table.lastTo(MODERATOR).flat).toContain(`mod replace russia ${address}`);
    await table.mod(`replace russia ${address} because nobody else will`);
    expect(holderOf(table, 'russia')).toBe(address);
  });

  test('gets no further as an observer, or from an earlier address', async () => {
    const table = await Table.open({ ...ALPHA, public: true });
    await table.signed(AUSTRIA, `new address ${NEWCOMER}`);
    await table.reply(NEWCOMER, 'confirm');
    await table.signed(ALLIES, 'resign');
    const asked = await table.send(AUSTRIA, 'observe');
    await table.reply(AUSTRIA, 'confirm');
    const [password] = /password \S+-\S+/.exec(asked.text);
    expect((await table.reply(AUSTRIA, `${password}\njoin russia`)).flat).toContain('only the moderator');
    expect(holderOf(table, 'russia')).toBeUndefined();
  });

  test('may take a seat of their own side, which a bare join picks', async () => {
    const table = await deserted();
    await join(table, ALLIES);
    expect(table.show().players).toContainEqual({ email: ALLIES, seats: ['russia'], bounced: null });
  });

  test('may change sides before the game starts', async () => {
    const table = await deserted({
      ...ALPHA,
      players: [ALPHA.players[0], ALPHA.players[2]],
      open: ['germany', 'ottoman'],
    });
    await join(table, AUSTRIA, 'russia');
    expect(holderOf(table, 'russia')).toBe(AUSTRIA);
  });
});

describe('a vote to end the game', () => {
  test.each(['pause', 'hold'])('is refused during a %s, and counted when that is over', async (act) => {
    const table = await Table.open();
    await table.signed(AUSTRIA, 'draw');
    await table.signed(GERMANY, 'draw');
    await table.mod(`${act} because of an inquiry`);
    for (const word of ['draw', 'concede']) expect((await table.signed(ALLIES, word)).flat).toContain('paused or held');
    await table.signed(ALLIES, 'resign');
    expect(table.show().status).not.toBe('finished');
    await table.mod(`${act === 'pause' ? 'resume' : 'release'} because it is settled`);
    expect(table.show()).toMatchObject({ status: 'finished', winners: [] });
    expect(await table.verify()).toMatchObject({ ok: true });
  });

  test.each([
    ['resigns', (table) => table.signed(AUSTRIA, 'resign')],
    ['is replaced by a bot', (table) => table.mod('replace austria bot because Austria has vanished')],
    ['is put up for substitution', (table) => table.tick('3d')],
  ])('is carried when its last holdout %s', async (_, leave) => {
    const table = await Table.open({ ...ALPHA, substituteAfter: 1 });
    await table.signed(GERMANY, 'draw');
    await table.signed(ALLIES, 'draw');
    await leave(table);
    expect(table.show()).toMatchObject({ status: 'finished', winners: [], resolutions: 0 });
    expect(await table.verify()).toMatchObject({ ok: true });
  });

  test('needs no word from a seat that is up for substitution, until its player is back', async () => {
    const drawAfter = async (orders) => {
      const table = await Table.open({ ...ALPHA, substituteAfter: 1 });
      await table.tick('3d');
      if (orders) await table.signed(AUSTRIA, orders);
      await table.signed(GERMANY, 'draw');
      await table.signed(ALLIES, 'draw');
      expect(await table.verify()).toMatchObject({ ok: true });
      return table.show().status;
    };
    expect(await drawAfter()).toBe('finished');
    expect(await drawAfter(FIRST_TURN)).toBe('active');
  });

  test('is not carried by those who have left, nor over a newcomer', async () => {
    const table = await Table.open();
    await table.signed(AUSTRIA, 'draw');
    await table.signed(GERMANY, 'draw');
    await table.mod(`replace allies ${NEWCOMER} because they have vanished`);
    await table.signed(AUSTRIA, 'resign');
    await table.signed(GERMANY, 'resign');
    await table.mod('replace allies open because so has the newcomer');
    expect(table.show().status).toBe('active');
  });
});

test('an extension is granted when its last holdout leaves', async () => {
  const table = await Table.open();
  await table.reply(AUSTRIA, 'extend 2d');
  await table.reply(GERMANY, 'extend');
  await table.signed(ALLIES, 'resign');
  expect(table.show().deadline).toBe('2027-01-09T12:00:00.000Z');
});

test('nobody is listed as late while the turn waits for a substitute', async () => {
  const table = await Table.open();
  await table.signed(AUSTRIA, 'resign');
  await table.tick('4d');
  expect((await table.mod('who')).flat).toMatch(/Austria-Hungary empty awaited/);
});
