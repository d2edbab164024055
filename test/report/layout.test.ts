import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { LETTER_END } from '../../src/base/lines.ts';
import { LANGUAGES, moment, phrase } from '../../src/base/phrase.ts';
import { widthOf } from '../../src/report/print/columns.ts';
import { renderMail } from '../../src/report/render.ts';
import {
  forcesTable,
  sampleCall,
  sampleChapter,
  sampleLog,
  sampleNotice,
  sampleReader,
  sampleReport,
  words,
} from './samples.ts';

const mailOf = (letter, reader = {}) => renderMail(letter, sampleReader(reader), { maps: false });
const tableNotice = (table) => sampleNotice({ blocks: [{ type: 'table', table }] });
const question = { ...sampleCall().yours[0], question: true };

const occasions = [
  [{}, 'Your move: France (turn 4)'],
  [{ call: sampleCall({ yours: [question] }) }, 'Your answer is needed: France (turn 4)'],
  [{ call: sampleCall({ yours: [], sample: [] }) }, 'Waiting for England (turn 4)'],
  [{ call: sampleCall({ yours: [], others: Array(5).fill('england') }) }, 'Waiting for 5 nations (turn 4)'],
  [{ occasion: 'welcome', call: sampleCall({ n: 1, deadline: undefined }) }, 'Welcome! Your move: France (turn 1)'],
  [{ occasion: 'welcome', call: undefined, chapters: [] }, 'Welcome to the game'],
  [{ occasion: 'status', chapters: [] }, 'Status. Your move: France (turn 4)'],
  [{ occasion: 'closing', call: undefined, verdict: words('France wins.') }, 'Game over (turn 3). France wins.'],
];

describe.each(occasions)('the report %#', (changes, subject) => {
  test(`has the subject "${subject}"`, async () => {
    expect((await mailOf(sampleReport(changes))).subject).toBe(`[alpha] ${subject}`);
  });

  test.each(LANGUAGES)('runs from its subject to the end mark in %s, within 72 columns', async (language) => {
    const mail = await mailOf(sampleReport(changes), { language });
    const lines = mail.text.trimEnd().split('\n');
    expect([lines[0], lines.at(-1)]).toEqual([mail.subject, LETTER_END]);
    expect(lines.filter((line) => stringWidth(line) > 72 && !line.startsWith('<mailto:'))).toEqual([]);
  });
});

test("the call tells what a missed deadline brings at this table, and not the rules' fallback", async () => {
  const { text } = await mailOf(sampleReport({ call: sampleCall({ ifMissed: words('The game waits.') }) }));
  expect(text).toContain('The game waits.');
  expect(text).not.toContain('Your armies stand still.');
});

