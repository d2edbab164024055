import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BUILT_IN_RULE_SETS } from '../../src/games/index.ts';
import { startPracticeGame } from '../../src/referee/channels/practice/new-game.ts';
import { MOD_VERBS } from '../../src/referee/commands/reading/moderator-words.ts';
import { entranceLink } from '../../src/referee/game/links.ts';
import { readGame } from '../../src/referee/game/transactions.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { startPages } from '../../src/web/server.ts';
import { BIN, referee, scratchFolder, until } from '../support/command.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, MODERATOR, Table } from '../support/table.ts';
import { deskOf, ORIGIN, serving, LOCAL_WEB as WEB } from './support.ts';

test('the desk and the post office need the secret, which becomes a cookie and reaches no log', async () => {
  const table = await Table.open();
  const { app, entrance, get } = await deskOf(table);
  expect(entrance.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
  expect(entrance.headers.get('location')).toBe('../desk/en/');
  for (const path of [
    '/desk/',
    '/desk/en/',
    '/desk/en/games/alpha',
    '/post/ru/',
    '/post/en/mail/1/html',
    '/desk/enter?secret=old',
  ]) {
    const response = await app.request(ORIGIN + path);
    expect([path, response.status, response.headers.get('set-cookie')]).toEqual([path, 403, null]);
  }
  const desk = await get('/desk/en/games/alpha');
  expect(desk.headers.get('content-security-policy')).toMatch(/default-src 'none'; script-src 'self';/);
  expect(desk.headers.get('cache-control')).toBe('no-store');
  expect(await desk.text()).toContain(AUSTRIA);
  expect(table.logs.join()).not.toContain(entranceLink(table.home.keyring, WEB, 'desk').split('=')[1]);
});

async function twoModerators() {
  const table = await Table.open({ ...ALPHA, id: 'beta', moderator: { email: 'other@example.org' } }, { web: WEB });
  await table.create(ALPHA);
  await table.mod('desk');
  const [link] = table.mailTo(MODERATOR).flatMap(({ text }) => text.match(/http:\S+secret=\w+/) ?? []);
  return { table, link, ...(await deskOf(table, WEB, link)) };
}

test("a moderator's link opens their own games alone, and the host's opens all", async () => {
  const { table, get, post, read } = await twoModerators();
  table.refuse = () => ({ is: 'deferred', reason: '451 greylisted' });
  await table.signed(AUSTRIA, 'status', { subject: '[beta]' });
  expect(await read('/desk/en/')).toContain('games/alpha');
  expect(await read('/desk/en/')).not.toMatch(/beta|greylisted|Post office/);
  expect(await (await deskOf(table)).read('/desk/en/')).toMatch(/games\/alpha.*games\/beta.*greylisted/s);

  const statuses = [
    await post('/desk/en/games/alpha', { verb: 'show' }),
    await post('/desk/en/games/beta', { verb: 'show' }),
    await get('/desk/en/games/beta'),
    await post('/desk/en/retry', { queue: 'outbox' }),
    await get('/post/en/'),
    await get('/post/en/mail/1/html'),
  ].map(({ status }) => status);
  expect(statuses).toEqual([200, 404, 404, 403, 403, 403]);
  await table.mod('handover other@example.org because I am away');
  expect((await get('/desk/en/games/alpha')).status).toBe(404);
});

test("a moderator's link or cookie serves under no other name", async () => {
  const { app, link, cookie } = await twoModerators();
  for (const edited of [link.replace('gm%40', 'other%40'), link.replace(/moderator=[^&]+&/, '')])
    expect((await app.request(edited)).status).toBe(403);
  for (const edited of [cookie.replace('gm%40', 'other%40'), cookie.replace(/%20.*/, '')])
    expect((await app.request(`${ORIGIN}/desk/en/`, { headers: { cookie: edited } })).status).toBe(403);
});

test('a link goes only to the address that it is for', async () => {
  const moderator = { email: AUSTRIA, password: 'gm-secret' };
  const table = await Table.open({ ...ALPHA, moderator, beacon: false }, { web: WEB });
  const moveTo = (address) => `address austria ${address} because I may`;
  await table.mod(`${moveTo('other@example.org')}\nmod desk\ncheck`);
  await table.mod(`${moveTo('other@example.org')}\nmod desk\nmod ${moveTo(AUSTRIA)}`);
  expect(table.sent.filter(({ text }) => text.includes('secret=')).map(({ to }) => to)).toEqual(['other@example.org']);
});

test('a request from another origin or under another name is refused, and web.url is ours', async () => {
  const table = await Table.open();
  const { app, cookie, post, entrance } = await deskOf(table, { ...WEB, url: 'https://games.example.org' });
  const preview = async (headers) =>
    (await post('/desk/en/games/alpha', { verb: 'pause', reason: 'x' }, headers)).status;
  expect(await preview({ origin: 'https://other.example' })).toBe(403);
  expect(await preview({ origin: 'http://127.0.0.1:9' })).toBe(403);
  expect(await preview({})).toBe(403);
  expect(await preview({ origin: 'https://games.example.org' })).toBe(200);
  expect((await app.request('http://other.example/desk/en/', { headers: { cookie } })).status).toBe(403);
  expect((await app.request('http://games.example.org/desk/en/', { headers: { cookie } })).status).toBe(200);
  expect(entrance.headers.get('set-cookie')).toContain('Secure');
});

test('there is no post office where mail is real', async () => {
  const table = await Table.open(ALPHA, { smtp: { host: '127.0.0.1', port: 25, tls: 'none' } });
  const { get, read } = await deskOf(table);
  expect((await get('/post/en/')).status).toBe(404);
  expect(await read('/desk/en/')).not.toContain('Post office');
});

test('the desk has a form for every command, and a bad form or game is named', async () => {
  const { read, get, post } = await deskOf(await Table.open());
  for (const verb of MOD_VERBS.filter((each) => each !== 'who' && each !== 'desk')) {
    expect(await read(`/desk/ko/games/alpha?verb=${verb}`)).toContain(`mod ${verb}</code>`);
  }
  expect((await post('/desk/en/games/alpha', { verb: 'win' })).status).toBe(400);
  expect((await post('/desk/en/games/alpha', { verb: 'announce', text: 'x'.repeat(600_000) })).status).toBe(413);
  expect((await get('/desk/en/games/beta')).status).toBe(404);
});

test('the desk shows a report under review, and never what was ordered', async () => {
  const table = await Table.open({ ...ALPHA, review: true });
  await table.signed(AUSTRIA, FIRST_TURN);
  const page = await (await deskOf(table)).read('/desk/en/games/alpha');
  expect(page).toContain('Results of turn 1');
  expect(page).not.toContain('Budapest to Serbia');
});

test('a moderator who plays a game with secrets meets the same refusal as by mail', async () => {
  const { id: rules } = BUILT_IN_RULE_SETS.find(({ id }) => loadRules(id).hasSecrets);
  const [own, rival, ...bots] = loadRules(rules).seats;
  const players = [
    { ...ALPHA.moderator, seats: [own] },
    { email: AUSTRIA, seats: [rival] },
  ];
  const { post } = await deskOf(await Table.open({ ...ALPHA, rules, players, bots, beacon: false }));
  const response = await post('/desk/en/games/alpha', { verb: 'order', argument: rival, text: 'pass', reason: 'x' });
  expect(await response.text()).toContain('You play in a game with secrets');
});

test('stuck and set-aside mail is shown, and can be tried again', async () => {
  const table = await Table.open();
  const { read, post } = await deskOf(table);
  table.refuse = () => ({ is: 'deferred', reason: '451 <greylisted>' });
  await table.signed(AUSTRIA, 'status');
  const { inbox, outbox } = table.home.store;
  inbox.settle(1, 'set-aside', 'a passing fault');
  expect(await read('/desk/en/')).toMatch(/451 &lt;greylisted&gt;.*a passing fault/s);

  table.refuse = undefined;
  await post('/desk/en/retry', { queue: 'outbox' });
  await table.flush();
  expect(outbox.unsent()).toEqual([]);
  await post('/desk/en/retry', { queue: 'inbox', id: 1 });
  expect(inbox.nextWaiting().id).toBe(1);
});

test('the health route tells of mailbox, outbox and clock, and of no address', async () => {
  const table = await Table.open();
  const { get } = await deskOf(table);
  const health = async () => {
    const response = await get('/health');
    const text = await response.text();
    expect(text).not.toMatch(/@|server is down/);
    const { mailbox, outbox, clock } = JSON.parse(text);
    return [response.status, mailbox.ok, outbox.ok, clock.ok];
  };
  expect(await health()).toEqual([503, true, true, false]);
  table.home.store.notes.set('heartbeat', table.now);
  expect(await health()).toEqual([200, true, true, true]);
  table.isMailboxDown = true;
  await table.tick();
  expect(await health()).toEqual([503, false, true, true]);
  table.refuse = () => ({ is: 'unreachable', reason: `no route for ${AUSTRIA}` });
  await table.signed(AUSTRIA, 'status');
  expect(await health()).toEqual([503, false, false, true]);
});

test.each(BUILT_IN_RULE_SETS.map(({ id }) => id))(
  'a newcomer can take the last seat of %s against bots',
  async (rules) => {
    const { home } = await Table.open();
    const seat = loadRules(rules).seats.at(-1);
    const id = startPracticeGame(home, { rules, seat, language: 'ru' });
    const { status, players } = readGame(home, id, (game) => ({
      status: game.status,
      players: game.players,
    }));
    expect(status).toBe('active');
    expect(players).toMatchObject([{ seats: [seat], language: 'ru' }]);
  },
);

test("the post office offers each of a game's boards, with its own seats", async () => {
  const table = await Table.open();
  const { get, post } = await deskOf(table, WEB, entranceLink(table.home.keyring, WEB, 'post'));
  const lobby = await (await get('/post/en/')).text();
  expect(lobby).toMatch(/Global 1940.*name="variant" value="global".*value="anzac"/s);
  await post('/post/en/', { rules: 'aa1940', variant: 'global', seat: 'germany' });
  expect(readGame(table.home, 'practice-2', ({ rules }) => rules.seats)).toContain('japan');
});

test('a port in use stops serve with a clear message, and practice takes the next', async () => {
  const table = await Table.open();
  const { port } = await serving(table.home);
  const next = await startPages(table.home, { ...WEB, port }, { sparePorts: 50 });
  await next.close();
  expect(next.web.port).toBeGreaterThan(port);

  expect(await referee(table.folder, ['desk'])).toMatchObject({ status: 1, stderr: expect.stringContaining('web: {') });
  appendFileSync(join(table.folder, 'referee.yaml'), `web: { port: ${port} }\n`);
  const refusal = expect.stringContaining(`Port ${port} on 127.0.0.1 is in use`);
  expect(await referee(table.folder, ['serve'])).toMatchObject({ status: 1, stderr: refusal });
  for (const args of [['desk'], ['desk', 'GM@example.org']])
    expect((await fetch((await referee(table.folder, args)).stdout, { redirect: 'manual' })).status).toBe(303);
  expect((await referee(table.folder, ['desk', AUSTRIA])).stderr).toContain('moderates no game');
});

test('referee practice prints a link that opens the board, and stops cleanly', async () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const child = spawn(process.execPath, [BIN, 'practice', '--home', path]);
  onTestFinished(() => void child.kill('SIGKILL'));
  let printed = '';
  child.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  const link = await until(
    () => /http:\S+secret=\w+(?=\n)/.exec(printed)?.[0],
    () => printed,
  );
  const { headers } = await fetch(link, { redirect: 'manual' });
  const [cookie] = headers.get('set-cookie').split(';');
  const page = await (await fetch(new URL(headers.get('location'), link), { headers: { cookie } })).text();
  const request = {
    method: 'POST',
    body: `{${/"ticket":"[^"]+"/.exec(page)}}`,
    headers: { origin: new URL(link).origin },
  };
  const { board } = await (await fetch(new URL('/play/en/open', link), request)).json();
  expect(board.seats).toMatchObject([{ id: 'austria', task: expect.stringContaining('round 2') }]);
  expect(await (await fetch(new URL('en/', link), { headers: { cookie } })).text()).toContain('Your move');
  expect((await fetch(new URL('/health', link))).status).toBe(200);
  child.kill();
  expect(await once(child, 'close')).toEqual([0, null]);
});
