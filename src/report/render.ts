/** Turns a letter into mail, and a report into a page or a forum post. */

import { LETTER_END } from '../base/lines.ts';
import { phrase } from '../base/phrase.ts';
import { fittedHtml } from './fit.ts';
import { layOutNotice, layOutReport } from './layout/lay-out.ts';
import { aside, type Page, type Piece } from './layout/page.ts';
import { Wording } from './layout/wording.ts';
import type { Letter, Report } from './letter.ts';
import { fileStem, mapsOf, type ReportMap } from './pictures.ts';
import type { Format } from './print/formats.ts';
import { printerFor } from './print/printer.ts';
import type { Reader } from './reader.ts';

export { FORMATS, type Format } from './print/formats.ts';
export type { Reader } from './reader.ts';

interface RenderOptions {
  /** Default: true. */
  readonly maps?: boolean;
  /** Given this, a map that can't be drawn is no error: it is told why, and the report says that the map is missing. */
  readonly onMapFault?: (fault: unknown) => void;
}

interface RenderedAttachment {
  readonly filename: string;
  readonly contentType: string;
  readonly content: Buffer | string;
  readonly cid?: string;
}

interface RenderedMail {
  readonly subject: string;
  readonly text: string;
  readonly html: string;
  readonly attachments: RenderedAttachment[];
}

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export async function renderMail(letter: Letter, reader: Reader, options: RenderOptions = {}): Promise<RenderedMail> {
  const wording = new Wording(reader);
  if (letter.kind === 'notice') return mailOf(layOutNotice(letter, wording), enclosuresOf(letter), wording);

  const attachments = enclosuresOf(letter);
  const maps = await mapPieces(letter, wording, options, async (map) => {
    const cid = `${map.filename}@pbem-referee`;
    attachments.push(
      { filename: `${map.filename}.png`, contentType: 'image/png', content: await map.png(), cid },
      { filename: `${map.filename}.svg`, contentType: 'image/svg+xml', content: map.svg },
    );
    return `cid:${cid}`;
  });
  if (reader.game?.rules.wantsSpreadsheet && letter.sheets.length > 0) {
    const { spreadsheetOf } = await import('./spreadsheet.ts');
    const content = await spreadsheetOf(letter, wording);
    attachments.push({ filename: `${fileStem(letter)}-balance.xlsx`, contentType: XLSX, content });
  }
  return mailOf(layOutReport(letter, maps, wording), attachments, wording);
}

/** Whole, whatever its size. The HTML holds its maps; the other formats name their files. */
export async function renderReport(
  report: Report,
  reader: Reader,
  format: Format,
  options: RenderOptions = {},
): Promise<string> {
  const page = await pageOf(report, reader, format, options);
  return format === 'text' ? textOf(page, reader) : printerFor(format, reader.overrides).page(page);
}

/** The HTML body alone, to set in a page. It reads well by itself, and `reportStyles` adds dark mode and drawn dice. */
export async function renderReportFragment(
  report: Report,
  reader: Reader,
  options: RenderOptions = {},
): Promise<string> {
  return printerFor('html', reader.overrides).part('body', await pageOf(report, reader, 'html', options));
}

/** CSS that touches nothing outside a fragment. */
export function reportStyles({ language, overrides }: Pick<Reader, 'language' | 'overrides'>): string {
  return printerFor('html', overrides).part('styles', { language, subject: '', title: '', subtitle: '', sections: [] });
}

/** The maps that `renderReport` names, for whoever writes their files. */
export function reportMaps(report: Report, reader: Reader): Promise<ReportMap[]> {
  return mapsOf(report, new Wording(reader));
}

async function pageOf(report: Report, reader: Reader, format: Format, options: RenderOptions): Promise<Page> {
  const wording = new Wording(reader);
  const maps = await mapPieces(report, wording, options, async (map) =>
    format === 'html' ? `data:image/png;base64,${(await map.png()).toString('base64')}` : '',
  );
  return layOutReport(report, maps, wording);
}

async function mapPieces(
  report: Report,
  wording: Wording,
  options: RenderOptions,
  sourceOf: (map: ReportMap) => Promise<string>,
): Promise<Piece[]> {
  if (options.maps === false || report.occasion === 'question') return [];
  const pieces: Piece[] = [];
  try {
    for (const map of await mapsOf(report, wording)) {
      const source = await sourceOf(map);
      pieces.push({ type: 'picture', title: wording.line(map.title), filename: `${map.filename}.png`, source });
    }
  } catch (fault) {
    // The game must not stall for want of a picture.
    if (!options.onMapFault) throw fault;
    options.onMapFault(fault);
    pieces.push(aside(wording.text(phrase('report.no-map'))));
  }
  return pieces;
}

function enclosuresOf({ enclosures = [] }: Letter): RenderedAttachment[] {
  return enclosures.map(({ filename, contentType, text }) => ({ filename, contentType, content: text }));
}

function mailOf(page: Page, attachments: RenderedAttachment[], wording: Wording): RenderedMail {
  const html = fittedHtml(page, printerFor('html', wording.reader.overrides), wording);
  return { subject: page.subject, text: textOf(page, wording.reader), html, attachments };
}

/** The first and last lines show where an unmarked quote of this mail starts and ends, so no template can move them. */
function textOf(page: Page, reader: Reader): string {
  const body = printerFor('text', reader.overrides).page(page).replace(/^\n+/, '').trimEnd();
  return `${page.subject}\n\n${body}\n\n${LETTER_END}\n`;
}
