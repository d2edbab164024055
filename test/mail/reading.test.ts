import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { MAIL_LIMITS } from '../../src/mail/limits.ts';
import { multipart, rawMail, read, verdict } from './support.ts';

const RUSSIAN = 'купить 6 пехоты, 2 артиллерии';
const KOREAN = '보병 6, 포병 2 구매';

describe('a hand-written file', () => {
  const file = `From: austria@example.org\nSubject: [alpha] ход\n\n${RUSSIAN}\n`;

  test.each([
    ['in UTF-8', file],
    ['under an mbox line', `From austria@example.org Tue Oct 13 10:01:00 2026\n${file}`],
    ['under blank lines', `\n\n${file}`],
    ['with no blank line', file.replace('\n\n', '\n')],
    ['with CR for line ends', file.replaceAll('\n', '\r')],
    ['with a byte order mark', `\ufeff${file}`],
    ['in UTF-16', iconv.encode(file, 'utf-16')],
  ])('%s', async (_, source) => {
    expect(await read(source)).toMatchObject({
      from: 'austria@example.org',
      subject: '[alpha] ход',
      messageId: undefined,
      writtenAt: undefined,
      content: { is: 'letter', text: RUSSIAN, hadQuote: false },
    });
  });

  test.each(['', 'buy 6 inf\n', '\0\x01\x02'])('%j is no mail', async (source) => {
    await expect(read(source)).rejects.toThrow('not a mail');
  });
});

describe('a charset', () => {
  const mail = (text, charset, label) =>
    rawMail(iconv.encode(text, charset), { 'Content-Type': label && `text/plain; charset=${label}` });

  test.each([
    [RUSSIAN, 'koi8-r', 'KOI8-R'],
    [RUSSIAN, 'windows-1251', 'cp1251'],
    [RUSSIAN, 'utf-8', undefined],
    [RUSSIAN, 'utf-8', 'us-ascii'],
    [RUSSIAN, 'utf-16', 'iso-8859-1'],
    [KOREAN, 'cp949', 'cp949'],
    ['똠 보병', 'cp949', 'euc-kr'],
    ['move to Liège – “now”', 'windows-1252', 'iso-8859-1'],
    ['№ 5 ㅋㅋ', 'utf-8', 'utf-8'],
  ])('is read: "%s" in %s, labelled %s', async (text, charset, label) => {
    expect(await verdict(mail(text, charset, label))).toBe(text);
  });

  test.each([
    [RUSSIAN, 'koi8-r', undefined],
    [`pass\n${RUSSIAN}`, 'windows-1251', 'utf-8'],
    [RUSSIAN, 'utf-16le', undefined],
    [RUSSIAN, 'utf-8', 'x-unheard-of'],
    [KOREAN, 'cp949', undefined],
    ['move to Königsberg', 'windows-1252', 'us-ascii'],
  ])('is never guessed: %j in %s, labelled %s', async (text, charset, label) => {
    expect((await read(mail(text, charset, label))).content).toEqual({
      is: 'unreadable',
      reason: { code: 'mail.undecodable', values: { charset: label ?? 'utf-8' } },
    });
  });
});

