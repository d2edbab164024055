import { LRUCache } from 'lru-cache';
import { sha256 } from '../../dice/protocol.ts';
import type { Scenario } from '../../kit/contract.ts';
import type { Board } from '../../kit/views.ts';
import { usableDrawing } from './drawing.ts';
import { type Geography, surveyBoard } from './geography/geography.ts';
import { type Frame, framesOf } from './layout/frames.ts';
import { type Sheet, sheetOf } from './layout/sheet.ts';

/** A board's geography and its views, each laid out when it is first wanted. */
export class Atlas {
  readonly frames: readonly Frame[];
  private readonly sheets = new Map<Frame, Sheet>();

  constructor(
    readonly key: string,
    readonly geography: Geography,
  ) {
    this.frames = framesOf(geography);
  }

  sheet(frame: Frame): Sheet {
    const sheet = this.sheets.get(frame) ?? sheetOf(this.geography, frame);
    this.sheets.set(frame, sheet);
    return sheet;
  }
}

const atlases = new LRUCache<string, Atlas>({ max: 6 });

/** Kept by content, since each game loads its own copy of a scenario. */
export function atlasOf(board: Board, scenario: Scenario): Atlas {
  const key = sha256(JSON.stringify([board, scenario.drawing]));
  const atlas = atlases.get(key) ?? new Atlas(key, surveyBoard(board, usableDrawing(scenario.drawing, board)));
  atlases.set(key, atlas);
  return atlas;
}
