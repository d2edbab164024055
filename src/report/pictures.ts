/** The maps of a report, with the names of their files. */

import type { Wording } from './layout/wording.ts';
import type { Report } from './letter.ts';
import type { MapPicture } from './map/draw.ts';

/** About a round's arrows are as many as a map can bear. */
const TURNS_ON_A_MAP = 8;

export interface ReportMap extends Pick<MapPicture, 'title' | 'svg' | 'png'> {
  /** Without the ending. */
  readonly filename: string;
}

/** What a report's files are named after: its game, and the last turn that it knows. */
export function fileStem({ game, chapters, call }: Report): string {
  return `${game}-${chapters.at(-1)?.n ?? (call ? call.n - 1 : 0)}`;
}

export async function mapsOf(report: Report, wording: Wording): Promise<ReportMap[]> {
  const { game } = wording.reader;
  if (!game) return [];
  // The coasts and the rasteriser are slow to load, and most commands draw nothing.
  const { drawMaps } = await import('./map/draw.ts');
  const accounts = report.chapters
    .slice(-Math.max(TURNS_ON_A_MAP, game.rules.seats.length))
    .map(({ account }) => account);
  const battles = accounts.flatMap(({ logs }) => logs.filter((log) => log.isBattle).flatMap((log) => log.place ?? []));
  const moves = accounts.flatMap((account) => account.moves);
  const pictures = drawMaps({ ...game, state: report.map, moves, battles, voice: wording.voice });
  return pictures.map(({ id, title, svg, png }) => ({ title, svg, png, filename: `${fileStem(report)}-${id}` }));
}
