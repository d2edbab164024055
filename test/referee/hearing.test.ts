/** Lines that may be a command, a signature, a quote or a second thought. */

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { shipped } from '../../src/files/package-root.ts';
import { cutPasswords } from '../../src/referee/channels/gate/passwords.ts';
import { hear, hearText } from '../../src/referee/commands/hearing.ts';
import { hesitates, isConfirmation } from '../../src/referee/commands/reading/assent.ts';
import { parseText, quotedLines } from '../../src/referee/commands/reading/parse.ts';
import { rememberLines } from '../../src/referee/commands/reading/repeats.ts';
import { serve } from '../../src/referee/commands/serve.ts';
import { changeGame } from '../../src/referee/play/upkeep/change-game.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, Table } from '../support/table.ts';

const list = (...texts) => texts.flatMap((text) => text.split(' | '));
const meeting = (test, texts) => texts.filter((text) => test({ number: 1, text }));

function kindsOf(table, texts) {
  return table.look((game) => {
    const kindOf = (text) => {
      const { talk, doubts, sections } = hearText(game, game.readerAt(AUSTRIA), text);
      if (talk.length + doubts.length > 0) return talk.length > 0 ? 'talk' : 'doubt';
      return sections[0].lines.length > 0 ? 'game' : 'command';
    };
    return Object.fromEntries(texts.map((text) => [text, kindOf(text)]));
  });
}

const all = (kind, texts) => Object.fromEntries(texts.map((text) => [text, kind]));

describe("a line that opens with the referee's word", () => {
  const TITLES = list(
    'Press Officer | Press Secretary | PRESS OFFICE: 020 7946 0000 | Dispute Resolution Officer | Audit Manager',
    'GM, Example Ltd | Game Designer | Salt Lake City, UT 84101 | Language Teacher | Mod Team | 외교 담당관',
  );
  const COMMANDS = list(
    'Press Germany | Press Germny | Press Allies: call your office | press narnia | Language Russian | Audit CSV',
    'GM, is the manager away? | Gm: Example Ltd | Salt of the earth | Seat Russia | Timezone Europe/Vatican | Game Alpha',
    'Show Mexico City | Odds 3 inf vs 2 inf in a city | Away until 2027-01-05 with the team | Game Team-A | game master',
    'Mod Announce New Team | Dispute turn 1: the head count | Press Narnia\nHello\nend',
  );
  const UNSURE = list('Audit Scotland | Press the attack! | Salt And Pepper | GM, Acme | Press Office\nbuy 1 inf\nend');

  test('is talk, a command or a doubt', async () => {
    const expected = { ...all('talk', TITLES), ...all('command', COMMANDS), ...all('doubt', UNSURE) };
    expect(kindsOf(await Table.open(), Object.keys(expected))).toEqual(expected);
  });

  test("stays the game's where the game has such a line", async () => {
    const players = [{ email: AUSTRIA, seats: loadRules('melchior').seats, password: 'swordfish' }];
    const table = await Table.open({ ...ALPHA, rules: 'melchior', players });
    const own = list('Подтверждаю союз с Кастилией | ход 1 пех в Анжу');
    const goods = list('Соль 2 ед. | - Соль: 2 ед. | Соль 2');
    const expected = { ...all('game', own), ...all('doubt', goods), ...all('command', ['соль земли', 'соль 271828']) };
    expect(kindsOf(table, Object.keys(expected))).toEqual(expected);
  });

  test('is for the game where the scenario sells salt', async () => {
    const scenario = mkdtempSync(join(tmpdir(), 'scenario-'));
    onTestFinished(() => rmSync(scenario, { recursive: true }));
    cpSync(shipped('config', 'scenarios', 'melchior'), scenario, { recursive: true });
    const tables = join(scenario, 'tables.json');
    writeFileSync(tables, readFileSync(tables, 'utf8').replace('"ru": "Кожа"', '"ru": "Соль"'));
    const players = [{ email: AUSTRIA, seats: loadRules('melchior').seats, password: 'swordfish' }];
    const table = await Table.open({ ...ALPHA, rules: 'melchior', scenario, players });
    expect(kindsOf(table, ['Соль 2 ед.', 'соль земли'])).toEqual({ 'Соль 2 ед.': 'game', 'соль земли': 'command' });
  });

  test('in a signature lets the turn in, with any of the seats that its writer holds', async () => {
    const table = await Table.open();
    await table.play(1);
    const signature = [
      'Bob (France, Britain and Italy)',
      'Пресс-секретарь',
      'Пресс секретарь',
      ...TITLES,
      '--',
      'Press Officer',
    ];
    expect((await table.reply(ALLIES, ['buy 3 inf', '', ...signature].join('\n'))).flat).toContain('are accepted');
  });

  test('is not obeyed below "--"', async () => {
    const table = await Table.open();
    const receipt = await table.reply(AUSTRIA, `${FIRST_TURN}\n--\nwait\npress Germany\nHello\nend`);
    expect(receipt.flat).toContain('are held');
    await table.reply(AUSTRIA, 'confirm');
    expect(table.show().resolutions).toBe(1);
    expect(
      table
        .mailTo(GERMANY)
        .map(({ flat }) => flat)
        .join(),
    ).not.toContain('Hello');
  });
});

