import { describe, expect, test, vi } from 'vitest';
import { printResults } from '../../src/cli/commands/results.ts';
import { resultsCsv, resultsJson } from '../../src/referee/notify/results/exports.ts';
import { ResultsBook } from '../../src/referee/notify/results/results.ts';
import { createApp } from '../../src/web/app.ts';
import { MODERATOR, Table } from '../support/table.ts';
import { siteOf, WEB } from '../web/support.ts';

const [ANN, BOB, EVE] = ['ann@example.org', 'bob@example.org', 'eve@example.org'];
const CENTRAL = ['austria', 'germany', 'ottoman'];
const ALLIED = ['russia', 'france', 'britain', 'italy', 'usa'];

const gameOf = (id, central, allied, more = {}) => ({
  id,
  rules: 'aa1914',
  public: true,
  moderator: { email: MODERATOR, password: 'gm-secret' },
  players: [
    { seats: CENTRAL, password: 'swordfish', ...central },
    { seats: ALLIED, password: 'entente', ...allied },
  ],
  ...more,
});
const ann = { email: ANN, name: 'Ann' };
const bob = { email: BOB, name: 'Bob' };

async function open(file) {
  return Object.assign(await Table.open(file), { isQuiet: true });
}

async function playOut(table, file, winners) {
  await table.tick('1d');
  await table.create(file);
  await table.mod(`end ${winners} because of time`);
}

const resultsOf = (table, scope = 'all') => resultsJson(new ResultsBook(table.home, scope).read());
const leagueOf = (table, scope) =>
  resultsOf(table, scope).standings[0].players.map(
    ({ rank, name, number, played, points }) => `${rank}. ${name} ${number}: ${points} of ${played}`,
  );

function printed(table, flags) {
  const [out, err] = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write').mockReturnValue(true));
  try {
    printResults(table.home, { format: 'text', ...flags });
    return { out: out.mock.calls.join(''), err: err.mock.calls.join('') };
  } finally {
    vi.restoreAllMocks();
  }
}

describe('a finished game', () => {
  test('is listed with its players, sides, options, result, length and head, and a running one is not', async () => {
    const table = await Table.open(gameOf('one', ann, { email: BOB }, { options: { revolution: 'automatic' } }));
    expect(table.lastTo(BOB).flat).toContain('To be listed by name, send "new name"');
    await table.play(1);
    expect(printed(table).out).toBe('No game has finished yet.\n');
    await table.tick('2d');
    await table.signed(BOB, 'concede');
    const { head } = table.show();
    expect((await table.reply(BOB, 'Nickname: «Боб»')).flat).toContain('you are called Боб');

    expect(resultsOf(table).games).toMatchObject([
      {
        id: 'one',
        options: { revolution: 'automatic' },
        result: 'win',
        how: 'concession',
        days: 2,
        rounds: 1,
        turns: 1,
        head,
        players: [
          { name: 'Ann', sides: ['central'], seats: CENTRAL, outcome: 'won' },
          { name: 'Боб', sides: ['allies'], outcome: 'lost' },
        ],
      },
    ]);
    const { out } = printed(table);
    expect(out).toMatch(/Victory by concession: Central Powers\.\n +Ann +Central Powers +won/);
    expect(out).toContain('Options: revolution: automatic.');
    expect((await table.verify({ head })).ok).toBe(true);

    await table.mod('rollback because the concession was a slip');
    expect(resultsOf(table).games).toEqual([]);
  });

  test('gives the result to a substitute, and none to whoever quit', async () => {
    const table = await open(gameOf('one', ann, bob));
    await table.play(1);
    await table.signed(BOB, 'resign');
    await table.mod(`replace Allies ${EVE} because Bob left`);
    await table.mod('replace usa bot because Eve is busy');
    await table.mod('address austria ann@example.com because she moved');
    await table.mod('end Allies because of time');
    expect(resultsOf(table).games[0]).toMatchObject({
      bots: ['usa'],
      players: [
        { name: 'Ann', outcome: 'lost', substitute: false },
        { name: 'Bob', outcome: 'left', seats: ALLIED },
        { name: null, outcome: 'won', substitute: true, seats: ALLIED.slice(0, 4) },
      ],
    });
  });

  test('counts against one who resigned before any turn, and not against one who was replaced by then', async () => {
    const table = await open(gameOf('one', ann, bob));
    await table.mod(`replace Central Powers ${EVE} because Ann never came`);
    await table.signed(BOB, 'resign');
    await table.mod('end Central Powers because Bob left');
    expect(leagueOf(table)).toEqual(['1. null 1: 1 of 1', '2. Bob 1: 0 of 1']);
  });
});

