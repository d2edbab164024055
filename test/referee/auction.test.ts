import { describe, expect, onTestFinished, test } from 'vitest';
import { writeGameFile } from '../../src/cli/commands/game-new.ts';
import { digestOf } from '../../src/dice/protocol.ts';
import { later } from '../../src/files/durations.ts';
import { roundTime } from '../../src/ledger/beacon.ts';
import { entryHash } from '../../src/ledger/chain.ts';
import { publicRecord } from '../../src/ledger/record.ts';
import { verifyRecord } from '../../src/ledger/verify/verify.ts';
import { planGame, readGameFile } from '../../src/referee/commands/moderator/game-file.ts';
import { resultsCsv } from '../../src/referee/notify/results/exports.ts';
import { ResultsBook } from '../../src/referee/notify/results/results.ts';
import { backUp, restoreInto } from '../support/backups.ts';
import { scratchFolder } from '../support/command.ts';
import { drand, startRelay } from '../support/drand.ts';
import { MODERATOR, Table } from '../support/table.ts';
import { deskOf, linkIn, pageAt, siteOf, WEB } from '../web/support.ts';

const [ANN, BOB, EVE] = ['ann@example.org', 'bob@example.org', 'eve@example.org'];
const POG = 'paths-of-glory';
const PLAYERS = [
  { email: ANN, password: 'swordfish' },
  { email: BOB, password: 'entente' },
];

const gameOf = (rules, auction, more = {}) => ({
  id: 'cup',
  rules,
  auction,
  moderator: { email: MODERATOR, password: 'gm-secret' },
  players: PLAYERS,
  ...more,
});
const seatsOf = (table) => Object.fromEntries(table.show().players.map(({ email, seats }) => [email, seats.join(' ')]));

test('an open auction gives the sides and the bid of 1940, which is then placed, verified and listed', async () => {
  const table = await Table.open(gameOf('aa1940', 'open'));
  expect(table.lastTo(ANN).flat).toContain('The lower bid takes the Allies and that money.');
  expect((await table.reply(BOB, 'bid 30')).subject).toContain('Refused');
  await table.reply(ANN, 'bid 20');
  expect(table.lastTo(BOB).flat).toContain('bids to play the Allies with 20 extra IPCs. Bid less than 20');
  await table.reply(BOB, 'bid 3');
  await table.mod('rollback because Bob meant 13');
  await table.reply(BOB, 'bid 13');
  const lastCall = table.lastTo(ANN);
  await table.reply(ANN, 'pass');

  expect(table.show()).toMatchObject({ resolutions: 0, due: ['britain'], auction: { options: { bid: 13 } } });
  expect(seatsOf(table)).toEqual({ [ANN]: 'germany italy', [BOB]: 'ussr usa britain france' });
  expect(table.lastTo(BOB).subject).toContain('Welcome! Your move: United Kingdom');
  expect(table.lastTo(MODERATOR).flat).toContain('Bidder B plays the Allies with 13 extra IPCs.');
  expect((await table.send(ANN, 'pass', { replyTo: lastCall })).subject).toContain('Refused');
  expect((await table.mod('rollback because of a test')).subject).toContain('Refused');
  await table.reply(BOB, 'bid 1 inf in Egypt');
  expect(table.show()).toMatchObject({ resolutions: 1, due: ['germany'] });
  await table.mod('rollback to 0 because of a test');
  expect(table.show()).toMatchObject({ resolutions: 0, due: ['britain'] });

  await table.signed(ANN, 'concede');
  const { ok, notes } = await table.verify();
  expect([ok, table.audit().format]).toEqual([true, 2]);
  expect(notes).toContain('The auction gave allies to bidder-b, at a bid of 13.');
  const results = new ResultsBook(table.home, 'all').read();
  expect(results.games[0].players.map(({ outcome, isSubstitute }) => [outcome, isSubstitute])).toEqual([
    ['lost', false],
    ['won', false],
  ]);
  expect(resultsCsv(results)).toContain(',open,allies,13,');
});