describe('headers', () => {
  test('give the other recipients, and the mail replied to first', async () => {
    const mail = await read(
      rawMail('pass', {
        To: '"Ref, The" <Referee+alpha@example.org>, Allies: Boris@example.org;',
        Cc: 'austria@example.org, carl@example.org',
        'In-Reply-To': 'your mail <c@x> (Referee)',
        References: '<a@x>\r\n <b@x><c@x>',
        'Message-Id': 'bare@x',
        Date: 'Tue, 13 Oct 2026 10:01:00 +0200 (CEST)',
      }),
    );
    expect(mail).toMatchObject({
      otherRecipients: ['boris@example.org', 'carl@example.org'],
      references: ['<c@x>', '<b@x>', '<a@x>'],
      messageId: '<bare@x>',
      writtenAt: '2026-10-13T08:01:00.000Z',
    });
  });

  test.each([
    ['a@example.org, b@example.org', ''],
    ['a@example.org\r\nFrom: b@example.org', ''],
    ['Anna', ''],
    [undefined, ''],
    ['"austria@example.org" <other@example.net>', 'other@example.net'],
    ['Berger, Anna <austria@example.org>', 'austria@example.org'],
  ])('From: %j gives the sender %j', async (From, sender) => {
    expect((await read(rawMail('pass', { From }))).from).toBe(sender);
  });

  test('an international domain is spelt as servers spell it', async () => {
    for (const From of ['Анна <anna@почта.рф>', 'anna@XN--80a1acny.xn--p1ai']) {
      expect((await read(rawMail('pass', { From }))).from).toBe('anna@xn--80a1acny.xn--p1ai');
    }
  });

  test('no spelling of the referee or of the sender is another recipient', async () => {
    const headers = {
      From: 'anna.b@ya.ru',
      To: 'My.Referee+x@googlemail.com',
      Cc: 'anna-b@yandex.ru, myreferee@ya.ru',
    };
    const mail = await read(rawMail('pass', headers), { address: 'myreferee@gmail.com' });
    expect(mail.otherRecipients).toEqual(['myreferee@ya.ru']);
  });

  test.each([
    [{ Subject: '=?koi8-r?Q?=EF=D4=D7=3A?=\r\n =?koi8-r?Q?_1?=', References: '<a@x> <b@x>' }, '3140098144d2b8d8'],
    [{ From: 'anna@xn--80a1acny.xn--p1ai' }, '0901e4aa87c304e6'],
  ])('the fingerprint of a mail with %j is the one that homes have stored', async (headers, start) => {
    expect((await read(rawMail('pass', headers))).fingerprint.slice(0, 16)).toBe(start);
  });

  test("a fingerprint outlasts the servers' changes, and not the writer's", async () => {
    const print = async (body, headers?) => (await read(rawMail(body, headers))).fingerprint;
    const original = await print('pass\n');
    expect(await print('cGFzcw0K', { Received: 'by mx', 'Content-Transfer-Encoding': 'base64' })).toBe(original);
    expect(await print('wait\n')).not.toBe(original);
    expect(await print('pass\n', { 'In-Reply-To': '<next@x>' })).not.toBe(original);
  });
});

describe('attachments', () => {
  const file = (type, name, content = 'x') => [
    `${type}\r\nContent-Disposition: attachment; filename="${name}"`,
    content,
  ];
  const mixed = (text, ...files) => multipart('mixed', [['text/plain', text], ...files]);
  const docx = file('application/octet-stream', 'orders.docx');

  test('a text file is read, even below a signature', async () => {
    const orders = file('application/octet-stream', 'ход.TXT', `\ufeff${RUSSIAN}`);
    expect(await verdict(mixed('See the file\n-- \nAnna', orders))).toBe(`See the file\n${RUSSIAN}\n--\nAnna`);
  });

  test('a text file that cannot be decoded refuses the whole mail, by its name', async () => {
    const orders = file('text/plain', 'ход.txt', iconv.encode(RUSSIAN, 'windows-1251'));
    expect((await read(mixed('buy 6 inf', orders))).content).toEqual({
      is: 'unreadable',
      reason: { code: 'mail.undecodable-file', values: { file: 'ход.txt' } },
    });
  });

  test.each([
    ['an empty body', '', docx],
    ['a bare password', 'password 4711\nSent from my iPhone', docx],
    ['a pointer to it', 'buy 6 inf\nmy moves are attached', docx],
    ['a photograph alone', '', file('image/jpeg', 'IMG_1.jpg')],
    ['a forwarded mail alone', '', ['message/rfc822', rawMail('buy 2 battleships')]],
  ])('one that may hold the orders is refused: %s', async (_, text, attachment) => {
    expect(await verdict(mixed(text, attachment))).toBe('mail.unread-file');
  });

  test('one beside written orders is named, and a signature or logo is not', async () => {
    const extras = [file('application/pgp-signature', 'signature.asc'), file('image/png', 'logo.png')];
    expect((await read(mixed('buy 6 inf', docx, ...extras))).content.unreadFiles).toEqual(['orders.docx']);
    expect(await verdict(mixed('pass', ...extras))).toBe('pass');
  });

  test('a text file that a forward brings along is named, and not obeyed', async () => {
    const parts = [['text/plain', 'buy 6 inf\n> my old turn'], file('text/plain', 'old.txt', 'buy 2 battleships')];
    const { content } = await read(multipart('mixed', parts, { Subject: 'Fwd: [alpha] orders' }));
    expect(content).toMatchObject({ text: 'buy 6 inf', unreadFiles: ['old.txt'] });
  });

  test('a quote that a picture cuts in two stays a quote', async () => {
    const rest = file('text/plain', 'ATT00001.txt', 'buy 2 battleships');
    expect(await verdict(mixed('pass\n-----Original Message-----\nHello', ['image/png', 'x'], rest))).toBe('pass');
  });

  test('encrypted and damaged mail is said to be so', async () => {
    expect(await verdict(multipart('encrypted', [['application/pgp-encrypted', 'Version: 1']]))).toBe('mail.encrypted');
    expect(await verdict(rawMail('pass', { 'Content-Type': 'multipart/mixed; boundary=b' }))).toBe('mail.damaged');
  });
});