describe('the order form', () => {
  const linkIn = ({ text }) => new URL(text.match(/<(mailto:.*)>/)[1]);

  test('names the game and turn, asks for the password, and offers the sample as comments', async () => {
    const link = linkIn(await mailOf(sampleReport({ call: sampleCall({ sample: ['купить 2 пех & 1 (арт)'] }) })));
    expect(link.pathname).toBe('referee@example.org');
    expect(Object.fromEntries(link.searchParams)).toEqual({
      subject: '[alpha]',
      body: 'game alpha\r\nturn 4\r\npassword \r\n\r\n# купить 2 пех & 1 (арт)\r\n',
    });
  });

  test('drops whole sample lines before it grows too long to open', async () => {
    const link = linkIn(await mailOf(sampleReport({ call: sampleCall({ sample: Array(40).fill('купить 2 пех') }) })));
    expect(link.href.length).toBeLessThanOrEqual(2000);
    expect(link.searchParams.get('body')).toMatch(/# купить 2 пех\r\n$/);
  });

  test('is not offered to an observer, who gets no books either', async () => {
    const { text } = await mailOf(sampleReport({ seats: [], sheets: [], call: sampleCall({ yours: [] }) }));
    expect(text).toContain('CHRONICLE');
    expect(text).not.toMatch(/mailto|BALANCE|Carried forward|buy 2 knights/);
  });
});

describe('a table in the text part', () => {
  test('ends its figures in one column, with Hangul two wide', async () => {
    const { text } = await mailOf(tableNotice(forcesTable), { language: 'ko' });
    const rows = text.split('\n').filter((line) => line.startsWith('  '));
    expect(rows.map((row) => stringWidth(row))).toEqual([32, 32, 32, 32]);
  });

  test('sets a short word among figures to the right, and a sparse column of notes to the left', async () => {
    const rows = [
      [1, ''],
      [20, 'fort'],
      ['none', ''],
      [300, 'dug'],
    ];
    const { text } = await mailOf(tableNotice({ title: words('Limits'), columns: [], rows }));
    expect(text).toContain('     1\n    20  fort\n  none\n   300  dug\n');
  });

  test('wraps a long cell inside its column, and loses no word', async () => {
    const army = Array.from({ length: 30 }, (_, index) => `unit${index}`);
    const { text } = await mailOf(tableNotice({ ...forcesTable, rows: [['Paris', army, 3]] }));
    expect(text.split('\n').filter((line) => line.length > 72)).toEqual([]);
    expect(text.match(/unit\d+/g)).toEqual(army);
  });

  test.each(['Köln — «Вена» → 3×2', '노르망디 3', '東京', 'e\u0301', 'so\u00adft', '🎲 roll'])(
    'measures %s',
    (text) => {
      expect(widthOf(text)).toBe(stringWidth(text));
    },
  );
});

test.each([1, 2, 3])('like news in turn %i is told in unlike words', async (n) => {
  const chronicle = ['Caen', 'Rouen', 'Lille'].map((town) => ({ text: phrase('sample.falls', { town }), weight: 50 }));
  const chapter = sampleChapter(n, { account: { ...sampleChapter(n).account, chronicle } });
  const { text } = await mailOf(sampleReport({ chapters: [chapter] }));
  expect(text.match(/falls|yields|burns/g).sort()).toEqual(['burns', 'falls', 'yields']);
});

test('odds never round to a certainty', async () => {
  const odds = { ...sampleLog().odds, win: 0.99996, hold: 0.00004, mutual: 0, sampled: { trials: 500, margin: 0.02 } };
  const forecasts = [{ title: words('Paris'), odds, notes: [] }];
  const { text } = await mailOf(sampleNotice({ blocks: [{ type: 'forecasts', forecasts }] }));
  expect(text).toContain('attacker wins over 99.9%; defender holds under 0.1%.');
  expect(text).toContain('Sampled over 500 battles, ±2%.');
});

test('a report of several turns proves each, and a closing one reveals the game secret', async () => {
  const chapters = [sampleChapter(1), sampleChapter(2), sampleChapter(3)];
  const dice = { ...sampleReport().dice, gameSecret: 'f'.repeat(64) };
  const { text, html } = await mailOf(sampleReport({ chapters, dice }));
  const hashes = [...chapters.flatMap(({ proof }) => Object.values(proof)), dice.head, dice.gameSecret];
  expect(hashes.filter((hash) => !text.includes(hash) || !html.includes(hash))).toEqual([]);
  expect(text).toContain('RESULTS OF TURNS 1–3');
});

describe('what readers share', () => {
  test('is worded in the time zone of each', async () => {
    const notice = tableNotice({ title: words('Deadlines'), columns: [], rows: [[moment('2027-01-04T18:00:00Z')]] });
    expect((await mailOf(notice, { timezone: 'Asia/Seoul' })).text).toContain('03:00 (Asia/Seoul)');
    expect((await mailOf(notice, { timezone: 'UTC' })).text).toContain('18:00 (UTC)');
  });

  test('holds nothing from another view of the same turn', async () => {
    const chapter = sampleChapter(3);
    const privy = { ...chapter, account: { ...chapter.account, notes: [words('A spy reports.')] } };
    expect((await mailOf(sampleReport({ chapters: [privy] }))).text).toContain('A spy reports.');
    expect((await mailOf(sampleReport({ chapters: [chapter] }))).text).not.toContain('A spy');
  });

  test("takes each game's own names", async () => {
    const { game } = sampleReader();
    const place = { ...game.rules.names.place, paris: { en: 'Lutetia', ru: 'Лютеция', ko: '루테티아' } };
    const rules = { ...game.rules, names: { ...game.rules.names, place } };
    expect((await mailOf(tableNotice(forcesTable))).text).toContain('Paris');
    expect((await mailOf(tableNotice(forcesTable), { game: { ...game, rules } })).text).toContain('Lutetia');
  });
});

test('a message with no wording throws for a strict reader, and shows its code to any other', async () => {
  const notice = sampleNotice({ subject: phrase('sample.unheard-of') });
  await expect(mailOf(notice)).rejects.toThrow('No en wording');
  expect((await mailOf(notice, { strict: false })).subject).toBe('[alpha] sample.unheard-of');
});
