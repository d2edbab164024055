import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { shipped } from '../../src/files/package-root.ts';
import { referee, scratchFolder, startDaemon, until } from '../support/command.ts';
import { FIRST_TURN } from '../support/table.ts';

const env = { REFEREE_NOW: '2027-01-04T12:00:00Z' };
const ORDERS = `From: austria@example.org\nSubject: [alpha]\n\npassword swordfish\n${FIRST_TURN}\n`;
const original = scratchFolder();

beforeAll(async () => {
  await referee(original.path, ['init']);
  writeFileSync(join(original.path, 'referee.yaml'), 'maps: false\n', { flag: 'a' });
  await referee(original.path, ['game', 'create', shipped('config', 'game.yaml')], { env });
});
afterAll(original.remove);

/** Each test works in a copy of one home, which so shows that a copied home works. */
function copiedHome() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  cpSync(original.path, path, { recursive: true });
  const run = (args, options = {}) => referee(path, args, { env, ...options });
  const json = async (...args) => JSON.parse((await run([...args, '--json'])).stdout);
  return { path, run, json, sent: () => readdirSync(join(path, 'mail', 'sent')) };
}

describe('a home on the folder transport', () => {
  test('deliver plays a turn, and the other commands show it', async () => {
    const { path, run, json, sent } = copiedHome();
    expect(sent()).toHaveLength(3);
    expect(await run(['deliver'], { input: ORDERS })).toMatchObject({ status: 0, stderr: '' });
    expect(await json('game', 'show', 'alpha')).toMatchObject({
      id: 'alpha',
      rules: 'aa1914',
      status: 'active',
      resolutions: 1,
      due: ['russia'],
      deadline: '2027-01-07T12:00:00.000Z',
      position: { turn: 'russia' },
    });
    expect(sent()).toHaveLength(6);
    expect((await run(['report', 'alpha', '--turn', '1', '--format', 'bbcode'])).stdout).toContain('[spoiler=');
    expect((await run(['report', 'alpha', '--seat', 'russia'])).stdout).toContain('Сербия');
    await run(['map', 'alpha', '--out', 'board.png']);
    expect(readFileSync(join(path, 'board.png')).subarray(1, 4).toString()).toBe('PNG');

    expect(await run(['mod', 'alpha', 'rollback'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('reason'),
    });
    await run(['mod', 'alpha', 'rollback', '--reason', 'a slip', '--preview']);
    expect(await json('game', 'list')).toMatchObject([{ resolutions: 1 }]);
    await run(['mod', 'alpha', 'rollback', 'because', 'of a slip']);
    expect((await json('audit', 'alpha')).resolutions).toMatchObject([{ n: 1, void: true }]);
  });

  test('tick and the daemon read the inbox folder', async () => {
    const { path, run, json } = copiedHome();
    writeFileSync(join(path, 'mail', 'inbox', 'one.eml'), ORDERS);
    expect(await run(['tick'])).toMatchObject({ status: 0 });
    expect(await json('game', 'show', 'alpha')).toMatchObject({ resolutions: 1 });

    const daemon = startDaemon(path, env);
    onTestFinished(() => daemon.stop('SIGKILL'));
    await daemon.started();
    writeFileSync(
      join(path, 'mail', 'inbox', 'two.eml'),
      'From: austria@example.org\nSubject: [alpha]\n\npassword swordfish\nhelp\n',
    );
    await until(() => daemon.log.includes('mail sent'));
    expect(await daemon.stop('SIGINT')).toBe(0);
  });

  test('with no room on the disk, deliver asks to be tried again, and then loses nothing', async () => {
    const { run, json } = copiedHome();
    const through = ['sh', '-c', 'ulimit -f 1 && exec "$@"', 'sh'];
    expect(await run(['deliver'], { input: ORDERS, through })).toMatchObject({ status: 75 });
    expect(await run(['deliver'], { input: ORDERS })).toMatchObject({ status: 0 });
    expect(await json('game', 'show', 'alpha')).toMatchObject({ resolutions: 1 });
  });

  test('a broken template holds the mail in the outbox until it is mended', async () => {
    const { path, run, json, sent } = copiedHome();
    const override = join(path, 'templates', 'messages', 'en', 'referee.yaml');
    cpSync(shipped('templates', 'messages', 'en', 'referee.yaml'), override);
    writeFileSync(override, 'accepted: "{{#if}"\n');
    await run(['deliver'], { input: ORDERS });
    expect((await json('outbox')).mail[0]).toMatchObject({
      to: 'austria@example.org',
      fault: expect.stringContaining('referee.accepted'),
    });
    expect(await run(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringContaining('referee outbox retry') });
    writeFileSync(override, 'accepted: Heard and obeyed.\n');
    expect(await run(['outbox', 'retry'])).toMatchObject({ status: 0 });
    expect(
      sent().some((file) => readFileSync(join(path, 'mail', 'sent', file), 'utf8').includes('Heard and obeyed')),
    ).toBe(true);
  });

  test.each([
    [['game', 'show', 'alpah'], 1, 'did you mean "alpha"'],
    [['game', 'create', shipped('config', 'game.yaml')], 1, 'already'],
    [['game', 'create', 'absent.yaml'], 2, 'absent.yaml: there is no such file'],
    [['game', 'show', 'alpha', '--home', 'elsewhere'], 2, 'referee init'],
    [['simulate', '--rules', 'aa1941'], 2, 'there is no rule set "aa1941"'],
    [['deliver'], 2, 'No mail was given'],
    [['init'], 1, 'left as it is'],
    [['frobnicate'], 2, 'unknown command'],
  ])('%j exits with %i, and no stack trace', async (args, status, message) => {
    const result = await copiedHome().run(args);
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect(result.stderr).not.toMatch(/\n\s+at /);
  });
});

test('practice plays the sample turn, and the next turn that it suggests works', async () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const { stdout } = await referee(path, ['practice', '--once']);
  expect(stdout).toMatch(/Orders accepted for turn 1.*BATTLE LOGS/s);
  const [, file, mail] = /cat > (\S+) <<'END'\n(.*)\nEND/s.exec(stdout);
  writeFileSync(join(path, file), mail);
  expect((await referee(path, ['practice', '--once'])).stdout).toContain('Orders accepted for turn 9');
  expect(existsSync(join(path, file))).toBe(false);
});

test('each game that the command creates has a secret of its own', async () => {
  const commitments = [];
  for (const _ of [1, 2]) {
    const { path, run, json } = copiedHome();
    writeFileSync(
      join(path, 'beta.yaml'),
      readFileSync(shipped('config', 'game.yaml'), 'utf8').replace('alpha', 'beta'),
    );
    await run(['game', 'create', 'beta.yaml']);
    commitments.push((await json('audit', 'beta')).ledger[0].fields.gameSecretHash);
  }
  expect(commitments[0]).not.toBe(commitments[1]);
});
