import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { patched, patchFor } from '../../src/browser/protocol/scenes.ts';
import { shipped } from '../../src/files/package-root.ts';
import { BUILT_IN_RULE_SETS } from '../../src/games/index.ts';
import { verifyRecord } from '../../src/ledger/verify/verify.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { levelsFor } from '../../src/web/chart.ts';
import { catalogue } from '../../src/wording/catalogue.ts';
import { referee } from '../support/command.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, MODERATOR, Table } from '../support/table.ts';
import { PUBLIC_ALPHA, siteOf } from './support.ts';

async function filesOf(site, isWanted = () => true) {
  const files = new Map();
  for (const path of site.paths().filter(isWanted)) files.set(path, unpacked(await site.file(path)));
  return files;
}

/** A map's script holds its text packed. */
function unpacked(text) {
  return text.replace(/detail: '(.+)'/, (_, packed) => gunzipSync(Buffer.from(packed, 'base64')).toString());
}

/** Notes the audience of every view and account that is asked of the rules during `work`. */
async function audiencesDuring(rules, work) {
  const spies = [vi.spyOn(rules, 'view'), vi.spyOn(rules, 'account')];
  try {
    await work();
    return spies.flatMap((spy) => spy.mock.calls.map((values) => values.at(-1)));
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

describe.each(BUILT_IN_RULE_SETS.map(({ id }) => id))('the public pages of %s', (rules) => {
  test('hold no private view, waiting order, address or unrevealed secret', async () => {
    const { seats } = loadRules(rules);
    const players = seats
      .slice(0, 2)
      .map((seat) => ({ email: `${seat}@example.org`, seats: [seat], password: 'hush-hush' }));
    const table = await Table.open({ ...PUBLIC_ALPHA, rules, players, bots: seats.slice(2) });
    table.isQuiet = true;
    await table.play(3);
    await table.mod('hold because orders should wait');
    const [due] = table.show().due;
    await table.signed(`${due}@example.org`, 'pass # a private remark');
    expect(table.show().submitted).toEqual([due]);

    let files = new Map();
    const site = siteOf(table, ['en']);
    const lastMap = site.paths().at(-1);
    const lastBoard = site.paths().findLast((path) => path.includes('/board-'));
    const audiences = await audiencesDuring(
      table.look((game) => game.rules),
      async () => {
        files = await filesOf(site, (path) => !/\/(map|board)-/.test(path) || path === lastMap || path === lastBoard);
      },
    );
    expect(audiences.length).toBeGreaterThan(3);
    expect(audiences.flat()).toEqual([]);

    const secrets = ['@example.org', 'hush-hush', 'a private remark', table.look((game) => game.gameSecret)];
    for (const [path, text] of files)
      expect(
        secrets.filter((secret) => text.includes(secret)),
        path,
      ).toEqual([]);
    const withheld = table.home.store.history.entries('alpha').flatMap(({ parts }) => Object.values(parts));
    const opened = JSON.stringify(table.audit());
    const salts = withheld.map(({ salt }) => salt).filter((salt) => !opened.includes(salt));
    const everything = [...files.values()].join();
    expect(salts.length).toBeGreaterThan(0);
    expect(salts.filter((salt) => everything.includes(salt))).toEqual([]);
  });
});

test('every link is relative, and leads to a file of the site', async () => {
  const table = await Table.open(PUBLIC_ALPHA);
  await table.play(1);
  const site = siteOf(table);
  const paths = site.paths();
  for (const [path, page] of await filesOf(site, (each) => each.endsWith('.html'))) {
    const links = [...page.matchAll(/<(?:a|img|link|script) [^>]*?(?:href|src)="([^"#]+)"/g)].map(([, link]) => link);
    expect(links.length, path).toBeGreaterThan(2);
    expect(
      links.filter((link) => !paths.includes(posix.join(posix.dirname(path), link))),
      path,
    ).toEqual([]);
  }
});

test('a game has pages only while it is public', async () => {
  const table = await Table.open(ALPHA);
  const site = siteOf(table);
  expect(await site.file('en/alpha/index.html')).toBeUndefined();
  expect(await site.file('index.html')).not.toContain('alpha');
  await table.mod('set public on because friends ask');
  expect(await site.file('en/alpha/index.html')).toContain('Austria-Hungary: to move');
  await table.mod('set public off because they stopped');
  expect(await site.file('en/alpha/index.html')).toBeUndefined();
});

test('a turn under review is on no page until it is released, and the audit before it verifies', async () => {
  const table = await Table.open({ ...PUBLIC_ALPHA, review: true });
  const site = siteOf(table, ['en']);
  await table.signed(AUSTRIA, FIRST_TURN);
  await table.mod('event: A comet is seen.');
  const [{ secret }] = table.audit().resolutions;
  const everything = [...(await filesOf(site)).values()].join();
  for (const hidden of [secret, 'A comet', 'Budapest to Serbia', 'Russia: to move'])
    expect(everything).not.toContain(hidden);
  const map = site.paths().at(-1).replace('map-0', 'map-1');
  for (const path of ['en/alpha/turn-1.html', 'en/alpha/board-1.js', map])
    expect(await site.file(path)).toBeUndefined();
  expect(await verifyRecord(JSON.parse(await site.file('en/alpha/audit.json')))).toMatchObject({ ok: true });

  await table.mod('release because it is fine');
  expect(await site.file('en/alpha/turn-1.html')).toContain('A comet is seen.');
  expect(await site.file('en/alpha/audit.json')).toContain(secret);
  expect(await site.file(map)).toContain('<svg');
});

test("a turn's page shows the luck as of that turn, and none of a later one that is under review", async () => {
  const table = await Table.open(PUBLIC_ALPHA);
  const luckOn = async (file) => /The whole table[^<]+/i.exec(await siteOf(table, ['en']).file(`en/alpha/${file}`))[0];
  const atStart = await luckOn('index.html');
  await table.mod('set review on because I like to read first');
  await table.signed(AUSTRIA, FIRST_TURN);
  expect(await luckOn('index.html')).toBe(atStart);
  await table.mod('release because it is fine');
  expect(await luckOn('turn-0.html')).toBe(atStart);
  expect(await luckOn('turn-1.html')).toMatch(/18 dice/);
});

test("a turn's map is a small patch on the first turn's", () => {
  const base = '<path d="a long coast"/><text>Serbia 4</text><path d="another coast"/>';
  const wanted = '<path d="a long coast"/><text>Serbia 12</text><g/><path d="another coast"/>';
  expect(patched(base, patchFor(base, wanted))).toBe(wanted);
  expect(patchFor(base, wanted).filter((part) => typeof part === 'string')).toEqual(['<text>Serbia 12</text><g/>']);
});

test('a turn adds less than 480 kB to a site, and the pictures that older links name', async () => {
  const table = await Table.open(PUBLIC_ALPHA);
  await table.play(1);
  const site = siteOf(table, ['en']);
  const paths = site.paths().filter((path) => /-1[-.]/.test(path));
  const views = paths.flatMap((path) => /map-1-(.+)\.svg/.exec(path)?.[1] ?? []);
  expect(views.sort()).toEqual(['africa', 'east', 'europe', 'west', 'world']);
  const files = await Promise.all(paths.map((path) => site.file(path)));
  expect(Buffer.byteLength(files.join(''))).toBeLessThan(480_000);
});

test('a game that is still forming shows its open seats', async () => {
  const [first, ...others] = ALPHA.players;
  const table = await Table.open({ ...PUBLIC_ALPHA, players: others, open: first.seats });
  const files = await filesOf(siteOf(table, ['en']));
  expect(files.get('en/alpha/index.html')).toContain('Open seats: Austria-Hungary');
  expect([...files.values()].join()).not.toContain(MODERATOR);
});

test('referee site takes a voided turn away, and leaves the host’s own files', async () => {
  const table = await Table.open(PUBLIC_ALPHA);
  await table.play(1);
  const out = join(table.folder, 'site');
  const write = (folder) => referee(table.folder, ['site', '--out', folder, '--language', 'ko']);
  await write(out);
  const turn = join(out, 'ko', 'alpha', 'turn-1.html');
  expect(readFileSync(turn, 'utf8')).toBe(await siteOf(table, ['ko']).file('ko/alpha/turn-1.html'));
  const maps = readdirSync(join(out, 'ko', 'alpha')).filter((name) => name.startsWith('map-'));
  expect(new Set(maps.map((name) => statSync(join(out, 'ko', 'alpha', name)).ino)).size).toBeLessThan(maps.length);
  writeFileSync(join(out, 'CNAME'), 'games.example.org');
  await table.mod('rollback because of a slip');
  await write(out);
  expect([existsSync(turn), existsSync(join(out, 'CNAME'))]).toEqual([false, true]);

  writeFileSync(join(table.folder, 'index.html'), 'mine');
  expect(await write(table.folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('another site') });
});

test('a host’s template wins, and a broken one is named', async () => {
  const table = await Table.open(PUBLIC_ALPHA);
  const folder = join(table.folder, 'templates');
  mkdirSync(join(folder, 'web'), { recursive: true });
  writeFileSync(join(folder, 'web', 'index.hbs'), 'Our club: {{#each games}}{{id}}{{/each}}');
  writeFileSync(join(folder, 'web', 'reports.hbs'), '{{#if}');
  const site = siteOf({ home: { ...table.home, overrides: [folder] } });
  expect(await site.file('index.html')).toBe('Our club: alpha');
  await expect(site.file('en/alpha/reports.html')).rejects.toThrow(/reports\.hbs.*Mend this template/s);
});

test('a host’s own style sheets reach the offline file', async () => {
  const table = await Table.open();
  const folder = join(table.folder, 'templates');
  mkdirSync(join(folder, 'web'), { recursive: true });
  writeFileSync(join(folder, 'web', 'site.css'), ':root { --accent: teal; }');
  table.home = { ...table.home, overrides: [folder] };
  const [{ content }] = (await table.signed(AUSTRIA, 'board')).attachments;
  expect(content).toMatch(/--accent: teal;.*\.map-frame/s);
});

test('every key that a template spells out has a message', () => {
  const names = readdirSync(shipped('templates', 'web'), { recursive: true }).filter((name) => name.endsWith('.hbs'));
  const source = names.map((name) => readFileSync(shipped('templates', 'web', name), 'utf8')).join();
  const keys = [...source.matchAll(/[{(]t "([^"]+)"/g)].map(([, key]) => key);
  expect(keys.length).toBeGreaterThan(50);
  expect(keys.filter((key) => !catalogue('en', 'web').has(key))).toEqual([]);
});

test.each([
  { scores: [26, 35, 14], levels: [0, 10, 20, 30, 40] },
  { scores: [-3, 6], levels: [-4, -2, 0, 2, 4, 6] },
  { scores: [0, 0], levels: [0, 1] },
])('the chart of $scores has round levels', ({ scores, levels }) => {
  expect(levelsFor(scores)).toEqual(levels);
});
