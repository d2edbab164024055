import { describe, expect, test } from 'vitest';
import { renderMail, renderReport, renderReportFragment, reportStyles } from '../../src/report/render.ts';
import { sampleNotice, sampleReader, sampleReport } from './samples.ts';

const noMaps = { maps: false };

describe('a report', () => {
  test.each([
    ['en', 'text', 'txt'],
    ['ru', 'text', 'txt'],
    ['ko', 'text', 'txt'],
    ['en', 'html', 'html'],
    ['ru', 'bbcode', 'bbcode'],
    ['en', 'markdown', 'md.txt'],
  ])('in %s as %s', async (language, format, ending) => {
    const printed = await renderReport(sampleReport(), sampleReader({ language }), format, noMaps);
    await expect(printed).toMatchFileSnapshot(`snapshots/report-${language}.${ending}`);
  });

  test('as a fragment is the body of its page, and its styles stay inside it', async () => {
    const fragment = await renderReportFragment(sampleReport(), sampleReader(), noMaps);
    expect(fragment).toMatch(/^<div class="pbem"/);
    expect(await renderReport(sampleReport(), sampleReader(), 'html', noMaps)).toContain(fragment);
    const rules = reportStyles(sampleReader()).match(/^[^@}\n][^{]*/gm);
    expect(rules.length).toBeGreaterThan(5);
    expect(rules.flatMap((rule) => rule.split(', ')).filter((selector) => !selector.startsWith('.pbem'))).toEqual([]);
  });
});

describe('a notice', () => {
  test('prints every kind of block', async () => {
    const mail = await renderMail(sampleNotice(), sampleReader());
    await expect(mail.text).toMatchFileSnapshot('snapshots/notice-en.txt');
    await expect(mail.html).toMatchFileSnapshot('snapshots/notice-en.html');
  });

  test('needs no game, and carries its enclosures', async () => {
    const enclosures = [{ filename: 'record.json', contentType: 'application/json', text: '{}' }];
    const mail = await renderMail(sampleNotice({ blocks: [], enclosures }), sampleReader({ game: undefined }));
    expect(mail.subject).toBe('Orders refused');
    expect(mail.attachments).toEqual([{ filename: 'record.json', contentType: 'application/json', content: '{}' }]);
  });
});
