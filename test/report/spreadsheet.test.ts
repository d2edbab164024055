import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { renderMail } from '../../src/report/render.ts';
import { forcesTable, sampleReader, sampleReport } from './samples.ts';

async function attachmentsOf(report, wantsSpreadsheet) {
  const { game } = sampleReader();
  const reader = sampleReader({ language: 'ru', game: { ...game, rules: { ...game.rules, wantsSpreadsheet } } });
  return (await renderMail(report, reader, { maps: false })).attachments;
}

test('the spreadsheet has a sheet a seat, with numbers as numbers and text never a formula', async () => {
  const sheets = [
    { seat: 'france', tables: [forcesTable], standingOrders: [{ text: '=1+1', remarks: [] }] },
    { seat: 'england', tables: [], standingOrders: [] },
  ];
  const [file] = await attachmentsOf(sampleReport({ sheets }), true);
  const parts = unzipSync(file.content);
  const france = strFromU8(parts['xl/worksheets/sheet1.xml']);
  expect(file.filename).toBe('alpha-3-balance.xlsx');
  expect(strFromU8(parts['xl/workbook.xml'])).toMatch(/name="Франция".*name="Англия"/s);
  const numbers = [...france.matchAll(/<c (?![^>]*t="s")[^>]*><v>(.*?)<\/v>/g)].map(([, value]) => Number(value));
  expect(numbers).toEqual([10, 6.5, -12, 4.5, 3, 12]);
  expect(strFromU8(parts['xl/sharedStrings.xml'])).toContain('<t>=1+1</t>');
  expect(france).not.toContain('<f>');
});

test('none is attached unless the rules ask for it and the reader has a seat', async () => {
  expect(await attachmentsOf(sampleReport(), false)).toEqual([]);
  expect(await attachmentsOf(sampleReport({ seats: [], sheets: [] }), true)).toEqual([]);
});
