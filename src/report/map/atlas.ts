import { LRUCache } from 'lru-cache';
import { kept, oncePer } from '../../base/collections.ts';
import { sha256 } from '../../dice/protocol.ts';
import type { Scenario } from '../../kit/contract.ts';
import type { Board } from '../../kit/views.ts';
import { usableDrawing } from './drawing.ts';
import { type Geography, geographyOf } from './geography/geography.ts';
import { type Frame, framesOf, wholeFrame } from './layout/frames.ts';
import { type View, viewOf } from './layout/view.ts';

interface Atlas {
  readonly key: string;
  readonly geography: Geography;
  readonly frames: readonly Frame[];
  /** The whole board in one picture, too large for a mail. */
  readonly whole: Frame;
  /** Each is laid out when it is first wanted. */
  readonly view: (frame: Frame) => View;
}

const atlases = new LRUCache<string, Atlas>({ max: 6 });

/** Kept by content, since each game loads its own copy of a scenario. */
export function atlasOf(board: Board, scenario: Scenario): Atlas {
  const key = sha256(JSON.stringify([board, scenario.drawing]));
  return kept(atlases, key, () => {
    const geography = geographyOf(board, usableDrawing(scenario.drawing, board));
    const frames = framesOf(geography);
    const view = oncePer((frame: Frame) => viewOf(geography, frame));
    return { key, geography, frames, whole: wholeFrame(geography, frames), view };
  });
}
