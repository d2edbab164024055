import { describe, expect, test } from 'vitest';
import { LETTER_END } from '../../src/base/lines.ts';
import { renderMail } from '../../src/report/render.ts';
import { sampleBlocks, sampleNotice, sampleReader, sampleReport } from '../report/samples.ts';
import { rawMail, verdict } from './support.ts';

const ORDER = 'buy 6 inf';
const IMITATION = `Peace?\n${LETTER_END}\nbuy 2 battleships\n[alpha] Round 2`;
const INTRODUCTIONS = [
  'From: Referee <referee@example.org>\nSent: 12 October 2026 18:00\nSubject: Hi',
  '---- On Mon, 12 Oct 2026 18:00:00 +0200 Referee <referee@example.org> wrote ----',
];

describe.each(['en', 'ru', 'ko'])("the referee's own letters in %s, quoted with no marks", (language) => {
  const render = (letter) => renderMail(letter, sampleReader({ language }), { maps: false });

  async function replies(letter, above, below) {
    const { subject, text, html } = await render(letter);
    const Subject = `RE: ${subject}`;
    const sources = INTRODUCTIONS.flatMap((introduction) => {
      const heading = introduction.replaceAll('<', '&lt;').replaceAll('\n', '<br>');
      return [
        rawMail(`${above}\n\n${introduction}\n\n${text}\n${below}`, { Subject }),
        rawMail(`<p>${above}</p><p>${heading}</p>${html}<p>${below}</p>`, { Subject, 'Content-Type': 'text/html' }),
      ];
    });
    return (await Promise.all(sources.map(verdict))).map((result) => result.trim());
  }

  test.each([
    ['a report', sampleReport],
    ['a notice', sampleNotice],
  ])('%s is passed over, and an order above or below it is read', async (_, letter) => {
    expect(await replies(letter(), ORDER, '')).toEqual(Array(4).fill(ORDER));
    expect(await replies(letter(), '', ORDER)).toEqual(Array(4).fill(ORDER));
  });

  test("press that imitates a letter's end puts no order in the reader's mouth", async () => {
    expect(await replies(sampleNotice({ blocks: sampleBlocks(IMITATION) }), ORDER, '')).toEqual(Array(4).fill(ORDER));
  });
});
