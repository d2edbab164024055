/** Turns a letter into mail, and a report into a page or a forum post. */

import { phrase } from '../base/phrase.ts';
import { fittedBodies, textOf, weightOf } from './fit.ts';
import { layOutNotice, layOutReport } from './layout/lay-out.ts';
import { aside, type Page, type Piece } from './layout/page.ts';
import { Wording } from './layout/wording.ts';
import type { Letter, Report } from './letter.ts';
import { type MailedMaps, mailedMaps, USUAL_PICTURE } from './mail-maps.ts';
import { fileStem, hasMaps, mapsOf, type ReportMap } from './pictures.ts';
import type { Format } from './print/formats.ts';
import { printerFor } from './print/printer.ts';
import type { Reader } from './reader.ts';
import { MAIL_LIMIT, weightOfFiles } from './weight.ts';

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

/** The mail's headers, and the lines that name the maps left out. */
const OVERHEAD = 10_000;
const NO_MAPS: MailedMaps = { pieces: [], files: [] };

/** A report keeps under `MAIL_LIMIT`, unless files that its reader asked for outweigh that. */
export async function renderMail(letter: Letter, reader: Reader, options: RenderOptions = {}): Promise<RenderedMail> {
  const wording = new Wording(reader);
  const spreadsheets = await spreadsheetsOf(letter, wording);
  const files = [...enclosuresOf(letter), ...spreadsheets];
  const roomForWords = MAIL_LIMIT - OVERHEAD - weightOfFiles(spreadsheets) - USUAL_PICTURE;
  const mailWith = (maps: MailedMaps): RenderedMail => {
    const isReport = letter.kind === 'report';
    const page = isReport ? layOutReport(letter, maps.pieces, wording) : layOutNotice(letter, wording, maps.pieces);
    const bodies = fittedBodies(page, wording, isReport ? roomForWords : undefined);
    return { subject: page.subject, ...bodies, attachments: [...maps.files, ...files] };
  };
  const bare = mailWith(NO_MAPS);
  if (options.maps === false || !hasMaps(letter)) return bare;

  const room = MAIL_LIMIT - OVERHEAD - weightOf(bare) - weightOfFiles(files);
  const drawn = mapsOf(letter, wording).then((maps) => (maps ? mailedMaps(maps, room, wording) : NO_MAPS));
  return mailWith(await drawn.catch((fault) => ({ pieces: apologyFor(fault, wording, options), files: [] })));
}

async function spreadsheetsOf(letter: Letter, wording: Wording): Promise<RenderedAttachment[]> {
  if (letter.kind === 'notice' || !wording.reader.game?.rules.wantsSpreadsheet || letter.sheets.length === 0) return [];
  const { spreadsheetOf } = await import('./spreadsheet.ts');
  const content = await spreadsheetOf(letter, wording);
  return [{ filename: `${fileStem(letter)}-balance.xlsx`, contentType: XLSX, content }];
}

/** Whole, whatever its size. The HTML holds its maps; the other formats name their files. */
export async function renderReport(
  report: Report,
  reader: Reader,
  format: Format,
  options: RenderOptions = {},
): Promise<string> {
  const page = await pageOf(report, reader, format, options);
  return format === 'text' ? textOf(page, { reader }) : printerFor(format, reader.overrides).page(page);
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
export async function reportMaps(report: Report, reader: Reader): Promise<ReportMap[]> {
  const maps = await mapsOf(report, new Wording(reader));
  return maps?.wanted.map(maps.draw) ?? [];
}

async function pageOf(report: Report, reader: Reader, format: Format, options: RenderOptions): Promise<Page> {
  const wording = new Wording(reader);
  const pieceOf = async ({ title, filename, png }: ReportMap): Promise<Piece> => {
    const source = format === 'html' ? `data:image/png;base64,${(await png()).toString('base64')}` : '';
    return { type: 'picture', title: wording.line(title), filename: `${filename}.png`, source };
  };
  if (options.maps === false) return layOutReport(report, [], wording);
  const drawn = reportMaps(report, reader).then((maps) => Promise.all(maps.map(pieceOf)));
  return layOutReport(report, await drawn.catch((fault) => apologyFor(fault, wording, options)), wording);
}

/** The game must not stall for want of a picture. */
function apologyFor(fault: unknown, wording: Wording, { onMapFault }: RenderOptions): Piece[] {
  if (!onMapFault) throw fault;
  onMapFault(fault);
  return [aside(wording.text(phrase('report.no-map')))];
}

function enclosuresOf({ enclosures = [] }: Letter): RenderedAttachment[] {
  return enclosures.map(({ filename, contentType, text }) => ({ filename, contentType, content: text }));
}
