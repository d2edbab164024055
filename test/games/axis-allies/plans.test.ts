/** Q1: until the battles are over, two games that differ only in a rival's plans or answers look the same. */

import { expect, test } from 'vitest';
import { Dice } from '../../../src/dice/dice.ts';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Table } from '../../support/table.ts';
import { linkIn, pageAt, WEB } from '../../web/support.ts';

const [ANN, BOB, CAT] = ['ann', 'bob', 'cat'].map((name) => `${name}@example.org`);
const person = (email, ...seats) => ({ email, seats, password: 'swordfish' });

const BLITZ = {
  rules: 'aa1940',
  players: [person(ANN, 'germany', 'italy'), person(BOB, 'britain', 'usa'), person(CAT, 'france', 'ussr')],
  position: {
    base: 'empty',
    spaces: {
      'united-kingdom': { facilities: ['major-factory'], units: { britain: { fighter: 1 }, france: { fighter: 1 } } },
      france: { units: { france: { infantry: 3, tank: 3 } } },
      'western-germany': { units: { germany: { infantry: 3, tank: 3, bomber: 1 } } },
    },
  },
};
const ATTACK =
  'seat germany\nraid 1 bomber from Western Germany to London\nmove 3 inf, 3 tank from Western Germany to France';

const JUTLAND = {
  rules: 'aa1914',
  players: [
    person(ANN, 'austria', 'germany', 'ottoman'),
    person(BOB, 'britain', 'usa'),
    person(CAT, 'russia', 'france', 'italy'),
  ],
  position: {
    turn: 'germany',
    treasury: { germany: 9 },
    standing: { britain: ['submerge ask'] },
    spaces: { sz7: { units: { germany: { battleship: 2, submarine: 1 }, britain: { cruiser: 1, submarine: 1 } } } },
  },
};

/** `moderator` plays too. */
async function tableOf(game, moderator, ...mails) {
  const file = { id: 'sea', public: true, beacon: false, moderator: person(moderator), ...game };
  delete file.moderator.seats;
  const table = await Table.open(file, { web: WEB });
  table.sent.length = 0;
  for (const [from, text] of mails) await table.signed(from, text);
  return table;
}

/** What a player who moderates can ask for by mail, with the files and the ledger. */
async function mailedTo(table, address) {
  const n = table.show().turn - 1;
  await table.signed(address, `status\nsuggest\ndispute ${n}: why?`);
  await table.signed(address, 'suggest edit combat = because of a slip');
  await table.mod('show\nmod dispute 1');
  await table.mod('edit combat.move = because of a slip');
  const mails = table.mailTo(address);
  const files = mails.flatMap(({ attachments }) => attachments);
  expect(files.map(({ filename }) => filename)).toEqual(['sea-fields.yaml', 'sea-position.yaml']);
  return [
    ...mails.map(({ text }) => text),
    ...files.map(({ content }) => content),
    JSON.stringify(table.audit().ledger),
  ];
}

/** And the board page, with the odds of an answer. */
async function shownTo(table, address) {
  const page = pageAt(table, linkIn(table.lastTo(address)));
  const answer = await page.ask('check', { seat: 'britain', turn: table.show().turn, text: 'pass' });
  expect(answer.forecasts).not.toEqual([]);
  return [JSON.stringify(answer), ...(await mailedTo(table, address))];
}

/** The hashes that nothing salts, and that a rival could hold against guesses. */
const guessable = (table) =>
  table
    .audit()
    .ledger.flatMap(({ type, fields, parts }) => (type === 'resolution' ? [fields.view, parts.position.value] : []));
const linesIn = (table) => table.audit().ledger.flatMap(({ parts }) => parts.lines?.value ?? []);

/** Hashes and tickets are different in every game. */
async function expectAlike([one, other], address, look) {
  const seenIn = async (table) => (await look(table, address)).join('\n').replace(/#[\w.]{20,}|[0-9a-f]{16,}/g, '…');
  expect(await seenIn(one)).toBe(await seenIn(other));
  expect(guessable(one)).toEqual(guessable(other));
}

test.each([
  ['1940', BLITZ, ATTACK, 'retreat from France after 1 round\nask in France'],
  ['1914', JUTLAND, 'seat germany\nbuy 1 sub\nattack sz7', 'attack sz7 for 1 round submerge\nask in sz7'],
])(
  'in %s an asked defender can’t tell the attacker’s plans, which open after the battles',
  async (_, game, attack, plans) => {
    const games = [await tableOf(game, BOB, [ANN, `${attack}\n${plans}`]), await tableOf(game, BOB, [ANN, attack])];
    await expectAlike(games, BOB, shownTo);

    const [table] = games;
    expect(await table.verify()).toMatchObject({ ok: true, checked: { replayed: 0 } });
    table.isQuiet = true;
    while (table.show().position.question) await table.play(1);
    const lines = linesIn(table);
    expect(lines).toEqual(expect.arrayContaining(plans.split('\n')));
    expect(lines).toContainEqual(expect.stringMatching(/^salt [0-9a-f]{64}$/));
    await table.mod('end because it is late');
    expect(await table.verify()).toMatchObject({ ok: true, checked: { replayed: table.show().resolutions } });
  },
);

test('the attacker can’t tell one defender’s answer while another’s is awaited', async () => {
  const after = (answer) => tableOf(BLITZ, ANN, [ANN, ATTACK], [BOB, answer]);
  await expectAlike([await after('intercept 1 in London'), await after('intercept none')], ANN, mailedTo);
});

test('an edit and a rollback under a question open no plan, and an edit can turn the questions off', async () => {
  const attack = [ANN, `${ATTACK}\nretreat from France after 2 rounds`];
  const table = await tableOf(BLITZ, BOB);
  table.isQuiet = true;
  await table.signed(...attack);
  await table.mod('edit treasury.britain = 5 because of a slip');
  expect(table.show().position.treasury.britain).toBe(5);
  await table.mod('rollback because of a slip');
  await table.mod('edit ask = false because a script plays');
  expect(JSON.stringify(table.audit().ledger)).not.toMatch(/retreat/);
  expect(await table.verify()).toMatchObject({ ok: true });

  await table.signed(...attack);
  expect(table.show().position).toMatchObject({ phase: 'noncombat', ask: false });
  expect(linesIn(table).filter((line) => line.startsWith('retreat'))).toHaveLength(2);
  expect(await table.verify()).toMatchObject({ ok: true, checked: { replayed: 2 } });
});

test('a defender who chooses losses has a view, and so odds, that no order for the battle changes', () => {
  const rules = loadRules('aa1940');
  const before = rules.readPosition({ ...BLITZ.position, standing: { france: ['ask losses'] } });
  const asked = (...plans) => {
    const moves = ['move 1 inf, 1 bomber from Western Germany to France', ...plans];
    const { turn } = judgeLines(rules, before, 'germany', asLines(moves));
    const faces = [1];
    const dice = new Dice(() => faces.pop() ?? 6);
    return rules.view(rules.resolve(before, { germany: turn }, dice).position, ['france']);
  };
  const [plain, planned] = [asked(), asked('keep land in France', 'retreat from France after 2 rounds')];
  expect(planned.question).toMatchObject({ kind: 'losses', seats: ['france'] });
  expect(planned).toEqual(plain);
});