describe('a sealed auction', () => {
  test('shows a bid to nobody, deals no card until both are in, and settles a tie by a die', async () => {
    const table = await Table.open(gameOf(POG, 'sealed', { public: true }), { web: WEB });
    const site = siteOf(table, ['en']);
    await table.reply(ANN, 'bid 17 for Central Powers');
    expect((await table.reply(BOB, 'status\naudit\nshow Berlin')).flat).toContain('The board is set up when');
    await table.reply(BOB, 'board');
    await table.mod('who\nmod show');
    expect(table.lastTo(MODERATOR).flat).toMatch(/Bidder A ann@example.org in Bidder B bob@example.org awaited/);

    const mail = table.sent.filter(({ to }) => to !== ANN);
    const files = mail.flatMap(({ attachments }) => attachments.map(({ content }) => String(content)));
    const pages = await Promise.all(
      site
        .paths()
        .filter((path) => path.includes('cup'))
        .map((path) => site.file(path)),
    );
    const seen = [
      ...mail.map(({ flat }) => flat),
      ...files,
      ...pages,
      ...table.logs,
      JSON.stringify(table.show()),
    ].join();
    for (const secret of ['bid 17', 'ceding 17', digestOf(['bid 17 for Central Powers'])])
      expect(seen).not.toContain(secret);
    expect(table.audit().ledger.at(-1)).toMatchObject({ type: 'submission', parts: { lines: { never: false } } });
    expect(table.show().position).toEqual({ calls: [] });
    const { head } = table.show();

    const link = linkIn(table.lastTo(BOB));
    await pageAt(table, link).send({ turn: 1, text: 'bid 17 for cp' });
    await table.flush();
    const [{ rolls }] = table.audit().resolutions;
    const [winner, loser] = rolls[0].faces[0] <= 3 ? [ANN, BOB] : [BOB, ANN];
    expect(seatsOf(table)).toEqual({ [winner]: 'cp', [loser]: 'ap' });
    expect(table.show().auction.options.bid).toBe(-17);
    expect(table.lastTo(loser).flat).toContain(`it shows ${rolls[0].faces[0]}`);
    for (const card of table.show().position.ap.hand) {
      expect(table.lastTo(loser).text).toContain(card);
      expect(
        table
          .mailTo(winner)
          .map(({ text }) => text)
          .join(),
      ).not.toContain(card);
    }
    expect(await site.file('en/cup/index.html')).toContain('map-2-');
    expect((await table.verify({ head })).ok).toBe(true);
  });

  test('takes its die from the beacon, where the game has one', async () => {
    const [beacon] = drand.beacons;
    const relay = await startRelay();
    onTestFinished(relay.close);
    const now = later(roundTime(beacon.round), -180_000);
    const table = await Table.open(gameOf(POG, 'sealed', { beacon: true }), { beacon: { urls: [relay.url] } }, { now });
    table.isQuiet = true;
    for (const player of [ANN, BOB]) await table.signed(player, 'pass');
    expect(table.show().auction.options).toBeNull();
    await table.tick('3m');
    expect(table.show().due).toEqual(['cp']);
    expect(await table.verify()).toMatchObject({ ok: true, checked: { beacons: 1 } });
  });
});

describe('while the bidding lasts', () => {
  test('the late are reminded, a pause stops the clock, and silence is a pass', async () => {
    const table = await Table.open(gameOf(POG, 'open', { missed: 'fallback', review: true }));
    await table.reply(ANN, 'bid 2 for ap');
    await table.mod('release because it is sound');
    expect((await table.mod('edit calls = [] because of a test')).flat).toContain('no position to edit');
    expect((await table.tick('2d 1h'))[0]).toMatchObject({ to: BOB, flat: expect.stringContaining('Bid more than 2') });
    await table.mod('pause because of a holiday');
    expect(await table.tick('9d')).toEqual([]);
    await table.mod('resume because it is over');
    await table.tick('2d');
    expect(seatsOf(table)).toEqual({ [ANN]: 'ap', [BOB]: 'cp' });
    expect(table.show().deadline).toBe(later(table.now, 3 * 86_400_000));
    expect((await table.verify()).ok).toBe(true);
  });

  test('the desk shows the game, and a dispute that outlasts the auction', async () => {
    const table = await Table.open(gameOf(POG, 'open'));
    const desk = await deskOf(table);
    const statuses = () =>
      Promise.all(
        ['', '?verb=rollback', '/map'].map(async (page) => (await desk.get(`/desk/en/games/cup${page}`)).status),
      );
    await table.reply(ANN, 'bid 2 for ap');
    await table.reply(BOB, 'dispute 1: she said 3\nend');
    expect(await statuses()).toEqual([200, 200, 200]);
    await table.reply(BOB, 'pass');
    expect(await statuses()).toEqual([200, 200, 200]);
    expect(await desk.read('/desk/en/games/cup')).toContain('a step of the auction for sides');
  });

  test('a place can be joined, left and filled, and a bid leaves with its bidder', async () => {
    const table = await Table.open(gameOf(POG, 'sealed', { players: [PLAYERS[0]], open: ['bidder-b'] }));
    await table.send(EVE, 'join');
    await table.reply(EVE, 'confirm');
    await table.reply(ANN, 'bid 9 for ap');
    await table.signed(ANN, 'resign');
    await table.reply(EVE, 'bid 1 for ap');
    expect(table.show()).toMatchObject({ submitted: ['bidder-b'], open: ['bidder-a'] });
    await table.mod(`replace Bidder A ${BOB} because Ann left`);
    expect(table.lastTo(BOB).flat).not.toContain('ceding');
    await table.mod('replace bidder-a bot because Bob is busy');
    expect(table.show()).toMatchObject({ bots: ['cp'], players: [{ email: EVE, seats: ['ap'] }] });
    expect((await table.verify()).ok).toBe(true);
  });

  test('a report that is sent late still reads, and a backup goes back to the bidders', async () => {
    const table = await Table.open(gameOf(POG, 'open'));
    const backup = await backUp(table);
    table.refuse = ({ to }) => (to === MODERATOR ? { is: 'deferred', reason: 'busy' } : undefined);
    await table.reply(ANN, 'bid 1 for ap');
    await table.reply(BOB, 'pass');
    table.refuse = undefined;
    expect((await table.tick('1h')).map(({ subject }) => subject).join()).toContain('Waiting for Bidder B');

    await restoreInto(table, backup);
    await table.mod('resume because all is well');
    await table.reply(ANN, 'bid 1 for cp');
    await table.reply(BOB, 'pass');
    expect(seatsOf(table)).toEqual({ [ANN]: 'cp', [BOB]: 'ap' });
    expect((await table.verify()).ok).toBe(true);
  });
});

