import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { writeGameFile } from '../../src/cli/commands/game-new.ts';
import { writeHome } from '../../src/cli/commands/init.ts';
import { BUILT_IN_RULE_SETS } from '../../src/games/index.ts';
import { planGame, readGameFile } from '../../src/referee/commands/moderator/game-file.ts';
import { readConfig } from '../../src/referee/game/config.ts';
import { scratchFolder } from '../support/command.ts';
import { ALPHA } from '../support/table.ts';

function written(name, contents) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  writeFileSync(join(path, name), contents);
  return { home: path, file: join(path, name) };
}

const [austria, ...others] = ALPHA.players;

describe('a game file', () => {
  test.each([
    [{ dedline: '3d' }, 'game.yaml: unknown key "dedline"; did you mean "deadline"?'],
    [{ deadline: 3 }, 'game.yaml: deadline: give a length of time'],
    [{ id: 'My Game' }, 'game.yaml: id: use up to 40'],
    [{ options: { revolution: 'maybe' } }, 'game.yaml: options: revolution'],
    [{ moderator: undefined, review: true }, 'game.yaml: review: only a game with a moderator'],
    [{ players: others }, 'game.yaml: players: nobody holds austria'],
    [{ bots: ['austria'] }, 'game.yaml: bots: the seat austria is given twice'],
    [
      { players: [{ ...austria, seats: ['autsria'] }, ...others] },
      'players[0].seats: there is no seat "autsria"; did you mean "austria"?',
    ],
    [{ players: [{ ...austria, password: 1234 }, ...others] }, 'players[0].password: put the password in quotes'],
    [{ players: [{ ...austria, timezone: 'Vienna' }, ...others] }, 'players[0].timezone: "Vienna" is no time zone'],
    [
      { players: [{ ...austria, email: others[0].email }, ...others] },
      'players[1].email: germany@example.org is listed twice',
    ],
    [
      { players: [{ ...austria, password: 'reset' }, ...others] },
      'players[0].password: this would be read as a command',
    ],
    [{ position: { base: 'opening', turn: 'prussia' } }, 'game.yaml: position: turn'],
  ])('%j is refused by file, key and reason', (change, message) => {
    expect(() => planGame({ ...ALPHA, ...change }, 'game.yaml')).toThrow(message);
  });

  test("has its position's faults worded in the moderator's language", () => {
    const position = { base: 'opening', treasury: { austria: 'plenty' } };
    const moderator = { ...ALPHA.moderator, language: 'ko' };
    expect(() => planGame({ ...ALPHA, position, language: 'ru' }, 'game.yaml')).toThrow(/treasury.austria: .*[а-я]/);
    expect(() => planGame({ ...ALPHA, position, moderator }, 'game.yaml')).toThrow(/treasury.austria: .*[가-힣]/);
  });

  test('the revolution is for seven players at most', () => {
    const players = ALPHA.players
      .flatMap(({ seats }) => seats)
      .map((seat) => ({ email: `${seat}@example.org`, seats: [seat] }));
    expect(planGame({ ...ALPHA, players }, 'game.yaml').file.players).toHaveLength(8);
    expect(() => planGame({ ...ALPHA, players, options: { revolution: 'automatic' } }, 'game.yaml')).toThrow(
      'players:',
    );
  });

  const yaml = stringify(ALPHA);
  test.each([
    ['with a BOM and CRLF', `\ufeff${yaml.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${yaml}`, 'utf16le')],
    ['with no-break spaces', yaml.replaceAll(' ', '\u00a0')],
    ['with an empty key and a closing mark', `${yaml}bots:\n---\n`],
  ])('saved %s, reads the same', (_, contents) => {
    expect(readGameFile(written('game.yaml', contents).file).file).toEqual(planGame(ALPHA, 'game.yaml').file);
  });

  test("a syntax error names its line, and doesn't quote it", () => {
    const { file } = written('game.yaml', 'id: alpha\nmoderator:\n\tpassword: swordfish\n');
    expect(() => readGameFile(file)).toThrow(/line 3.*Indent with spaces\.$/);
  });

  test.each(BUILT_IN_RULE_SETS.map(({ id }) => id))('game new writes one that works for %s', async (rules) => {
    const { home } = written('nothing', '');
    await writeGameFile(home, join(home, 'new.yaml'), { rules, players: 2, id: 'alpha' });
    expect(readGameFile(join(home, 'new.yaml')).file).toMatchObject({ rules, players: { length: 2 } });
  });
});

describe('referee.yaml', () => {
  const password = JSON.stringify('p"w #1');
  test.each([
    [undefined, { address: 'referee@example.org' }],
    [
      { address: 'a@gmail.com', provider: 'gmail', password },
      { provider: 'gmail', imap: { password: 'p"w #1' } },
    ],
    [{ address: 'a@outlook.com', provider: 'outlook', clientId: '"1234"' }, { oauth: { client_id: '1234' } }],
    [
      { address: 'a@example.org', imapHost: 'in.example.org', smtpHost: 'out.example.org', password },
      { smtp: { host: 'out.example.org' } },
    ],
  ])('init writes one that works for %j', (account, expected) => {
    const { home } = written('nothing', '');
    writeHome(home, account);
    expect(readConfig(home)).toMatchObject(expected);
  });

  test('an unset variable is named', () => {
    const { home } = written(
      'referee.yaml',
      `address: a@example.org\nimap: { host: localhost, password: "$\{NO_SUCH_NAME}" }`,
    );
    expect(() => readConfig(home)).toThrow('imap.password: the environment variable NO_SUCH_NAME is not set');
  });
});