test('the standings add up one name at one mailbox, and keep namesakes, bots and void games out', async () => {
  const table = await open(gameOf('one', ann, bob));
  await table.mod('end Central Powers because of time');
  await playOut(table, gameOf('two', bob, { email: 'ann+league@example.org', name: 'ANN' }), 'draw');
  await playOut(table, gameOf('namesake', { email: EVE, name: 'Ann' }, { email: BOB }), 'Central Powers');
  await playOut(table, gameOf('void', ann, bob), '');
  const players = [{ ...ann, seats: ALLIED }];
  await playOut(table, gameOf('solo', ann, bob, { players, bots: CENTRAL }), 'Allies');
  await playOut(table, gameOf('secret', ann, bob, { public: false }), 'Allies');

  const league = ['1. Ann 1: 1.5 of 2', '2. Ann 2: 1 of 1', '3. Bob 1: 0.5 of 2', '4. null 1: 0 of 1'];
  expect(leagueOf(table, 'public')).toEqual(league);
  expect(leagueOf(table).slice(0, 2)).toEqual(['1. Ann 1: 1.5 of 3', '1. Bob 1: 1.5 of 3']);
  expect(resultsOf(table).games.flatMap(({ id, counts }) => (counts ? [] : id))).toEqual(['solo', 'void']);
  expect(printed(table, { format: 'csv', standings: true, public: true }).out).toContain(
    'aa1914,2,Ann,2,1,1,0,0,0,1\n',
  );
  expect(printed(table, { rules: 'melchior' }).out).toContain('No game');
  expect(() => printed(table, { rules: 'aa1915' })).toThrow(/no rule set "aa1915"/);

  const site = siteOf(table);
  const paths = ['en/results.html', 'results.csv', 'standings.csv', 'results.json'];
  for (const path of paths) expect(await site.file(path), path).not.toMatch(/example\.org|secret/);
  expect(await site.file('ru/results.html')).toContain('<bdi>Ann (2)</bdi>');
  expect(await site.file('ko/index.html')).toContain('href="../ko/results.html"');
  expect(printed(table, { format: 'json' }).out).not.toContain('example.org');
});

describe('a name', () => {
  test('stays text on the page and in a spreadsheet', async () => {
    const table = await open(gameOf('one', { email: ANN, name: '=1+1,"x"' }, { email: BOB, name: '<b>Bob\u202e' }));
    await table.mod('end Allies because of time');
    const get = async (path) => (await createApp(table.home, WEB).request(path)).text();
    expect(await get('/en/results.html')).toContain('<bdi>&lt;b&gt;Bob</bdi>');
    for (const file of ['/results.csv', '/standings.csv']) expect(await get(file)).toContain(`,"'=1+1,""x""",1,`);
  });

  test("is never an address, a namesake's mark or a line of a signature, and can be taken back", async () => {
    const table = await Table.open(gameOf('one', ann, bob));
    const name = () => table.look((game) => game.readerAt(ANN).name);
    for (const bad of [ANN, 'Bob (2)', '***', 'x'.repeat(41)]) {
      expect((await table.signed(ANN, `new name ${bad}`)).flat).toContain('A name has up to 40 characters');
      await expect(table.create(gameOf('two', { email: ANN, name: bad }, bob))).rejects.toThrow(/name: a name/);
      table.file = gameOf('one', ann, bob);
    }
    await table.signed(ANN, 'status\nName: Ann Smith');
    expect(name()).toBe('Ann');
    await table.signed(ANN, 'New name Dungeon Master #1');
    expect(name()).toBe('Dungeon Master #1');
    await table.signed(ANN, 'новое имя нет');
    expect(name()).toBeUndefined();
  });
});

test('a damaged game is named and left out, and one whose rules are gone is still listed', async () => {
  const table = await open(gameOf('one', ann, bob));
  await table.mod('end Allies because of time');
  await playOut(table, gameOf('two', ann, bob), 'Allies');
  await playOut(table, gameOf('three', ann, bob), 'Allies');
  const { games, history } = table.home.store;
  games.update('one', { state: '{' });
  games.update('two', { rules: 'gone' });
  history.append('three', { seq: 999, type: 'seating' });

  const { out, err } = printed(table);
  expect(err).toMatch(/The game one can't be opened.*\n.*The game three/);
  expect(out).toContain("two (gone). Victory by the moderator's ruling: russia, france");
  expect(await siteOf(table).file('en/results.html')).toContain('>two</a>');
});

test("a game's ledger is read once, and a new name shows at once", async () => {
  const table = await open(gameOf('one', ann, bob));
  await table.mod('end Allies because of time');
  const book = new ResultsBook(table.home, 'public');
  const reads = vi.spyOn(table.home.store.history, 'entriesOfTypes');
  book.read();
  await table.signed(ANN, '새 이름 지민');
  expect(resultsCsv(book.read())).toContain(',지민,1,central,austria germany ottoman,lost,0,0,');
  expect(reads).toHaveBeenCalledOnce();
});

test('a private game can be made public after its end', async () => {
  const table = await open(gameOf('quiet', ann, bob, { public: false }));
  await table.mod('end allies because it is over');
  expect(resultsOf(table, 'public').games).toEqual([]);
  await table.mod('set public on because the league lists it');
  expect(resultsOf(table, 'public').games).toMatchObject([{ id: 'quiet' }]);
  expect(await table.verify()).toMatchObject({ ok: true });
});
