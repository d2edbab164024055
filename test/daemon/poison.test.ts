/** One game's fault, through the real command. The game `sick` has a host's rule set, and `well` is of 1914. */

import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { shipped } from '../../src/files/package-root.ts';
import { healthOf } from '../../src/referee/channels/health.ts';
import { openHome } from '../../src/referee/game/home.ts';
import { referee, scratchFolder } from '../support/command.ts';
import { FORD } from '../support/ford.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, MODERATOR } from '../support/table.ts';

const [START, LATE] = ['2027-01-04T12:00:00Z', '2027-01-08T12:00:00Z'];
const SICK = `From: ${AUSTRIA}\nSubject: [sick]\n\npassword swordfish\nsend 8 to Reedford\n`;
const WELL = `From: ${AUSTRIA}\nSubject: [well]\n\npassword swordfish\n${FIRST_TURN}\n`;
const CONFIG = {
  address: 'referee@example.org',
  maps: false,
  ruleSets: [{ ...FORD, module: shipped('test', 'support', 'poison.mjs') }],
};
const original = scratchFolder();

beforeAll(async () => {
  const players = [
    { email: AUSTRIA, seats: ['north'], password: 'swordfish' },
    { email: 'south@example.org', seats: ['south'], password: 'palm-tree' },
  ];
  const games = [
    { ...ALPHA, id: 'sick', rules: 'ford', players, missed: 'fallback' },
    { ...ALPHA, id: 'well', missed: 'fallback' },
  ];
  writeFileSync(join(original.path, 'referee.yaml'), stringify(CONFIG));
  for (const game of games) {
    writeFileSync(join(original.path, 'game.yaml'), stringify(game));
    const created = await referee(original.path, ['game', 'create', 'game.yaml'], { env: { REFEREE_NOW: START } });
    expect(created).toMatchObject({ status: 0 });
  }
  rmSync(join(original.path, 'mail', 'sent'), { recursive: true });
});
afterAll(original.remove);

function copiedHome(config = {}) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  cpSync(original.path, path, { recursive: true });
  const file = (...names) => join(path, ...names);
  writeFileSync(file('referee.yaml'), stringify({ ...CONFIG, ...config }));
  const home = {
    file,
    now: START,
    run: (args, input) => referee(path, args.split(' '), { input, env: { REFEREE_NOW: home.now } }),
    json: async (args) => JSON.parse((await home.run(`${args} --json`)).stdout),
    poison: (text) => writeFileSync(file('poison'), text),
    harms: () => (existsSync(file('harms')) ? readFileSync(file('harms'), 'utf8').split('\n').length - 1 : 0),
    async textTo(address) {
      const names = readdirSync(file('mail', 'sent')).filter((name) => name.includes(address));
      const mails = await Promise.all(names.map((name) => simpleParser(readFileSync(file('mail', 'sent', name)))));
      return mails.map(({ text }) => text.replace(/\s+/g, ' ')).join('\n');
    },
    async health() {
      const opened = await openHome(path, { withoutRuleSets: true, now: () => home.now });
      onTestFinished(() => opened.store.close());
      return healthOf(opened);
    },
  };
  return home;
}

test('a mail that kills the process twice is set aside, all are told, and it can be tried again', async () => {
  const home = copiedHome();
  home.poison('readLine die');
  expect(await home.run('deliver', SICK)).toMatchObject({ status: null });
  expect(await home.run('deliver', WELL)).toMatchObject({ status: null });
  expect(await home.run('tick')).toMatchObject({ status: 0 });
  expect(home.harms()).toBe(2);
  expect(await home.json('game show well')).toMatchObject({ resolutions: 1 });
  expect(await home.textTo(AUSTRIA)).toContain('none of it was carried out');
  expect(await home.textTo(MODERATOR)).toContain('A mail from north in the game sick met a fault');
  expect(await home.json('inbox')).toMatchObject([{ id: 1, fault: expect.stringContaining('tried 2 times') }]);
  expect((await home.json('doctor')).checks).toContainEqual(expect.objectContaining({ check: 'inbox', ok: false }));
  expect((await home.health()).mailbox.setAside).toBe(1);

  home.poison('');
  expect(await home.run('inbox retry 1')).toMatchObject({ status: 0 });
  expect(await home.json('game show sick')).toMatchObject({ submitted: ['north'] });
});

test('a mail that hangs is cut off, and the same process goes on', async () => {
  const home = copiedHome({ limits: { longestWork: '5s' } });
  home.poison('readLine hang');
  writeFileSync(home.file('1.eml'), SICK);
  writeFileSync(home.file('2.eml'), WELL);
  expect(await home.run('deliver 1.eml 2.eml')).toMatchObject({ status: 0 });
  expect(await home.json('inbox')).toMatchObject([{ id: 1, fault: 'it hung, and was cut off after 5 s' }]);
  expect(await home.json('game show well')).toMatchObject({ resolutions: 1 });
});