test('a record fails whose options, sale or seats are not those of its bids', async () => {
  const table = Object.assign(await Table.open(gameOf(POG, 'open')), { isQuiet: true });
  await table.signed(ANN, 'bid 2 for ap');
  await table.signed(BOB, 'pass');
  const reasonAfter = async (forge) => {
    const { ledger, scenario } = table.audit();
    const at = ledger.findIndex(({ type }) => type === 'auction');
    forge(ledger[at].fields, ledger[at + 1].fields, ledger[0].fields);
    for (const [index, entry] of ledger.entries()) {
      entry.prev = ledger[index - 1]?.hash ?? entry.prev;
      entry.hash = entryHash(entry);
    }
    return (await verifyRecord(publicRecord(ledger, scenario))).failure?.reason;
  };

  expect(await reasonAfter(() => {})).toBeUndefined();
  expect(await reasonAfter(({ options }) => Object.assign(options, { bid: 1 }))).toContain(
    'options.bid is 1, and should be 2',
  );
  expect(await reasonAfter(({ options }) => Object.assign(options, { deck: 'valiant' }))).toContain('options.deck');
  expect(await reasonAfter(({ sale }) => Object.assign(sale, { winner: 'bidder-b' }))).toContain(
    'not what the bids gave',
  );
  expect(await reasonAfter((_, seating) => Object.assign(seating, { seats: ['cp'] }))).toContain(
    'does not seat a bidder',
  );
  expect(await reasonAfter((_, __, created) => Object.assign(created, { auction: 'sealed' }))).toContain('were due');
});

describe('the game file', () => {
  const seated = (...seats) => PLAYERS.map((player, index) => ({ ...player, seats: seats[index] }));

  test.each([
    [{ rules: 'aa1914' }, /auction: aa1914 has no auction for sides/],
    [{ auction: 'dutch' }, /auction: .*open.*sealed/],
    [{ options: { bid: 2 } }, /options\.bid: the auction settles this/],
    [{ position: { base: 'opening' } }, /position: a game with an auction starts from the opening/],
    [{ players: [PLAYERS[0]], bots: ['cp'] }, /bots: an auction is between two people/],
    [{ players: [PLAYERS[0]] }, /needs two players; list them, or write "open: \[bidder-b\]"/],
    [{ players: [...PLAYERS, { email: EVE }] }, /just two players/],
    [{ rules: 'aa1940', players: seated(['germany'], ['italy', 'ussr']) }, /players\[0\]\.seats: .* a whole side/],
  ])('is refused with %j', (more, message) => {
    expect(() => planGame(gameOf(POG, 'open', more), 'game.yaml')).toThrow(message);
  });

  test('may keep the seats and options that "game new" wrote, or be written for an auction', async () => {
    const kept = gameOf(POG, 'open', { players: seated('cp', 'ap'), options: { bid: 0 } });
    expect(planGame(kept, 'game.yaml').file.players[1].seats).toEqual(['bidder-b']);

    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    const flags = { rules: 'aa1940', players: 2, id: 'cup', auction: 'sealed' };
    await writeGameFile(path, `${path}/cup.yaml`, flags);
    expect(readGameFile(`${path}/cup.yaml`).file).toMatchObject({ auction: 'sealed', open: [] });
    await expect(writeGameFile(path, undefined, { ...flags, players: 3 })).rejects.toThrow(/just two players/);
    await expect(writeGameFile(path, undefined, { ...flags, rules: 'melchior' })).rejects.toThrow(/has no auction/);
  });
});
