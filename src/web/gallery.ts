/** All that is slow to make of a published turn, made once. Such a turn never changes, and its number is never reused. */

import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { idsOf, kept } from '../base/collections.ts';
import type { Language } from '../base/phrase.ts';
import type { Home } from '../referee/game/home.ts';
import type { Rulebook } from '../referee/game/rulebook.ts';
import { readGame } from '../referee/game/transactions.ts';
import { type Milestone, milestoneOf, type PublicGame, publishedReport } from '../referee/notify/public-game.ts';
import { readerOf, voiceOf } from '../referee/notify/readers.ts';
import { atlasOf } from '../report/map/atlas.ts';
import { coloursOf } from '../report/map/colours.ts';
import { drawMaps, type MapPicture } from '../report/map/draw.ts';
import { usableDrawing } from '../report/map/drawing.ts';
import { actionIn } from '../report/pictures.ts';

export type MapView = Pick<MapPicture, 'id' | 'title' | 'width' | 'height'>;
/** Without the PNG that a mail may have made of it, which the cache would hold and not count. */
type Drawn = MapView & Pick<MapPicture, 'svg'>;

const MAP_CHARACTERS_KEPT = 12_000_000;

/** Between two turns or two views it lets the daemon's own work in. */
export class Gallery {
  private readonly milestones = new LRUCache<string, Milestone>({ max: 10_000 });
  private readonly views = new LRUCache<string, MapView[]>({ max: 200 });
  private readonly maps = new LRUCache<string, Drawn>({
    maxSize: MAP_CHARACTERS_KEPT,
    sizeCalculation: ({ svg }) => svg.length,
  });

  constructor(private readonly home: Home) {}

  async milestonesOf({ id, turns }: PublicGame): Promise<Milestone[]> {
    const found: Milestone[] = [];
    for (const n of turns) {
      const key = `${id} ${n}`;
      if (!this.milestones.has(key)) await setImmediate();
      found.push(kept(this.milestones, key, () => readGame(this.home, id, (game) => milestoneOf(game, n))));
    }
    return found;
  }

  /** Those that have a picture for each turn. The whole map shows the others as well. */
  viewIds(id: string): string[] {
    const { rules, scenario } = this.rulebook(id);
    if (rules.board.spaces.length === 0) return [];
    const { frames, geography } = atlasOf(rules.board, scenario);
    const leftOut = idsOf(geography.drawing.views.filter(({ site }) => !site));
    return idsOf(frames).filter((view) => !leftOut.includes(view));
  }

  async viewsOf({ id, turns: [first] }: PublicGame, language: Language): Promise<MapView[]> {
    const key = `${id} ${language} ${first}`;
    const known = this.views.get(key);
    if (known || first === undefined) return known ?? [];
    const views: MapView[] = [];
    for (const view of this.viewIds(id)) {
      await setImmediate();
      const { title, width, height } = this.map(id, first, view, language);
      views.push({ id: view, title, width, height });
    }
    this.views.set(key, views);
    return views;
  }

  map(id: string, n: number, view: string, language: Language): Drawn {
    return kept(this.maps, `${id} ${n} ${view} ${language}`, () => this.draw(id, n, view, language));
  }

  /** The holders' colours on the map. */
  coloursOf(id: string): Map<string, string> {
    const { rules, scenario } = this.rulebook(id);
    return coloursOf(rules.board.holders, usableDrawing(scenario.drawing, rules.board));
  }

  private rulebook(id: string): Rulebook {
    return readGame(this.home, id, (game) => game.rulebook);
  }

  private draw(id: string, n: number, view: string, language: Language): Drawn {
    const { map, chapters } = readGame(this.home, id, (game) => publishedReport(game, n));
    const [picture] = drawMaps({
      ...this.rulebook(id),
      state: map,
      ...actionIn(chapters),
      voice: voiceOf(readerOf(this.home, id, { language })),
      view,
    });
    const { title, width, height, svg } = picture as MapPicture;
    return { id: view, title, width, height, svg };
  }
}
