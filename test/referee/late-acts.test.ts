import { describe, expect, test } from 'vitest';
import { ALPHA, AUSTRIA, FIRST_TURN, MODERATOR, Table } from '../support/table.ts';

const write = (table, text, options) => table.send(MODERATOR, `password gm-secret\n${text}`, options);

describe('a rollback that is mailed twice', () => {
  test('voids one turn, and a second only on `confirm`', async () => {
    const table = await Table.open();
    await table.play(2);
    await table.mod('rollback because of a slip');
    const question = await table.mod('rollback because of a slip');
    expect(question.flat).toMatch(/carried out on Mon 4 Jan.*one more turn is voided.*needs your password/);
    expect(table.show().resolutions).toBe(1);
    await write(table, 'confirm', { replyTo: question });
    expect(table.show().resolutions).toBe(0);
  });

  test('spares the replay of the voided turn, and the orders of a moderator who plays', async () => {
    const players = [{ ...ALPHA.players[0], email: MODERATOR }, ...ALPHA.players.slice(1)];
    const table = await Table.open({ ...ALPHA, players, beacon: false });
    await table.play(1);
    await table.mod('rollback because x');
    await table.play(1);
    await table.mod('rollback because x');
    expect(table.show().resolutions).toBe(1);

    await table.mod('rollback because y');
    await table.signed(MODERATOR, `wait\n${FIRST_TURN}`);
    expect((await table.mod('extend 70d because x')).subject).toContain('confirm');
    await table.signed(MODERATOR, 'ready');
    expect(table.show().resolutions).toBe(1);
  });

  test('is meant under the new turn, with another reason, and after a day', async () => {
    const table = await Table.open();
    await table.play(4);
    await table.mod('rollback because x');
    await table.signed(MODERATOR, 'mod rollback because x');
    await table.mod('rollback because y');
    await table.tick('1d');
    await table.mod('rollback because y');
    expect(table.show().resolutions).toBe(0);
  });
});

test('`force` in reply to the news of a late player is asked about where that player has moved since', async () => {
  const table = await Table.open();
  const news = (await table.tick('4d')).findLast(({ to }) => to === MODERATOR);
  await table.signed(AUSTRIA, FIRST_TURN);
  const question = await write(table, 'mod force because Austria is late', { replyTo: news });
  expect(question.flat).toMatch(/about turn 1, which is over. It would force turn 2/);
  expect(table.show().resolutions).toBe(1);
});
