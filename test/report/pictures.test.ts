import { expect, test } from 'vitest';
import { renderMail, renderReport, reportMaps } from '../../src/report/render.ts';
import { sampleChapter, sampleReader, sampleReport } from './samples.ts';

test('a mail shows each map inline by its cid', async () => {
  const { html, text, attachments } = await renderMail(sampleReport(), sampleReader());
  const [png] = attachments;
  expect(png.content.subarray(1, 4).toString()).toBe('PNG');
  expect(html).toContain(`<img src="cid:${png.cid}"`);
  expect(text).toContain(png.filename);
  expect(attachments.filter(({ filename }) => !filename.endsWith('.png'))).toEqual([]);
});

test('a page holds its map, and a forum post names its file', async () => {
  const [{ filename }] = await reportMaps(sampleReport(), sampleReader());
  expect(filename).toMatch(/^alpha-3-/);
  expect(await renderReport(sampleReport(), sampleReader(), 'html')).toContain('src="data:image/png;base64,iVBOR');
  expect(await renderReport(sampleReport(), sampleReader(), 'bbcode')).toContain(`[img]${filename}.png[/img]`);
  expect(await renderReport(sampleReport(), sampleReader(), 'markdown')).toContain(`](${filename}.png)`);
});

test.each([{ moves: [] }, { logs: [] }])("the map differs without a chapter's %j", async (lack) => {
  const quiet = sampleChapter(3, { account: { ...sampleChapter(3).account, ...lack } });
  const [usual] = await reportMaps(sampleReport(), sampleReader());
  const [lacking] = await reportMaps(sampleReport({ chapters: [quiet] }), sampleReader());
  expect(lacking.svg).not.toBe(usual.svg);
});

test('a map that cannot be drawn is reported, and does not hold up the mail', async () => {
  const broken = sampleReport({ map: undefined });
  const faults = [];
  const onMapFault = (fault) => faults.push(fault);
  const mail = await renderMail(broken, sampleReader(), { onMapFault });
  expect(mail.text).toMatch(/The map could not be drawn.*CHRONICLE/s);
  expect(faults).toHaveLength(1);
  await expect(renderMail(broken, sampleReader())).rejects.toThrow(faults[0].message);
});
