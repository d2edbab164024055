/** Runs the manual's examples, page by page and in order. Each game's order page and the dice page have their own tests. */

import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { isSaltLine } from '../src/base/lines.ts';
import { buildProgram } from '../src/cli/program.ts';
import { shipped } from '../src/files/package-root.ts';
import { planGame } from '../src/referee/commands/moderator/game-file.ts';
import { MOD_VERBS } from '../src/referee/commands/reading/moderator-words.ts';
import { spellingsOf } from '../src/referee/commands/reading/words.ts';
import { readConfig } from '../src/referee/game/config.ts';
import { settingsSchema } from '../src/referee/game/settings.ts';
import { BIN, scratchFolder } from './support/command.ts';
import { ALLIES, ALPHA, AUSTRIA, GERMANY, MODERATOR, Table } from './support/table.ts';

const PAGES = [
  'README.md',
  ...readdirSync(shipped('docs'), { recursive: true }).map((file) => join('docs', file)),
].filter((file) => file.endsWith('.md'));
const SENDERS = { austria: AUSTRIA, germany: GERMANY, allies: ALLIES, moderator: MODERATOR };

const read = (page) => readFileSync(shipped(page), 'utf8');
const blocksOf = (page) =>
  [...read(page).matchAll(/^( *)```(\w+)(.*)\n([\s\S]*?)^\1```/gm)].map(([, , kind, words, text]) => ({
    kind,
    words: words.trim().split(' '),
    text,
  }));

const isRefereeScript = ({ kind, text }) => kind === 'sh' && /^\s*referee /m.test(text);

async function runBlock(table, block) {
  const { kind, words, text } = block;
  if (kind === 'mail') {
    const from = SENDERS[words[0]];
    const answer = await (words[1] === 'fresh'
      ? table.send(from, text, { subject: 'orders' })
      : table.reply(from, text));
    expect(answer.subject, answer.text).not.toMatch(/Refused|No orders|Please confirm/);
    expect(answer.text).not.toContain('Not read as orders');
    for (const { filename, content } of table.lastTo(MODERATOR).attachments)
      writeFileSync(join(table.folder, filename), content);
  }
  if (kind === 'yaml' && words[0] === 'game') await table.create(planGame(parse(text), 'the page').file);
  if (words[0].startsWith('file=')) writeFileSync(join(table.folder, words[0].slice(5)), text);
  if (text.startsWith('ruleSets:')) writeFileSync(join(table.folder, 'referee.yaml'), text, { flag: 'a' });
  if (isRefereeScript(block)) await runScript(table, text);
}

/** Long simulations are cut to one game. The reader's own scenario, `my-…`, is a copy of the shipped one. */
async function runScript({ folder: home, now }, text) {
  if (!existsSync(join(home, 'bin'))) {
    mkdirSync(join(home, 'bin'));
    symlinkSync(BIN, join(home, 'bin', 'referee'));
    symlinkSync(shipped('examples', 'ford'), join(home, 'ford'));
  }
  for (const [, rules, folder] of text.matchAll(/--rules (\S+).* (my-\w+)/g)) {
    cpSync(shipped('config', 'scenarios', rules), join(home, folder), { recursive: true });
  }
  const env = {
    ...process.env,
    PATH: `${join(home, 'bin')}:${process.env.PATH}`,
    REFEREE_HOME: home,
    REFEREE_NOW: now,
  };
  await promisify(execFile)('sh', ['-ec', text.replace(/--games \d+/g, '--games 1')], {
    cwd: home,
    env,
    maxBuffer: 2 ** 26,
  });
}

describe.each(PAGES)('%s', (page) => {
  const blocks = blocksOf(page);

  if (blocks.some((block) => isRefereeScript(block) || block.kind === 'mail' || block.words[0] === 'game')) {
    test('its examples run', async () => {
      const table = await Table.open({ ...ALPHA, public: true });
      for (const block of blocks) await runBlock(table, block);
    });
  }

  test('its links lead somewhere, and the commands and flags that it names exist', () => {
    const anchorsOf = (file) =>
      [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\p{L}\d -]/gu, '')
          .replaceAll(' ', '-'),
      );
    for (const [, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const file = path === '' ? shipped(page) : shipped(dirname(page), path);
      expect(existsSync(file), path).toBe(true);
      if (anchor) expect(anchorsOf(file)).toContain(anchor);
    }
    for (const [, line] of read(page).matchAll(/`referee ([^`]+)`/g)) {
      const [name, subName] = line.split(' ');
      if (name.startsWith('--')) continue;
      const command = buildProgram().commands.find((each) => each.name() === name);
      expect(command, line).toBeDefined();
      const { options } = command.commands.find((each) => each.name() === subName) ?? command;
      expect(['--home', '--help', ...options.map((option) => option.long)], line).toEqual(
        expect.arrayContaining(line.match(/--[a-z-]+/g) ?? []),
      );
    }
  });
});

test("the table of the referee's words is true", () => {
  const rows = [...read('docs/playing.md').matchAll(/^\| `([^`]+)` +\| `([^`]+)` +\| `([^`]+)` +\|/gm)].map((row) =>
    row.slice(1),
  );
  expect(rows.length).toBeGreaterThan(30);
  for (const words of rows) {
    if (words[0] === 'salt') expect(words.every((word) => isSaltLine(`${word} x`))).toBe(true);
    else expect(spellingsOf(words[0])).toEqual(expect.arrayContaining(words));
  }
});

test("every command, moderator's act and setting is in the manual", () => {
  for (const command of buildProgram().commands) expect(read('docs/hosting.md')).toContain(`\`${command.name()}`);
  for (const verb of MOD_VERBS) expect(read('docs/moderating.md')).toContain(`\`${verb}`);
  for (const key of Object.keys(settingsSchema.shape)) expect(read('docs/game-file.md')).toContain(`\`${key}\``);
});

test("the mailbox page's settings are taken", () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const examples = blocksOf('docs/mailbox.md')
    .filter(({ kind }) => kind === 'yaml')
    .map(({ text }) => text);
  expect(examples.length).toBeGreaterThan(2);
  for (const text of [...examples, read('config/referee.yaml')]) {
    writeFileSync(join(path, 'referee.yaml'), text.replace(/\$\{\w+\}/g, 'a password'));
    expect(readConfig(path).imap).toBeDefined();
  }
});
