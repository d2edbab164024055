import { describe, expect, test } from 'vitest';
import { LETTER_END } from '../../src/base/lines.ts';
import { multipart, rawMail, read, verdict } from './support.ts';

const NEW = 'password swordfish\nbuy 6 inf, 2 art';
const OLD = 'Orders on file:\n\nbuy 2 battleships';
const OURS = `[alpha] Orders accepted\n\n${OLD}\n\n${LETTER_END}`;
const R = 'Referee <referee@example.org>';
const OUTLOOK = `From: ${R}\nSent: Monday, October 12, 2026 6:00 PM\nTo: Anna\nSubject: [alpha] Round 1`;
const marked = (text) => text.replace(/^/gm, '> ');
const plain = (text, headers?) => verdict(rawMail(text, headers));
const html = (text) => plain(text, { 'Content-Type': 'text/html; charset=utf-8' });
const both = (text, page, headers?) =>
  verdict(
    multipart(
      'alternative',
      [
        ['text/plain', text],
        ['text/html', page],
      ],
      headers,
    ),
  );
const words = (text) => text.replace(/\n+/g, '\n').trim();

const INTRODUCTIONS = {
  'Gmail, wrapped before the verb': `On Mon, Oct 12, 2026 at 6:00 PM ${R}\nwrote:`,
  'Gmail, German': `Am Mo., 12. Okt. 2026 um 18:00 Uhr schrieb Referee <\nreferee@example.org>:`,
  'Gmail, German, name first': `${R} schrieb am Mo., 12. Okt. 2026,\n18:00:`,
  'Gmail, French': `Le lun. 12 oct. 2026 à 18:00, ${R} a\nécrit :`,
  'Gmail, Spanish': `El lun, 12 oct 2026 a las 18:00, Referee (<referee@example.org>)\nescribió:`,
  'Gmail, Japanese': `2026年10月13日(火) 1:00 ${R}:`,
  'Gmail, Chinese': `${R} 于2026年10月13日周二 00:00写道：`,
  'Gmail, Korean, wrapped': `2026년 10월 13일 (화) 오전 1:00, ${R}님이\n작성:`,
  'Gmail, Turkish': `${R}, 12 Eki 2026 Pzt, 19:00 tarihinde şunu yazdı:`,
  'Gmail, forward': `---------- Forwarded message ---------\nFrom: ${R}\nDate: Mon, Oct 12, 2026\nSubject: Hi`,
  'Gmail, quoting Outlook': OUTLOOK.replace(/^(\w+:)/gm, '*$1*'),
  'Apple, Russian': `12 окт. 2026 г., в 19:00, ${R} написал(а):`,
  'Apple, Korean': `2026. 10. 13. 오전 1:00, ${R} 작성:`,
  'Apple, Japanese': `2026/10/13 1:00、${R}のメール:`,
  'Apple, forward': `Begin forwarded message:\n\nFrom: ${R}\nSubject: Hi\nDate: 12 October 2026`,
  'Thunderbird, German': 'Am 12.10.26 um 18:00 schrieb Referee:',
  'Thunderbird, Korean': '26. 10. 13. 01:00에 Referee 이(가) 쓴 글:',
  'Thunderbird, forward': `-------- Forwarded Message --------\nSubject: \tHi\nDate: \tMon\nFrom: \t${R}`,
  Yahoo: `    On Monday, October 12, 2026 at 06:00:00 PM GMT+2, ${R} wrote:  `,
  'Yandex, forward': `-------- Пересылаемое сообщение --------\n12.10.2026, 19:00, ${R}:`,
  'Yandex, phone': `----------------\nКому: Анна (austria@example.org);\nТема: [alpha] Раунд 1;\n12.10.2026, 19:00, ${R}:`,
  'Mail.ru, phone': `понедельник, 12 октября 2026г., 19:00 +03:00 от Referee  referee@example.org :`,
  'Zoho, newer': `From: ${R}\nTo: <austria@example.org>\nDate: Mon, 12 Oct 2026 18:00:00 +0200\nSubject: Hi`,
  Samsung: `-------- 원본 이메일 --------\n발신: ${R}\n날짜: 26/10/13 01:00 (GMT+09:00)`,
  Tuta: '12 Oct 2026, 18:00 by referee@example.org:',
  GMX: `Gesendet: Montag, 12. Oktober 2026 um 18:00 Uhr\nVon: ${R}\nAn: Anna\nBetreff: Hi`,
  'Outlook, no address': 'From: Referee\nSent: 12 October\nTo: Anna\nSubject: Round 1',
  'Outlook, double-spaced': OUTLOOK.replaceAll('\n', '\n\n'),
  'Outlook, wrapped sender': OUTLOOK.replace('Referee <', 'The Referee\n<'),
  'Outlook, French': `De : ${R}\nEnvoyé : lundi 12 octobre\nÀ : Anna\nObjet : Hi`,
  'Outlook, Spanish': `De: ${R}\nEnviado el: lunes\nPara: Anna\nAsunto: Hi`,
  'Outlook, Japanese': `差出人: ${R}\n送信日時: 2026年10月13日\n宛先: Anna\n件名: Hi`,
  'Outlook, Finnish': `Lähettäjä: ${R}\nLähetetty: maanantai\nVastaanottaja: Anna\nAihe: Hi`,
  'Outlook, Hindi': `प्रेषक: ${R}\nभेजा गया: 12 अक्टूबर 2026 18:00\nप्रति: Anna\nविषय: Hi`,
  QQ: `------------------ 原始邮件 ------------------\n发件人： ${R}\n发送时间： 2026年10月13日`,
  'a block with no address and no hour': 'From: Anna\nSent: 2026-10-12\nTo: Referee\nSubject: [alpha]',
  'a block in Polish': 'Nadawca: Anna Nowak\nWysłano: 12 października 2026\nAdresat: Referee\nTemat: Re: [alpha] 1',
  'a block in Greek': 'Από: Anna <austria@example.org>\nΗμερομηνία: 12/10/2026\nΠρος: referee@example.org\nΘέμα: Hi',
  'a stamp and a name': '2026-10-12 18:00 GMT+02:00 Anna Weber',
  'a stamp and a name, in words': 'Mon, 12 Oct 2026, 6:00 PM Anna',
  'a stamp that opens on its month': 'Oct 12, 2026 6:00:03 PM Anna Weber',
  'a date and an address': '2026/10/12 Anna Weber <anna@example.net>',
  'a dotted hour': '12.10.2026, 18.00, "Anna" <anna@example.net>:',
  'a verb that we lack': 'Pada tanggal Sen, 12 Okt 2026 pukul 18.00 Anna <anna@example.net> menulis:',
  'an address on lines of its own': 'On Mon, 12 Oct 2026 at 18:00 Anna\n\n<\nmailto:anna@example.net\n> wrote:',
  'headers run together':
    '----- Továbbított üzenet ----- Feladó: Anna <anna@example.net>Címzett: r@example.orgElküldve: 2026. október 12. 18:00Tárgy: Hi',
  Lotus: `From:   ${R}\nTo:     Anna\nDate:   10/12/2026 06:00 PM\nSubject:   Hi`,
};

