/** The maps of a report, with the names of their files. */

import type { Wording } from './layout/wording.ts';
import type { Report } from './letter.ts';
import type { MapPicture } from './map/draw.ts';
import type { SceneSource } from './map/scene.ts';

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
  const action = actionIn(report.chapters.slice(-Math.max(TURNS_ON_A_MAP, game.rules.seats.length)));
  const pictures = drawMaps({ ...game, ...action, state: report.map, voice: wording.voice });
  return pictures.map(({ id, title, svg, png }) => ({ title, svg, png, filename: `${fileStem(report)}-${id}` }));
}

/** The arrows and the battles that a map of these turns shows. */
export function actionIn(chapters: Report['chapters']): Pick<SceneSource, 'moves' | 'battles'> {
  const battles = chapters.flatMap(({ account }) => account.logs.filter((log) => log.isBattle));
  return {
    moves: chapters.flatMap(({ account }) => account.moves),
    battles: battles.flatMap((log) => log.place ?? []),
  };
}
