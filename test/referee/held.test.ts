/** A mail in doubt: its sure orders are held until `confirm`, the deadline or `mod force`. */

import { describe, expect, test } from 'vitest';
import { digestOf } from '../../src/dice/protocol.ts';
import { deskEntryOf } from '../../src/referee/commands/moderator/overview.ts';
import { changeGame } from '../../src/referee/play/upkeep/change-game.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const DOUBT = 'the fleet should stay near Trieste';
const IN_DOUBT = `${FIRST_TURN}\n${DOUBT}`;
const DIGEST = digestOf(FIRST_TURN.split('\n'));
const SMALL_TURN = 'move 1 inf from Budapest to Serbia';

async function holding(settings = {}, text = IN_DOUBT) {
  const table = await Table.open({ ...ALPHA, ...settings });
  return { table, receipt: await table.reply(AUSTRIA, text) };
}

const played = (table) => table.audit().resolutions.at(-1)?.orders.austria;
const misses = (table) => table.look(({ state }) => state.misses);

describe('held orders', () => {
  test('are shown as held, to others without their text, and confirm sends them in', async () => {
    const { table, receipt } = await holding();
    expect(receipt.flat).toMatch(new RegExp(`^.{0,130} 3 ${DOUBT} .*one word "confirm".*Buy 6 infantry`));
    expect((await table.reply(AUSTRIA, 'status')).flat).toMatch(/orders that are held.*buy 6 inf, 2 art/);
    expect((await table.reply(GERMANY, 'status')).flat).toContain('A mail from Austria-Hungary is held');
    expect((await table.mod('who')).flat).toContain('held, awaiting');
    expect(table.look(deskEntryOf).heldSeats).toEqual(['austria']);
    const [reminder] = await table.tick('49h');
    expect(reminder.flat).toMatch(/is still held.*buy 6 inf, 2 art/);
    const others = table.sent.filter(({ to }) => to !== AUSTRIA).map(({ flat }) => flat);
    expect(others.join() + JSON.stringify(table.audit())).not.toContain('12 inf, 2 art from Budapest');

    await table.reply(AUSTRIA, 'timezone Europe/Vienna');
    expect((await table.reply(AUSTRIA, 'Yes, confirm. Thanks!\n\nFranz')).subject).toContain('accepted');
    expect(played(table)).toBe(DIGEST);
  });

  test.each(['fallback', 'bot'])('are played at the deadline in place of the %s, and are no miss', async (missed) => {
    const { table, receipt } = await holding({ missed }, `lose art, inf\nsalt of the earth\n${IN_DOUBT}`);
    expect(receipt.flat).toContain('If the deadline comes first');
    const mails = await table.tick('4d');
    expect(played(table)).toBe(digestOf(['salt of the earth', ...FIRST_TURN.split('\n')]));
    expect(table.look((game) => game.rules.standingOrders(game.position, 'austria'))).toEqual(['lose art, inf']);
    expect(misses(table)).toEqual({});
    expect(mails[0].flat).toContain('held orders for Austria-Hungary are played');
    expect(await table.verify()).toMatchObject({ ok: true });
    expect((await table.reply(AUSTRIA, 'confirm', { replyTo: receipt })).flat).toContain('no longer held');
  });

  test('outlast the deadline of a game that waits, and "mod force" plays them', async () => {
    const { table } = await holding({}, `draft only\n${FIRST_TURN}`);
    const mails = await table.tick('4d');
    expect(mails.map(({ to }) => to)).toEqual([AUSTRIA, MODERATOR]);
    expect(mails[1].flat).not.toContain('buy 6');
    expect([table.show().resolutions, misses(table)]).toEqual([0, {}]);
    expect((await table.mod('force because it is time')).flat).not.toMatch(/no orders from|buy 6/);
    expect(played(table)).toBe(DIGEST);
  });

  test.each([
    ['cancel', (table) => table.reply(AUSTRIA, 'cancel')],
    ['an edit', (table) => table.mod('edit treasury.austria += 1 because of a slip')],
    ['a new player', (table) => table.mod('replace austria new@example.org because of silence')],
    ['a resignation', (table) => table.signed(AUSTRIA, 'resign')],
  ])('lapse with %s', async (_, act) => {
    const { table, receipt } = await holding();
    await act(table);
    await table.send(AUSTRIA, 'confirm', { replyTo: receipt });
    expect(table.look(({ state }) => [state.n, state.turn.heldOrders, state.turn.submissions])).toEqual([1, {}, {}]);
  });

  test('give way to newer held orders, but not to a check or a delayed mail', async () => {
    const { table, receipt } = await holding({}, `${SMALL_TURN}\n${DOUBT}`);
    await table.reply(AUSTRIA, IN_DOUBT);
    expect((await table.send(AUSTRIA, 'confirm', { replyTo: receipt })).flat).toContain('no longer held');
    await table.reply(AUSTRIA, `check\n${SMALL_TURN}\n${DOUBT}`);
    const delayed = await table.reply(AUSTRIA, SMALL_TURN, { date: '2027-01-04T11:00:00Z' });
    expect(delayed.flat).toContain('may have been delayed');
    expect((await table.signed(AUSTRIA, 'confirm')).flat).toContain('in reply to the receipt');
    await table.mod('force because it is time');
    expect(played(table)).toBe(DIGEST);
  });

  test('never undo a standing order that was given later', async () => {
    const { table } = await holding({}, `lose art, inf\n${IN_DOUBT}`);
    await table.reply(AUSTRIA, 'lose inf, art');
    await table.reply(AUSTRIA, 'confirm');
    expect(played(table)).toBe(DIGEST);
    expect(table.look((game) => game.rules.standingOrders(game.position, 'austria'))).toEqual(['lose inf, art']);
  });

  test("keep their mail's press and wait until confirm", async () => {
    const { table } = await holding({}, `press Germany\nPeace!\nend\nwait\n${IN_DOUBT}`);
    expect(table.mailTo(GERMANY)).toHaveLength(1);
    await table.reply(AUSTRIA, 'and the rest stay in Vienna');
    await table.reply(AUSTRIA, 'confirmed');
    expect(table.lastTo(GERMANY).flat).toContain('Peace!');
    expect(table.show()).toMatchObject({ resolutions: 0, submitted: ['austria'] });
  });

  test('are not confirmed past a new doubt, but are past a signature that was shown', async () => {
    const signature = `Audit Scotland\n--\n${DOUBT}`;
    const { table } = await holding({}, `${FIRST_TURN}\n${signature}`);
    expect((await table.reply(AUSTRIA, 'confirm\nand tanks to Rome')).flat).toContain('Nothing is confirmed yet');
    await table.reply(AUSTRIA, `confirm\n\n${signature}`);
    expect(played(table)).toBe(DIGEST);
  });

  test('that have become unlawful are not played', async () => {
    const { table } = await holding({ missed: 'fallback' });
    changeGame(table.home, 'alpha', ({ state }) => {
      state.turn.heldOrders.austria.lines[0].text = 'buy 60 inf';
    });
    expect((await table.tick('4d'))[0].flat).toMatch(/no longer lawful.*buy 60 inf/);
    expect(played(table)).toBe(digestOf([]));
  });
});