describe.each(Object.entries(INTRODUCTIONS))('%s', (_, introduction) => {
  test('nothing of the quote is read, with marks or without', async () => {
    for (const gap of ['\n', '\n\n']) {
      expect(await plain(`${NEW}${gap}${introduction}${gap}${OLD}`)).toBe(NEW);
      expect(await plain(`${NEW}${gap}${introduction}${gap}${marked(OLD)}`)).toBe(NEW);
    }
  });

  test('text below the quote is read where its end shows', async () => {
    expect(words(await plain(`${introduction}\n${marked(OLD)}\n\n${NEW}`))).toBe(NEW);
    expect(words(await plain(`${introduction}\n\n${OURS}\n\n${NEW}`))).toBe(NEW);
  });
});

test('an order with a label stays new, though it stands right above a block of headers', async () => {
  expect(await plain(`Найм: Арбалетчик\n${OUTLOOK}\n\n${OLD}`)).toBe('Найм: Арбалетчик');
});

test('new lines keep the numbers that they had in the mail', async () => {
  const { content } = await read(rawMail('Hi\n\n> old\n> old\nbuy 6 inf\n\n\n'));
  expect(content).toEqual({ is: 'letter', text: 'Hi\n\n\n\nbuy 6 inf', hadQuote: true });
});

