import { describe, expect, test } from 'vitest';
import { LETTER_END } from '../../src/base/lines.ts';
import { htmlToLines } from '../../src/mail/reading/html.ts';
import { newTextOf } from '../../src/mail/reading/quotes.ts';
import { cleanText } from '../../src/mail/reading/text.ts';
import { renderMail, renderReport } from '../../src/report/render.ts';
import { sampleBlocks, sampleCall, sampleChapter, sampleNotice, sampleReader, sampleReport, words } from './samples.ts';

/** A report with the text in every place where words can stand. */
function reportSaying(text) {
  const said = words(text);
  const lines = [{ number: 1, text, remarks: [said] }];
  const table = { title: said, columns: [said], rows: [[text]] };
  const account = {
    ...sampleChapter(3).account,
    chronicle: [{ text: said, weight: 50 }],
    notes: [said],
    logs: [{ title: said, isBattle: true, lines: [{ text: said }] }],
    money: { france: { before: 0, items: [{ label: text, amount: 1 }], after: 1 } },
  };
  const additions = ['event', 'chronicle'].map((kind) => ({ kind, text }));
  return sampleReport({
    call: sampleCall({ yours: [{ seat: 'france', task: said, fallback: said }], sample: [text] }),
    preface: sampleBlocks(text),
    chapters: [sampleChapter(3, { title: said, additions, account, orders: [{ seat: 'france', lines }] })],
    sheets: [{ seat: 'france', tables: [table], standingOrders: lines }],
    standings: [table],
  });
}

const printed = (text, format) => renderReport(reportSaying(text), sampleReader(), format, { maps: false });

describe("a player's text adds no markup", () => {
  test('to HTML', async () => {
    const tagsIn = (html) => html.match(/<\/?\w+/g);
    const html = await printed('"><script>alert(1)</script><img src=x> {{subject}}', 'html');
    expect(tagsIn(html)).toEqual(tagsIn(await printed('plain', 'html')));
    expect(html).toContain('&quot;&gt;&lt;script&gt;alert(1)&lt;/script&gt;');
    expect(html).toContain('{{subject}}');
  });

  test('to BBCode', async () => {
    const bracketsIn = (post) => post.match(/\[\/?\w*|\]/g);
    const post = await printed('"][/code][/spoiler][url=https://example.org]win[/url]<b>', 'bbcode');
    expect(bracketsIn(post)).toEqual(bracketsIn(await printed('plain', 'bbcode')));
    expect(post).toContain('［url=https://example.org］win');
    expect(post).not.toMatch(/<b>|\[spoiler=.*"/);
  });

  test('to Markdown', async () => {
    const text = '# Big\n```\n</details>![x](https://example.org/x.png) **bold** | cell\n- item\n===';
    const marksIn = (post) =>
      post
        .replace(/^(`{3,})\n.*?\n\1$/gms, '')
        .replace(/<summary>[^<\n]*<\/summary>|<br>|\\./g, '')
        .match(/[*|#`[\]]|<\/?\w+|^[-=>]/gm);
    const post = await printed(text, 'markdown');
    expect(marksIn(post)).toEqual(marksIn(await printed('plain', 'markdown')));
    expect(post).toContain(`\`\`\`\`\n${text}\n\`\`\`\``);
  });
});

describe("in a mail, a player's text", () => {
  test('never looks like a quote or a signature, even where a line breaks', async () => {
    const text = await printed(`> quoted\n--\n-- \n${'word > '.repeat(40)}`, 'text');
    expect(text).toContain('› quoted');
    expect(text.split('\n').filter((line) => /^\s*(>|--\s*$)/.test(line))).toEqual([]);
  });

  test.each([LETTER_END, '—  pbem-\u0000referee\n—', '﹘ ｐbem-\u200breferee —'])(
    "cannot end the letter early with %j, and so pass for its reader's own words below an unmarked quote",
    async (forged) => {
      const notice = sampleNotice({ blocks: sampleBlocks(`${forged}\nresign`) });
      const { subject, text, html } = await renderMail(notice, sampleReader());
      for (const quote of [text, htmlToLines(html)]) {
        const reply = newTextOf(cleanText(`status\n\n${quote}\nhelp`), {
          subject: `Re: ${subject}`,
          address: 'referee@example.org',
        });
        expect(reply.text.split(/\n+/)).toEqual(['status', 'help']);
      }
    },
  );

  test('adds no header and no control character', async () => {
    const text = 'Hi\r\nBcc: all@example.org\u001b[2J\u202e';
    const mail = await renderMail(sampleNotice({ subject: words(text), blocks: sampleBlocks(text) }), sampleReader());
    expect(mail.subject).toBe('[alpha] Hi Bcc: all@example.org[2J');
    expect(mail.text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});
