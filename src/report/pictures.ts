/** The maps of a report, with the names of their files. */

import type { Scribe } from './layout/scribe.ts';
import type { Report } from './letter.ts';

export interface ReportMap {
  readonly title: string;
  /** Without the ending. */
  readonly filename: string;
  readonly svg: string;
  png(): Promise<Buffer>;
}

/** What a report's files are named after: its game, and the last turn that it knows. */
export function fileStem({ game, chapters, call }: Report): string {
  return `${game}-${chapters.at(-1)?.n ?? (call ? call.n - 1 : 0)}`;
}

export async function mapsOf(_report: Report, _scribe: Scribe): Promise<ReportMap[]> {
  return [];
}