describe('limits', () => {
  const nested = (depth) =>
    Array.from(
      { length: depth },
      (_, n) => `--b${n}\r\nContent-Type: multipart/mixed; boundary=b${n + 1}\r\n\r\n`,
    ).join('');
  const parts = (count) => multipart('mixed', Array(count).fill(['text/plain', 'pass']));

  test.each([
    ['too-large', () => rawMail(Buffer.alloc(MAIL_LIMITS.bytes, 'x'))],
    ['too-much-text', () => rawMail(Buffer.alloc(MAIL_LIMITS.textBytes + 1, '> x\n'))],
    ['headers-too-long', () => rawMail('pass', { 'X-Long': 'x'.repeat(MAIL_LIMITS.headerBytes) })],
    ['too-long', () => rawMail('> old\n'.repeat(MAIL_LIMITS.allLines + 1))],
    ['too-many-lines', () => rawMail('pass\n'.repeat(MAIL_LIMITS.lines + 1))],
    ['line-too-long', () => rawMail('x'.repeat(MAIL_LIMITS.lineLength + 1))],
    ['too-intricate', () => parts(MAIL_LIMITS.mimeParts)],
    ['too-intricate', () => rawMail(nested(5000), { 'Content-Type': 'multipart/mixed; boundary=b0' })],
    ['html-too-deep', () => rawMail('<div>'.repeat(100_000), { 'Content-Type': 'text/html' })],
  ])('a mail is refused as %s, with its sender and subject read', async (code, source) => {
    expect(await read(source())).toMatchObject({
      from: 'austria@example.org',
      subject: 'Re: [alpha] Round 1',
      content: { is: 'unreadable', reason: { code: `mail.${code}` } },
    });
  });

  test('a mail at the limits is read, and its quote counts against neither lines nor their length', async () => {
    const text = `${'pass\n'.repeat(MAIL_LIMITS.lines - 1)}${'x'.repeat(MAIL_LIMITS.lineLength)}`;
    expect(await verdict(rawMail(`${text}\n> ${'y'.repeat(50_000)}${'\n> old'.repeat(5000)}`))).toBe(text);
    expect(await verdict(parts(MAIL_LIMITS.mimeParts - 1))).toMatch(/^pass\n/);
  });

  test('an oversized auto-reply still gets no answer', async () => {
    expect(await verdict(rawMail(Buffer.alloc(MAIL_LIMITS.bytes, 'x'), { Precedence: 'bulk' }))).toBe('machine');
  });
});
