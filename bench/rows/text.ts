import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { shipped } from '../../dist/src/files/package-root.js';
import { widthOf } from '../../dist/src/report/print/columns.js';
import { cpuOf, type Figure } from '../support/figures.ts';

/** What the shortcut in `widthOf` is worth. A report's text is measured word by word, to wrap it. */
export async function measure(): Promise<Figure[]> {
  const folder = shipped('templates', 'messages');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.yaml'));
  const words = files.flatMap((file) => readFileSync(join(folder, file), 'utf8').split(/\s+/));
  const differing = words.find((word) => widthOf(word) !== stringWidth(word));
  if (differing !== undefined) throw new Error(`The two disagree on "${differing}"`);
  const costOf = async (width: (text: string) => number): Promise<number> =>
    ((await cpuOf(() => words.map((word) => width(word)))) * 1000) / words.length;
  return [
    { what: 'the widths of 1,000 words', value: await costOf(widthOf), unit: 'ms CPU' },
    { what: '  by string-width alone', value: await costOf(stringWidth), unit: 'ms CPU' },
  ];
}