test.each([
  ['a signature with labels', 'Email: anna@example.org\nTel: 555 0142\nWeb: example.org'],
  ['headings', '--- Moves ---\nFrom: Budapest\nTo: Serbia\nUnits: 12'],
  ['a reported remark', 'Boris wrote:\nattack at dawn'],
  ['a dated heading', 'Orders for 12 October 2026, 18:00:'],
  ['labels over a заявка', 'Держава: Франция\nДата: 12.10.2026\nИгра: [alpha]'],
  ['a dated title', '12.10.2026, Франция:'],
  ['a table', '| 3 inf | Vienna |\n| 2 art | Budapest |'],
  ['a dated letter of press', 'From: Vienna\nTo: Petrograd\nDate: 12 October 2026'],
  ['a date by itself', '12 Oct 2026, 18:00'],
  ['a signature', '--\nAnna'],
  ['arrows', 'move 2 inf Vienna -> Tyrolia\n-> Venice'],
  ['its own game tag', '[alpha] my orders'],
  ['labels in press', 'From: Vienna\nTo: Petrograd\nSubject: peace'],
])('a letter with %s is all new', async (_, middle) => {
  const text = `password swordfish\n${middle}\nbuy 6 inf`;
  expect(await plain(text)).toBe(text);
});

test.each([
  ['an attribution on the same line', `${NEW}On Mon, Oct 12, 2026 at 6:00 PM ${R} wrote:\n${OLD}`],
  ['a rule on the same line', `${NEW}-------- Original message --------From: ${R} Date: 10/12/26 ${OLD}`],
  ['marks with initials', `${NEW}\n\nR> Orders on file:\nR> buy 2 battleships`],
  ['our letter pasted with no introduction', `${NEW}\n\n${OURS}`],
  ['the start of our letter', `${NEW}\n\n[alpha] Round 1\n\n${OLD}`],
  ['a chain of mails', `${NEW}\n\n${OUTLOOK}\n\nbuy 2 battleships\n\n${OUTLOOK}\n\n${OURS}`],
  ['marks that are bars', `${NEW}\n\n| Orders on file:\n| buy 2 battleships\n|`],
  ['bars with no space', `${NEW}\n\n|Orders on file:\n|buy 2 battleships`],
  ['a dated attribution that stands apart', `${NEW}\n\nOn 12 Oct 2026, Anna wrote:\n\n${OLD}`],
  [
    'the tail of a wrapped sentence',
    `${NEW}\n> If you would like a navy, then it is in the yards of Trieste and not in\nVienna that you build it.\n>`,
  ],
])('the new text ends at %s', async (_, text) => {
  expect(await plain(text)).toBe(NEW);
});

test('a mail with only an unmarked quote is refused, and so is one with a long stretch that may be quoted', async () => {
  expect(await plain(`${OUTLOOK}\n\n${OLD}\n\n${NEW}`)).toBe('mail.only-a-quote');
  expect(await plain(`Hi\nOn 12 Oct 2026, Boris wrote:\n${'pass\n'.repeat(200)}`)).toBe('mail.quote-unclear');
});