test('a second thought is told from everyday talk', () => {
  const thoughts = list(
    'check please | draft only | wait, not final | This is just a test | please check whether these are legal',
    "Wait for Germany's answer | don't submit yet | Пока черновик | проверьте заявку | 초안입니다",
  );
  const talk = list(
    "Sorry for the wait! | Can't wait! | Good luck with your test | I'll check my mail on Friday | What the heck",
    "Can't wait for these dice | Had to cancel my holiday | 9 pm EST | Test Engineer | Жду вашего хода | 기다려 주셔서 감사합니다",
  );
  expect(meeting(hesitates, [...thoughts, ...talk])).toEqual(thoughts);
});

test('confirm is understood as people write it', () => {
  const said = list(
    'Confirm! | confirmed | yes, confirm | ok confirm, thanks | "confirm" | confrim | Да, подтверждаю | 네 확정합니다',
  );
  const unsaid = list(
    "Please confirm | I don't confirm | confirmed? | Подтверждаю союз с Кастилией | не подтверждаю | ok",
  );
  expect(meeting(isConfirmation, [...said, ...unsaid])).toEqual(said);
});

describe('lines that may be a quote', () => {
  const OLD = 'move 3 inf from Vienna to Galicia';

  test('are not obeyed, even after confirm', async () => {
    const table = await Table.open();
    const [source, mayBeQuoted] = [`${FIRST_TURN}\n${OLD}\nwait\nGood luck!`, [3, 4, 5]];
    const proof = { passwords: [], moderatorPassword: false, wrongPassword: false, token: 'live', repliesTo: [] };
    const text = parseText(source, { suspects: quotedLines(mayBeQuoted) });
    changeGame(table.home, 'alpha', (game) =>
      serve(game, { member: game.readerAt(AUSTRIA), text, mayBeQuoted, proof }),
    );
    await table.flush();
    expect(table.lastTo(AUSTRIA).flat).toContain('these lines were not read');
    expect((await table.reply(AUSTRIA, 'confirm')).flat).not.toContain(OLD);
    expect(table.show().resolutions).toBe(1);
  });

  test('lose their passwords, which prove nothing', async () => {
    const { home } = await Table.open();
    const cut = cutPasswords(
      home,
      AUSTRIA,
      'pass\npassword swordfish\nnew password marlin\nPassword:\nswordfish',
      [2, 3, 4, 5],
    );
    expect(cut).toEqual({ text: 'pass\n\n\n\n', passwords: [], newPassword: undefined });
  });

  test("include a repeat of the player's own mail, where a quote would stand", async () => {
    const earlier = `buy 6 inf\n-----\n${OLD}\nFranz Josef`;
    const suspects = {
      [`${FIRST_TURN}\n\nFranz, 4.1.27 12:00\n${OLD}`]: [5],
      [`${FIRST_TURN}\nLähettäjä: Franz\nbuy 6 inf\n| ${OLD}`]: [4, 5],
      [`${FIRST_TURN}\n\n${earlier}`]: [4, 5, 6, 7],
      [`austria@example.org\n${OLD}\n\n${FIRST_TURN}`]: [2],
      [earlier]: [],
      [`turn 2\n\n${earlier}`]: [],
      [`buy 5 inf\n-----\n${OLD}\nFranz Josef`]: [],
      [`Orders of 4 Jan 2027\n${earlier}`]: [],
      'move 1 inf from Vienna to Trieste\n\nPurchases:\nbuy 6 inf\nFranz Josef': [],
    };
    const found = (await Table.open()).look((game) => {
      const member = game.readerAt(AUSTRIA);
      rememberLines(game, member, parseText(earlier));
      const suspectsIn = (text) => hear({ game, message: { member, text: parseText(text) } }).suspects;
      return Object.fromEntries(Object.keys(suspects).map((text) => [text, suspectsIn(text)]));
    });
    expect(found).toEqual(suspects);
  });

  test('are known from mail to mail, and stored as hashes alone', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, `wait\nmove 1 inf from Budapest to Serbia\n${OLD}`);
    expect(table.look((game) => game.readerAt(AUSTRIA).recentMails)).toEqual([expect.stringMatching(/^[\da-f ]{26}$/)]);
    const receipt = await table.reply(AUSTRIA, `${FIRST_TURN}\n\nKirjoitti:\n${OLD}`);
    expect(receipt.flat).toContain(`${OLD} → This line repeats an earlier mail`);
  });
});
