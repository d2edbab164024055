import { LRUCache } from 'lru-cache';
import { sha256 } from '../../dice/protocol.ts';
import type { Scenario } from '../../kit/contract.ts';
import type { Board } from '../../kit/views.ts';
import { usableDrawing } from './drawing.ts';
import { type Geography, geographyOf } from './geography/geography.ts';
import { type Frame, framesOf } from './layout/frames.ts';
import { type View, viewOf } from './layout/view.ts';

/** A board's geography and its views, each laid out when it is first wanted. */
export class Atlas {
  readonly frames: readonly Frame[];
  private readonly views = new Map<Frame, View>();

  constructor(
    readonly key: string,
    readonly geography: Geography,
  ) {
    this.frames = framesOf(geography);
  }

  view(frame: Frame): View {
    const view = this.views.get(frame) ?? viewOf(this.geography, frame);
    this.views.set(frame, view);
    return view;
  }
}

const atlases = new LRUCache<string, Atlas>({ max: 6 });

/** Kept by content, since each game loads its own copy of a scenario. */
export function atlasOf(board: Board, scenario: Scenario): Atlas {
  const key = sha256(JSON.stringify([board, scenario.drawing]));
  const atlas = atlases.get(key) ?? new Atlas(key, geographyOf(board, usableDrawing(scenario.drawing, board)));
  atlases.set(key, atlas);
  return atlas;
}