test.each([
  ['text below a chain of mails', `Hi\n\n${OUTLOOK}\n\npass\n\n${OUTLOOK}\n\n${OURS}\n\n${NEW}`, 'buy 6 inf, 2 art'],
  ['text between attribution and marks', `Hi\nOn 12 Oct 2026, ${R} wrote:\n${NEW}\n${marked(OLD)}`, 'buy 6 inf, 2 art'],
  ['a dated remark that may open a quote', `Hi\nOn 12 Oct 2026, Boris wrote:\n${NEW}`, 'buy 6 inf, 2 art'],
  ['a dated address that may open a quote', `Hi\nFrom May 2026 use anna@example.net:\n${NEW}`, 'buy 6 inf, 2 art'],
  [
    'its own earlier reply, typed below a quote',
    `${NEW}\n\n${OUTLOOK.replace(R, 'austria@example.org')}\n\n> Your turn.\n\nbuy 2 battleships`,
    'buy 2 battleships',
  ],
  ['the tail of our letter', `${NEW}\n${OLD}\n${LETTER_END}`, 'buy 6 inf, 2 art'],
  [
    'what may be the tail of a wrapped quote',
    `${NEW}\n> If you would like a navy, then the line to write in your next mail is\nbuy 2 battleships\n> and no more.`,
    'buy 2 battleships',
  ],
  ['a timed line in words that we lack', `${NEW}\n\nanna ya rubuta 12/10/2026 18:00\n\n${OLD}`, 'buy 2 battleships'],
  ['a day and a name', `${NEW}\n\nMonday, 12 October 2026, Boris Weber:\n\n${OLD}`, 'buy 2 battleships'],
  ['one line with a bar', `${NEW}\n| buy 2 battleships`, '| buy 2 battleships'],
])('in a mail with %s, the lines are kept and said to be unsure', async (_, text, unsure) => {
  const { content } = await read(rawMail(text));
  expect(content.mayBeQuoted.map((number) => content.text.split('\n')[number - 1])).toContain(unsure);
});

test('a flowed quote does not swallow the line below it', async () => {
  const flowed = { 'Content-Type': 'text/plain; format=flowed; delsp=yes' };
  expect(await plain('> old \r\nbuy 6 in \r\nf\r\n-- \r\nAnna', flowed)).toBe('\nbuy 6 inf\n--\nAnna');
});

describe('HTML', () => {
  const DIVS = '<div>password swordfish</div><div>buy 6 inf, 2 art</div>';

  test.each([
    ['table rows', '<table><tr><td>password<td>swordfish<tr><td>buy 6 inf,<td>2 art</table>'],
    ['kept line breaks', `<div style="white-space: pre-wrap">${NEW}</div>`],
    ['an indent', `<blockquote style="margin:0 0 0 40px;border:none">${DIVS}</blockquote>`],
    ['an indent beside a cited quote', `<blockquote>${DIVS}</blockquote><blockquote type=cite>old</blockquote>`],
    ['struck-out and hidden text', `${DIVS}<s>buy 2 battleships</s><p style="display: none">pass</p>`],
    ['a link', '<p>password <a href="https://example.org">swordfish</a><br>buy&nbsp;6 inf, 2 art<img alt=x></p>'],
    ["Yahoo's quote above", `<div class="ydp1yahoo_quoted"><div>buy 2 battleships</div></div>${DIVS}`],
    ["Proton's quote", `${DIVS}<div class="protonmail_quote">On Monday<blockquote>old</blockquote></div>`],
  ])('with %s', async (_, page) => {
    expect(words(await html(page))).toBe(NEW);
  });

  test('keeps the blank lines that the writer saw', async () => {
    expect(await html('<div>a<br></div>\n<div><br></div><p>&nbsp;</p><div>b</div>')).toBe('a\n\n\nb');
  });

  test.each([
    ['runs its lines together', `${NEW.replace('\n', '')}\n${OUTLOOK}\n${OLD}`, `${DIVS}<blockquote>old</blockquote>`],
    ['is spaced double', NEW.replace('\n', '\n\n'), DIVS],
    ['shows no sign of the quote', `${NEW}\n${OLD}`, `${DIVS}<blockquote>${OLD}</blockquote>`],
    ['hides text below its quote', `${OUTLOOK}\n\n${OLD}\n${NEW}`, `<blockquote>${OLD}</blockquote>${DIVS}`],
    ['only points to it', 'This message needs an HTML viewer.', DIVS],
    ['keeps a struck-out order', `${NEW}\nbuy 2 battleships`, `${DIVS}<div><strike>buy 2 battleships</strike></div>`],
  ])('is believed where the plain text %s', async (_, text, page) => {
    expect((await both(text, page)).trim()).toBe(NEW);
  });

  test('is not believed where it loses line breaks, or indents a fresh mail', async () => {
    expect(await both(NEW, `<div>${NEW}</div>`)).toBe(NEW);
    expect(await both(NEW, `<blockquote>${DIVS}</blockquote>`, { Subject: '[alpha] orders' })).toBe(NEW);
  });
});
