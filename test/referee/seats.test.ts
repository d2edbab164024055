import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

describe('a declaration that changes who is due', () => {
  /** No shipped game's does, so 1914 is bent: submarine warfare makes these seats due. */
  async function tableWhereDeclaringCalls(seats) {
    const table = await Table.open();
    const { rules, position } = table.look((game) => ({ rules: game.rules, position: game.position }));
    const [due] = rules.due(position);
    const bare = (each) => JSON.stringify(rules.withoutStandingOrders(each));
    const spy = vi
      .spyOn(rules, 'due')
      .mockImplementation((now) => (bare(now) === bare(position) ? [due] : seats.map((seat) => ({ ...due, seat }))));
    onTestFinished(() => spy.mockRestore());
    await table.signed(AUSTRIA, `wait\n${FIRST_TURN}`);
    expect(table.show().submitted).toEqual(['austria']);
    await table.signed(GERMANY, 'seat germany\ndeclare usw');
    return table;
  }

  test('withdraws the orders and the wait of a seat that no longer is, and calls one that now is', async () => {
    const table = await tableWhereDeclaringCalls(['russia']);
    expect(table.look((game) => game.state.turn)).toMatchObject({ submissions: {}, waiting: [] });
    expect(table.audit().ledger.at(-1)).toMatchObject({ type: 'withdrawal', fields: { seat: 'austria' } });
    expect(table.lastTo(ALLIES).subject).toContain('Your move');
  });
});

test('a seat that is given again is held once', async () => {
  const table = await Table.open();
  await table.mod(`replace germany, germany ${GERMANY} because of a slip`);
  expect(table.show().players.find(({ email }) => email === GERMANY).seats).toEqual(['germany', 'ottoman']);
});

test('a moderator who plays can give themselves their seat afresh', async () => {
  const [, ...others] = ALPHA.players;
  const table = await Table.open({
    ...ALPHA,
    beacon: false,
    players: [{ ...ALPHA.moderator, seats: ['austria'] }, ...others],
  });
  expect((await table.mod(`replace austria ${MODERATOR} because of a leak`)).subject).toContain('Done');
});

test('a rollback says so when it undoes a declaration, and offers a seat that was left after the end', async () => {
  const table = await Table.open();
  await table.play(1);
  expect((await table.mod('rollback because of a slip')).flat).not.toContain('declaration');
  await table.signed(GERMANY, 'seat germany\ndeclare usw');
  await table.play(1);
  await table.mod('end because we are tired');
  await table.signed(ALLIES, 'resign');
  await table.mod('rollback because we are rested');
  expect(table.lastTo(GERMANY).flat).toContain('Any edit or declaration');
  expect(table.show().open).toEqual(ALPHA.players[2].seats);
  expect(await table.verify()).toMatchObject({ ok: true });
});
