import { expect, test } from 'vitest';
import { HTML_LIMIT } from '../../src/report/fit.ts';
import { renderMail, renderReport } from '../../src/report/render.ts';
import { weightOfText } from '../../src/report/weight.ts';
import { encodedSize, sampleChapter, sampleLog, sampleNotice, sampleReader, sampleReport, words } from './samples.ts';

function longReport(turns, linesInLog) {
  const chapters = Array.from({ length: turns }, (_, index) => {
    const chapter = sampleChapter(index + 1);
    const log = { ...sampleLog(words(`Battle ${index + 1}.`)), lines: Array(linesInLog).fill(sampleLog().lines[1]) };
    return { ...chapter, account: { ...chapter.account, logs: [log] } };
  });
  return sampleReport({ chapters });
}

const battlesIn = (part) => [...part.matchAll(/Battle (\d+)\./g)].map(([, number]) => Number(number));
const mailOf = (letter, language = 'en') => renderMail(letter, sampleReader({ language }), { maps: false });

test('a long report sheds only its oldest logs from the HTML, and says where they are', async () => {
  const { html, text } = await mailOf(longReport(16, 40));
  const kept = battlesIn(html);
  expect(Buffer.byteLength(html)).toBeLessThan(HTML_LIMIT);
  expect(Buffer.byteLength(html)).toBeGreaterThan(HTML_LIMIT * 0.8);
  expect(battlesIn(text)).toHaveLength(16);
  expect(kept).toEqual(battlesIn(text).slice(-kept.length));
  expect(html).toContain(`${16 - kept.length} earlier logs are left out`);
  expect(html).toContain('The year 1208');
});

test('a digest of hundreds of turns keeps its call, its last turn and its link', async () => {
  const { html } = await mailOf(longReport(300, 1), 'ru');
  expect(Buffer.byteLength(html)).toBeLessThan(HTML_LIMIT);
  for (const kept of ['Срок:', '1507 г.', 'Последний хеш журнала', 'mailto:']) expect(html).toContain(kept);
});

test('one huge text gives way to a pointer, and the rest of its notice stays', async () => {
  const speech = '평화 '.repeat(30_000);
  const blocks = [
    { type: 'paragraph', text: words('England writes:') },
    { type: 'verbatim', text: speech },
  ];
  const { html, text } = await mailOf(sampleNotice({ blocks }));
  expect(Buffer.byteLength(html)).toBeLessThan(HTML_LIMIT);
  expect(html).toMatch(/England writes:.*The plain-text part of this mail has all of it/s);
  expect(text.match(/평화/g)).toHaveLength(30_000);
});

test('a page, which has no text part, keeps every log', async () => {
  expect(battlesIn(await renderReport(longReport(16, 40), sampleReader(), 'html', { maps: false }))).toHaveLength(16);
});

test('a report too long even for plain text sheds its oldest logs there too, and says how to get them', async () => {
  const mail = await mailOf(longReport(40, 300));
  expect(await encodedSize(mail)).toBeLessThan(400_000);
  expect(battlesIn(mail.text).at(-1)).toBe(40);
  expect(battlesIn(mail.text)).not.toContain(1);
  for (const part of [mail.text, mail.html]) expect(part).toContain('left out to keep the mail small');
});

test.each(['Берлин взят. ', '<td style="a=b">Берлин</td>\n', '베를린 Berlin ', 'a\n', '1 = 2 \n', 'word '])(
  'the weight of a text of %j is never under its encoded size',
  async (piece) => {
    const text = piece.repeat(2000);
    const [whole, empty] = await Promise.all(
      [text, '-'].map((each) => encodedSize({ subject: '', text: each, attachments: [] })),
    );
    expect(weightOfText(text) + 100).toBeGreaterThan(whole - empty);
  },
);