describe('with orders in', () => {
  const { seats } = loadRules('melchior');
  const players = [
    { email: AUSTRIA, seats: [seats[0]], password: 'swordfish' },
    { email: ALLIES, seats: [seats[1]], password: 'entente' },
  ];

  test.each([
    ['confirm', (table) => table.reply(AUSTRIA, 'Подтверждаю, спасибо')],
    ['the deadline', (table) => table.tick('4d')],
  ])("a doubt keeps the others' mails from resolving the turn until %s", async (_, act) => {
    const table = await Table.open({ ...ALPHA, rules: 'melchior', players, bots: seats.slice(2) });
    await table.reply(AUSTRIA, 'pass');
    expect((await table.reply(AUSTRIA, 'Привет!\n--\npass')).flat).toContain('The turn waits');
    expect((await table.reply(ALLIES, 'pass')).flat).toContain('waits for its "confirm"');
    expect(table.show().resolutions).toBe(0);
    await act(table);
    expect(table.show().resolutions).toBe(1);
  });

  test('the accepted orders stand at the deadline', async () => {
    const { table } = await holding({ missed: 'fallback' }, `wait\n${FIRST_TURN}`);
    await table.reply(AUSTRIA, `${SMALL_TURN}\n${DOUBT}`);
    await table.reply(AUSTRIA, 'ready');
    expect(table.show().resolutions).toBe(0);
    expect((await table.tick('4d'))[0].flat).toContain('your held orders lapse');
    expect(played(table)).toBe(DIGEST);
  });
});

test('a doubt with no sure order holds nothing, and delays no request for time', async () => {
  const { table, receipt } = await holding({}, DOUBT);
  expect(receipt.flat).toContain('nothing from it is held');
  expect((await table.reply(AUSTRIA, 'confirm')).flat).toContain('No check is waiting');
  expect((await table.reply(AUSTRIA, `extend 2d\n${DOUBT}`)).flat).toContain('rest of your mail is carried out');
  expect(table.lastTo(GERMANY).subject).toContain('extension');
});

test('orders that are unlawful without the doubtful line are refused, with both shown', async () => {
  const { table, receipt } = await holding({}, `buy 6 inf\n${DOUBT}`);
  expect(receipt.flat).toMatch(new RegExp(`refused.*must attack Serbia.*judged without.*${DOUBT}.*1 buy 6 inf`));
  expect(table.look(({ state }) => state.turn.heldOrders)).toEqual({});
});

describe('every line is accounted for', () => {
  const talk = Array.from({ length: 20 }, (_, index) => `Greetings to guest number ${index + 1001}`);
  const both = 'buy 6 inf, 2 art; move 12 inf, 2 art from Budapest to Serbia';

  test('in the receipt, and each order of a line gets its own fate', async () => {
    const lines = ['turn 1', both, ...talk, 'end', 'Kind regards', '--', 'Franz'];
    const { table, receipt } = await holding({}, ['password swordfish', ...lines].join('\n'));
    for (const line of lines) expect(receipt.flat).toContain(` ${line} `);
    expect(receipt.flat).toContain(`${both} → Buy 6 infantry, 2 artillery → Move 12 infantry`);
    const kept = table.audit().ledger.find(({ type }) => type === 'submission').parts.lines.value;
    expect(receipt.flat).toMatch(new RegExp(`of these lines:\\W+${kept.join('\\W+')}`));
    expect(receipt.text).not.toContain('swordfish');
    expect(table.lastTo(AUSTRIA).flat).toMatch(/3 buy 6 [^→]*(→[^→]*)? 4 move 12 /);
  });

  test('in the answer to "mod order", which takes no line in doubt', async () => {
    const table = await Table.open();
    expect((await table.mod(`order austria because asked\n${IN_DOUBT}\nend`)).flat).toMatch(/refused.*the fleet/);
    await table.mod(`order austria because asked\n${FIRST_TURN}\n--\nbuy 1 sub`);
    expect(table.show().resolutions).toBe(0);
    const answer = await table.mod(`order austria because asked\n${[both, ...talk].join('\n')}\nend`);
    for (const line of [both, ...talk]) expect(answer.flat).toContain(line);
    expect(table.show().resolutions).toBe(1);
  });
});
