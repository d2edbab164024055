import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LETTER_END } from '../../src/base/lines.ts';
import { InputError } from '../../src/files/errors.ts';
import { renderMail, renderReport } from '../../src/report/render.ts';
import { sampleReader, sampleReport, words } from './samples.ts';

const noMaps = { maps: false };

function readerWith(...folders) {
  const overrides = folders.map((files) => {
    const folder = mkdtempSync(join(tmpdir(), 'referee-templates-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return folder;
  });
  return sampleReader({ overrides: [...sampleReader().overrides, ...overrides] });
}

test("a host's message and partial win, and change nothing for other homes", async () => {
  const reader = readerWith({
    'messages/en/report.yaml': 'chronicle: Annals',
    'partials/html/log.hbs': '<aside>{{title}}</aside>',
  });
  const { html } = await renderMail(sampleReport(), reader, noMaps);
  expect(html).toContain('>Annals</h2>');
  expect(html).toContain('<aside>Normandy: France wins</aside>');
  expect(html).toContain('>Standings</h2>');
  expect((await renderMail(sampleReport(), sampleReader(), noMaps)).html).not.toMatch(/Annals|<aside>/);
});

test("the later folder wins, and a host's text keeps its first and last lines", async () => {
  const reader = readerWith(
    { 'mail/letter.txt.hbs': 'First' },
    { 'mail/letter.txt.hbs': '{{> motto}}\r\n', 'partials/text/motto.hbs': 'The Club: {{title}}' },
  );
  const { subject, text } = await renderMail(sampleReport(), reader, noMaps);
  expect(text).toBe(`${subject}\n\nThe Club: Results of turn 3\n\n${LETTER_END}\n`);
});

test("a host's forum template escapes text without being told to", async () => {
  const reader = readerWith({ 'partials/bbcode/paragraph.hbs': '[quote]{{text}}[/quote]' });
  const report = sampleReport({ preface: [{ type: 'paragraph', text: words('[/quote]') }] });
  expect(await renderReport(report, reader, 'bbcode', noMaps)).toContain('[quote]［/quote］[/quote]');
});

test.each(['{{#if title}}', '{{shout title}}', '{{> missing}}'])('the broken template %s is named', async (source) => {
  const rendering = renderMail(sampleReport(), readerWith({ 'partials/html/body.hbs': source }), noMaps);
  await expect(rendering).rejects.toThrow(InputError);
  await expect(rendering).rejects.toThrow(/referee-templates-.*body\.hbs: .*Mend this template/s);
});