test("a deadline that kills the process twice stops only its own game's clock", async () => {
  const home = copiedHome();
  home.now = LATE;
  home.poison('resolve die');
  const statuses = [];
  for (let pass = 0; pass < 4; pass += 1) statuses.push((await home.run('tick')).status);
  expect(statuses).toEqual([null, null, 0, 0]);
  expect(await home.json('game list')).toMatchObject([{ resolutions: 0 }, { resolutions: 1 }]);
  expect((await home.textTo(MODERATOR)).match(/its clock is stopped/g)).toHaveLength(1);
  expect(await home.json('inbox')).toMatchObject([{ id: 'sick', origin: "the game's clock is stopped" }]);
  expect((await home.health()).clock).toMatchObject({ stoppedGames: 1 });

  home.poison('');
  expect(await home.run('inbox retry sick')).toMatchObject({ status: 0 });
  expect(await home.json('game show sick')).toMatchObject({ resolutions: 1 });
});

test("a report whose map kills the process is set aside, and its reader's other mail goes", async () => {
  const home = copiedHome({ maps: true });
  home.poison('lonlat die');
  await home.run('deliver', SICK.replace('send 8 to Reedford', 'status'));
  await home.run('deliver', WELL.replace(FIRST_TURN, 'help'));
  expect(await home.run('tick')).toMatchObject({ status: 0 });
  expect(home.harms()).toBe(2);
  expect(await home.textTo(AUSTRIA)).toContain('[well]');
  expect(await home.textTo(MODERATOR)).toContain('A mail of the game sick could not be written');

  home.poison('');
  expect(await home.run('outbox retry')).toMatchObject({ status: 0 });
  expect(await home.textTo(AUSTRIA)).toContain('[sick]');
});

test.each(['module', 'load'])('a rule set that throws in its %s stops only its own games', async (step) => {
  const home = copiedHome();
  home.poison(`${step} throw`);
  expect(await home.run('deliver', SICK)).toMatchObject({ status: 0, stderr: expect.stringContaining('poison works') });
  expect(await home.run('deliver', WELL)).toMatchObject({ status: 0 });
  expect(await home.json('game list')).toMatchObject([{ id: 'well', resolutions: 1 }]);
  home.now = LATE;
  expect(await home.run('tick')).toMatchObject({ status: 0 });
  expect(await home.json('inbox')).toMatchObject([{ id: 'sick', origin: expect.stringContaining('that wait: 1') }]);
  expect((await home.textTo(MODERATOR)).match(/The rules of the game sick can't be loaded/g)).toHaveLength(1);

  home.poison('');
  await home.run('tick');
  const { resolutions, submitted, deadline } = await home.json('game show sick');
  expect({ resolutions, submitted }).toEqual({ resolutions: 0, submitted: ['north'] });
  expect(deadline).toBe('2027-01-11T12:00:00.000Z');
  expect(await home.json('inbox')).toEqual([]);
});

test("backup runs none of the host's code", async () => {
  const home = copiedHome();
  home.poison('module exit');
  expect(await home.run('backup copy.sqlite')).toMatchObject({ status: 0 });
  expect(existsSync(home.file('copy.sqlite'))).toBe(true);
});

describe("deliver asks the mail server to keep the mail, whatever is the host's fault", () => {
  const spoil = (name, text) => (home) => writeFileSync(home.file(name), text);
  const remove = (name) => (home) => rmSync(home.file(name));
  test.each([
    ['a typo in the config', 'deliver', spoil('referee.yaml', 'adress: referee@example.org')],
    ['no config', 'deliver', remove('referee.yaml')],
    ['no key', 'deliver', remove('referee.key')],
    ['a damaged database', 'deliver', spoil('referee.sqlite', 'this is no database, but it is long enough')],
    ['a module that ends the process', 'deliver', (home) => home.poison('module exit')],
    ['an unknown flag', 'deliver --hoem here', () => {}],
    ['an unknown flag before the command', '--hoem here deliver', () => {}],
    ['a home given with no flag', 'deliver /no/such/home', () => {}],
  ])('%s', async (_, args, harm) => {
    const home = copiedHome();
    harm(home);
    expect(await home.run(args, WELL)).toMatchObject({ status: 75 });
  });

  test('an install that lacks its code', async () => {
    const home = copiedHome();
    cpSync(shipped('bin', 'referee.js'), home.file('bin', 'referee.mjs'));
    const through = ['sh', '-c', '"$0" bin/referee.mjs deliver'];
    expect(await referee(home.file(), [], { input: WELL, through })).toMatchObject({ status: 75 });
  });
});
