import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { numberLines, withoutBullet } from '../../src/base/lines.ts';
import { shipped } from '../../src/files/package-root.ts';
import { readMail } from '../../src/mail/read.ts';

const corpus = (file) => readFileSync(shipped('test', 'mail', 'corpus', file));
const read = (file) => readMail(corpus(file), { address: 'referee@example.org' });
const expected = Object.entries(JSON.parse(corpus('expected.json').toString()));
const filesThat = (result) => expected.filter(([, one]) => one.expect === result);

test.each(filesThat('orders'))('%s gives its orders and none of its quote', async (file) => {
  const mail = await read(file);
  expect(mail).toMatchObject({ from: 'austria@example.org', otherRecipients: [], content: { is: 'letter' } });
  expect(mail.subject).toContain('[alpha]');
  const lines = numberLines(mail.content.text).map((line) => withoutBullet(line.text).replace(/ +/g, ' '));
  const text = `\n${lines.join('\n').toLowerCase()}\n`;
  expect(text).toContain('\npassword swordfish\n');
  expect(text).toContain('\nbuy 6 inf, 2 art\n');
  expect(text).toMatch(/\nmove 12 inf, 2 art from budapest to\sserbia\n/);
  expect(text).not.toMatch(/battleships|referee|alpha|original message|\ufffd/);
  expect(mail.content.hadQuote).toBe(!/^(01|30)/.test(file));
});

test.each(filesThat('silent'))('%s is machine mail', async (file) => {
  expect((await read(file)).content.is).toBe('machine');
});

test.each(filesThat('bounce'))('%s is a bounce', async (file, { note }) => {
  expect((await read(file)).content).toEqual({
    is: 'bounce',
    failures: [
      { address: 'austria@example.org', hard: note.startsWith('hard'), diagnostic: expect.stringMatching(/^[45]5\d /) },
    ],
    aboutMessageIds: ['<round1.austria.alpha@example.org>'],
    isFromProvider: false,
  });
});

test.each([
  ['10-outlook-ru-1251.eml', 'С уважением'],
  ['11-outlook-ko-ksc5601.eml', '똠얌꿍'],
  ['20-koi8r-8bit.eml', 'Здравствуйте!'],
])('%s keeps its letters', async (file, words) => {
  expect((await read(file)).content.text).toContain(words);
});

test('no two mails of the corpus share a fingerprint', async () => {
  const mails = await Promise.all(expected.map(([file]) => read(file)));
  expect(new Set(mails.map((mail) => mail.fingerprint)).size).toBe(45);
});
