import { describe, expect, test } from 'vitest';
import { moderateDirectly } from '../../src/referee/commands/moderator/acts.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, MODERATOR, Table } from '../support/table.ts';

const write = (table, text, options) => table.send(MODERATOR, `password gm-secret\n${text}`, options);
const outcomeOf = (table) => table.look(({ state }) => JSON.stringify([state.head, state.review.additions]));
const ASKED =
  /only if this is meant \*\* "mod \w+" was already carried out, on Mon 4 Jan.*only repeats the earlier one.*needs your password/;

describe('an act that is mailed twice', () => {
  test('is done once, and a second time only on `confirm`', async () => {
    const table = await Table.open();
    const acts = ['force', 'rollback', 'edit treasury.italy -= 5', 'extend 2d', 'replace usa heir@example.org'];
    for (const act of acts) {
      await table.mod(`${act} because of a slip`);
      const once = outcomeOf(table);
      const question = await table.mod(`${act.replace('2d', '2 days')} because there was a slip`);
      expect([question.flat, outcomeOf(table)]).toEqual([expect.stringMatching(ASKED), once]);
      await write(table, 'confirm', { replyTo: question });
      expect(outcomeOf(table)).not.toBe(once);
    }
    expect(table.show().position.treasury.italy).toBe(4);
  });

  test('adds one text to a report and takes one out, and where it is refused says that the first was done', async () => {
    const table = await Table.open({ ...ALPHA, review: true });
    await table.signed(AUSTRIA, FIRST_TURN);
    for (const act of ['event A comet\nend', 'chronicle A wet spring\nend', 'retract 1']) {
      await table.mod(act);
      expect((await table.mod(act)).flat).toMatch(ASKED);
    }
    expect(table.look(({ state }) => state.review.additions)).toEqual([{ kind: 'chronicle', text: 'A wet spring' }]);
    await table.mod('release because it is written\nmod set missed bot because x');
    expect((await table.mod('release because it is written')).flat).toContain('"mod release" was already carried out');
    expect((await table.signed(AUSTRIA, 'mod release because x')).flat).not.toContain('already');
  });

  test('is known when it comes late, when the answer is stuck, and after the same on the desk', async () => {
    const table = await Table.open({ ...ALPHA, deadline: '30d' });
    await table.play(3);
    const date = table.now;
    const request = { verb: 'rollback', argument: 'to 2', text: [], reason: 'x', language: 'en' };
    moderateDirectly(table.home, 'alpha', request);
    await table.tick('3d');
    expect((await write(table, 'mod rollback because x', { date })).flat).toMatch(ASKED);

    table.refuse = ({ to }) => (to === MODERATOR ? { is: 'deferred', reason: '451 later' } : undefined);
    await table.mod('rollback because x');
    await table.tick('2d');
    await table.mod('rollback because x');
    expect(table.show().resolutions).toBe(1);
  });

  test('leaves alone the orders of a moderator who plays', async () => {
    const players = [{ ...ALPHA.players[0], email: MODERATOR }, ...ALPHA.players.slice(1)];
    const table = await Table.open({ ...ALPHA, players, beacon: false });
    await table.signed(MODERATOR, `wait\n${FIRST_TURN}`);
    await table.mod('extend 2d because x');
    expect((await table.mod('extend 2d because x')).flat).toMatch(ASKED);
    await table.signed(MODERATOR, 'ready');
    expect(table.show().resolutions).toBe(1);
  });

  test('is meant in one mail, in a reply to the answer, under the new turn, after a day, and once play has gone on', async () => {
    const table = await Table.open();
    await table.mod('force because x');
    await write(table, 'mod force because x', { replyTo: table.lastTo(MODERATOR) });
    await table.signed(MODERATOR, 'mod force because x');
    await table.play(1);
    await table.mod('force because x');
    await table.tick('1d');
    await table.mod('force because x');
    expect(table.show().resolutions).toBe(6);
    await table.mod('rollback because x\nmod rollback because y');
    expect(table.show().resolutions).toBe(4);
    await table.play(1);
    await table.mod('rollback because y');
    expect(table.show().resolutions).toBe(5);
    await table.mod('rollback because of another slip');
    expect(table.show().resolutions).toBe(4);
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
