/** A game that can't be opened affects only itself, and is named with its cause. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { list } from '../../src/cli/commands/game-show.ts';
import { writeSite } from '../../src/cli/commands/site.ts';
import { flushOutbox } from '../../src/daemon/passes.ts';
import { openPost } from '../../src/mail/open.ts';
import { entranceLink } from '../../src/referee/game/links.ts';
import { createApp } from '../../src/web/app.ts';
import { AUSTRIA, FIRST_TURN, MODERATOR, Table } from '../support/table.ts';
import { PUBLIC_ALPHA } from './support.ts';

const WEB = { host: '127.0.0.1', port: 8420 };
const ORIGIN = 'http://127.0.0.1:8420';

const stateOf = (games) => JSON.parse(games.find('broken').state);
const changeState = (games, changes) =>
  games.update('broken', { state: JSON.stringify({ ...stateOf(games), ...changes }) });

const FAULTS = [
  {
    name: 'a position that its rules refuse',
    spoil: (games) => games.savePosition('broken', { spoilt: true }, null),
    cause: /game broken can't be opened, since its stored position can't be read: \S/,
    why: 'stored position or other data',
  },
  {
    name: 'a position that its own rules are said to have written',
    spoil: (games) => games.savePosition('broken', null, games.position('broken').writtenBy),
    cause: /game broken can't be opened, since its stored \w+ can't be read: \S/,
    why: 'stored position or other data',
  },
  {
    name: 'a state that is not JSON',
    spoil: (games) => games.update('broken', { state: `{"gameSecrets":[x${stateOf(games).gameSecrets[0]}` }),
    cause: /game broken can't be opened, since its stored data can't be read: it is not JSON/,
    why: 'stored position or other data',
  },
  {
    name: 'settings of the wrong shape',
    spoil: (games) => games.update('broken', { settings: '{"deadline":7}' }),
    cause: /game broken can't be opened, since its stored data can't be read: deadline: /,
    why: 'stored position or other data',
  },
  {
    name: "rules that won't load",
    spoil: (games) => changeState(games, { revision: 999 }),
    cause: /rules of the game broken can't be loaded: it is at revision 999/,
    why: 'its rules can&#x27;t be loaded',
  },
];

/** The post office has mail of both games, the broken one's last. */
async function besideAnotherGame(spoil) {
  const table = await Table.open(PUBLIC_ALPHA);
  const { home } = table;
  table.refuse = () => ({ is: 'deferred', reason: 'it goes to the folder' });
  await table.create({ ...PUBLIC_ALPHA, id: 'broken' });
  table.refuse = undefined;
  table.now = '2027-01-04T12:09:00.000Z';
  await flushOutbox(home, openPost(home.config, home.folder, home.log).courier);
  table.file = PUBLIC_ALPHA;
  table.expectsFaults = true;
  const secretStart = stateOf(home.store.games).gameSecrets[0].slice(0, 6);
  spoil(home.store.games);
  return { table, home, secretStart };
}

async function browserOf(home, moderator) {
  const app = createApp(home, WEB);
  const entrance = await app.request(entranceLink(home.keyring, WEB, 'desk', moderator));
  const headers = { cookie: entrance.headers.get('set-cookie').split(';')[0], origin: ORIGIN };
  return async (path, form) => {
    const posted = form && { method: 'POST', body: new URLSearchParams(form) };
    const response = await app.request(ORIGIN + path, { headers, ...posted });
    return { status: response.status, text: await response.text() };
  };
}

function captured(stream) {
  const write = vi.spyOn(stream, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  return () => write.mock.calls.map(([text]) => text).join('');
}

const page = (text) => ({ status: 200, text: expect.stringContaining(text) });

describe.each(FAULTS)('a game with $name', ({ spoil, cause, why }) => {
  test('is named by "game list" and "site", which give the others', async () => {
    const { home, secretStart } = await besideAnotherGame(spoil);
    const [printed, warned] = [captured(process.stdout), captured(process.stderr)];
    list(home, { json: true });
    expect(JSON.parse(printed())).toMatchObject([{ id: 'alpha' }]);
    const out = join(home.folder, 'site');
    await writeSite(home, { out, language: 'en' });
    expect(['alpha', 'broken'].map((id) => existsSync(join(out, 'en', id)))).toEqual([true, false]);
    expect(warned().trimEnd().split('\n')).toEqual([expect.stringMatching(cause), expect.stringMatching(cause)]);
    expect(warned()).not.toContain(secretStart);
  });

  test('is shown as stopped on the desk, and breaks no other page', async () => {
    const { home, secretStart } = await besideAnotherGame(spoil);
    for (const visit of [await browserOf(home), await browserOf(home, MODERATOR)]) {
      const lobby = await visit('/desk/en/');
      const own = await visit('/desk/en/games/broken');
      expect([lobby, lobby, own]).toEqual([page('games/alpha'), page(why), page(why)]);
      expect(lobby.text + own.text).not.toContain(secretStart);
      expect(await visit('/desk/en/games/broken', { verb: 'pause', reason: 'a test' })).toEqual(page(why));
      expect(await visit('/desk/ru/games/broken')).toEqual(page('Игра остановлена'));
      expect(await visit('/desk/ko/games/broken')).toEqual(page('게임이 멈췄습니다'));
    }
    const visit = await browserOf(home);
    expect(await visit('/post/en/')).toEqual(page('[broken]'));
    const index = await visit('/en/index.html');
    expect(index).toEqual(page('alpha/index.html'));
    expect(index.text).not.toContain('broken');
    expect(await visit('/en/broken/index.html')).toMatchObject({ status: 404 });
  });

  test("holds up no other game's mail or clock", async () => {
    const { table, secretStart } = await besideAnotherGame(spoil);
    await table.tick('200d');
    await table.tick('1d');
    await table.signed(AUSTRIA, 'status', { subject: '[broken]' });
    await table.signed(AUSTRIA, FIRST_TURN);
    expect(table.show().resolutions).toBe(1);
    expect(table.logs.join()).not.toContain(secretStart);
  });
});

test("only the host reads the fault of a game's rules, and another moderator learns nothing of the game", async () => {
  const { home } = await besideAnotherGame((games) => changeState(games, { revision: 999 }));
  const pageOf = async (moderator) => (await browserOf(home, moderator))('/desk/en/games/broken');
  expect(await pageOf(undefined)).toEqual(page('revision 999'));
  expect((await pageOf(MODERATOR)).text).not.toContain('revision 999');
  expect(await pageOf('other@example.org')).toMatchObject({ status: 404 });
});

test('"site" names a game with a turn that can\'t be read, and writes the rest', async () => {
  const { home } = await besideAnotherGame(() => {});
  const { history } = home.store;
  const turn = history.turn.bind(history);
  vi.spyOn(history, 'turn').mockImplementation((id, n) => (id === 'broken' ? { record: {} } : turn(id, n)));
  const [printed, warned] = [captured(process.stdout), captured(process.stderr)];
  const out = join(home.folder, 'site');
  await writeSite(home, { out, language: 'en' });
  expect(warned()).toMatch(/^The game broken can't be opened, since its stored data can't be read: .+\n$/);
  expect(printed()).toMatch(/^Wrote \d+ files/);
  expect(['alpha', 'broken'].map((id) => existsSync(join(out, 'en', id, 'turn-0.html')))).toEqual([true, false]);
});
