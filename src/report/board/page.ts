/** The slow part of a board page, which is done outside any transaction: its map, and its report's markup. */

import { byKey } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import type { Board } from '../../browser/protocol/board.ts';
import type { Picture } from '../../browser/protocol/map.ts';
import type { Words } from '../../browser/protocol/words.ts';
import type { Voice } from '../../wording/voice.ts';
import { layOutNotice } from '../layout/lay-out.ts';
import { Wording } from '../layout/wording.ts';
import type { Notice, Report } from '../letter.ts';
import { actionIn } from '../pictures.ts';
import { printerFor } from '../print/printer.ts';
import { type Reader, renderReportFragment } from '../render.ts';

export interface BoardCut {
  readonly board: Omit<Board, 'picture' | 'report'>;
  readonly report: Report;
}

export async function finishBoard({ board, report }: BoardCut, reader: Reader): Promise<Board> {
  const markup = await renderReportFragment(report, reader, { maps: false });
  return { ...board, picture: await pictureOf(report, reader), report: markup };
}

export async function pictureOf({ map, chapters }: Report, reader: Reader): Promise<Picture | undefined> {
  // The coasts are slow to load, and most commands draw nothing.
  const { drawWholeBoard } = await import('../map/whole-board.ts');
  const { voice } = new Wording(reader);
  return reader.game && drawWholeBoard({ ...reader.game, ...actionIn(chapters), state: map, voice });
}

export function noticeMarkup(notice: Notice, reader: Reader): string {
  return printerFor('html', reader.overrides).part('body', layOutNotice(notice, new Wording(reader)));
}

export function wordsOf<Word extends keyof Words>(words: readonly Word[], voice: Voice): Record<Word, string> {
  return byKey(words, (word: keyof Words) => voice.say(phrase(`web.board-${word}`)));
}

/** JSON that can't end the `script` element that it stands in. */
export function embedded(data: unknown): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}
