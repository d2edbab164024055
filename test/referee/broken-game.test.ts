/** Work that goes through every game must get past one that can't be changed. */

import { expect, test } from 'vitest';
import { HOUR, later } from '../../src/files/durations.ts';
import { replaceKey } from '../../src/referee/play/setup/new-key.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, Table } from '../support/table.ts';

async function besideAnotherGame() {
  const table = await Table.open({ ...ALPHA, id: 'broken' });
  await table.create(ALPHA);
  table.expectsFaults = true;
  return table;
}

const spoilPosition = (table) => table.home.store.games.savePosition('broken', { spoilt: true }, null);
const stopped = (table) => table.home.store.stops.all().map((stop) => stop.game_id);

test('the end of an outage stops a broken game alone, and gives the others their time back', async () => {
  const table = await besideAnotherGame();
  const { deadline } = table.show();
  spoilPosition(table);
  table.isMailboxDown = true;
  await table.tick();
  table.isMailboxDown = false;
  await table.tick('1h');
  expect(stopped(table)).toEqual(['broken']);
  expect(table.show().deadline).toBe(later(deadline, HOUR));
});

test('so does a jump of the clock that comes to be believed', async () => {
  const table = await besideAnotherGame();
  spoilPosition(table);
  await table.tick('200d');
  await table.tick('1d');
  expect(stopped(table)).toEqual(['broken']);
  await table.signed(AUSTRIA, FIRST_TURN);
  expect(table.show().resolutions).toBe(1);
});

test("a new key brings new passwords, though one game's rules won't load", async () => {
  const table = await besideAnotherGame();
  const { games } = table.home.store;
  games.update('broken', { state: JSON.stringify({ ...JSON.parse(games.find('broken').state), revision: 999 }) });
  table.home.store.close();
  table.home = await replaceKey(table.folder, table.options);
  await table.flush();
  const [, password] = /password ([a-z]{6}-[a-z-]+)/.exec(table.lastTo(AUSTRIA).text);
  await table.send(AUSTRIA, `password ${password}\n${FIRST_TURN}`);
  expect(table.show().resolutions).toBe(1);
});
