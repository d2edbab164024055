/** Finds one caption its best place among those already on a map. */

import { type Box, boundsOf, boxAround, centreOf, grown, holds, nearestInBox, overlaps, pointIn } from '../boxes.ts';
import { distance, type Line, type Point } from '../geometry.ts';
import { type Anchor, LANDMARK_RANGE, type Landmark, landmarksAlong } from './anchors.ts';
import { type Caption, type Content, captionOf } from './captions.ts';
import { SITE_RADIUS, siteRadius } from './sites.ts';
import type { View } from './view.ts';

export interface Label {
  readonly space: number;
  readonly caption: Caption;
  readonly box: Box;
  /** For a caption that stands away from its space: the point that a line ties it to. */
  readonly tether?: Point;
  /** How bad its place is: about 2 in the middle of its area, and over 50 where it is hard to tell whose it is. */
  readonly cost: number;
}

/** The sizes of type to try, and how far from its heart a caption may stand. */
export interface Leeway {
  readonly sizes: readonly number[];
  readonly rings: readonly number[];
}

const MEASURES = [9, 7, 5.5, 4];
const COST = {
  smallerType: 14,
  smallerForces: 26,
  tether: 35,
  drift: 0.15,
  stray: 100,
  rivalSite: 25,
  hiddenTether: 10,
};
const GAP = 2;
const BEARINGS = Array.from({ length: 16 }, (_, index) => ({
  x: Math.sin((index * Math.PI) / 8),
  y: Math.cos((index * Math.PI) / 8),
}));
/** Where a caption is tried against the ground under it, as shares of its width and height. */
const PROBES = [0.05, 0.35, 0.65, 0.95].flatMap((x) => [0.15, 0.85].map((y) => ({ x, y })));

export class Placing {
  private readonly anchor: Anchor;
  private readonly taken: readonly Box[];
  private readonly landmarks: readonly Landmark[];
  private best: Label | undefined;

  constructor(
    private readonly view: View,
    private readonly space: number,
    labels: readonly Label[],
    landmarks: readonly Landmark[],
  ) {
    this.anchor = view.anchors.get(space) as Anchor;
    const siteSize = 2 * siteRadius(view.frame);
    const sites = view.sites.map((site) => boxAround(view.spots[site] as Point, siteSize, siteSize));
    this.taken = [...sites, ...labels.map(({ box }) => grown(box, GAP))];
    const tethers = labels.flatMap(({ tether, box }) =>
      tether ? landmarksAlong(tether, nearestInBox(tether, box), COST.hiddenTether) : [],
    );
    const near = [...landmarks, ...tethers].filter((mark) => distance(mark, this.anchor.heart) < LANDMARK_RANGE);
    this.landmarks = [...this.anchor.landmarks, ...near];
  }

  find(content: Content, { sizes, rings }: Leeway): Label | undefined {
    for (const [rank, size] of sizes.entries()) {
      for (const caption of distinctCaptions(content, size)) {
        const base = rank * (content.forces.length > 0 ? COST.smallerForces : COST.smallerType) + caption.height / size;
        if (this.couldWin(base))
          this.tryAt([...this.anchor.centres, ...centresAround(this.anchor.heart, caption, rings)], caption, base);
      }
    }
    return this.best;
  }

  isFree(box: Box, obstacles = this.taken): boolean {
    const { right, bottom } = this.view.box;
    const isInside = box.left > GAP && box.top > GAP && box.right < right - GAP && box.bottom < bottom - GAP;
    return isInside && !obstacles.some((other) => overlaps(box, other));
  }

  private couldWin(cost: number): boolean {
    return !this.best || cost < this.best.cost;
  }

  private tryAt(centres: Line, caption: Caption, base: number): void {
    const range = grown(boundsOf(centres), caption.width / 2, caption.height / 2);
    const obstacles = this.taken.filter((other) => overlaps(range, other));
    for (const centre of centres) {
      const least = base + COST.drift * distance(centre, this.anchor.heart);
      const box = boxAround(centre, caption.width, caption.height);
      if (!this.couldWin(least) || !this.isFree(box, obstacles)) continue;
      const label = this.weigh(caption, box, least);
      if (this.couldWin(label.cost)) this.best = label;
    }
  }

  private weigh(caption: Caption, box: Box, least: number): Label {
    const { view, space } = this;
    const { heart, isPinpoint } = this.anchor;
    const isArea = view.samples.has(space);
    const gap = distance(heart, nearestInBox(heart, box));
    const isAway = isPinpoint ? gap > SITE_RADIUS + 12 : gap > 0 && view.ownerAt(centreOf(box)) !== space;
    const ground = isArea ? COST.stray * strayShare(view, space, box) : COST.rivalSite * this.rivals(box);
    const cost = least + ground + worthUnder(box, this.landmarks) + (isAway ? COST.tether + gap / 3 : 0);
    const needsTether = isAway || (isArea && isPinpoint && gap > 0);
    return { space, caption, box, tether: needsTether ? heart : undefined, cost };
  }

  /** A caption beside another site could be read as that site's. */
  private rivals(box: Box): number {
    const close = grown(box, SITE_RADIUS + 12);
    return this.view.sites.filter((site) => site !== this.space && holds(close, this.view.spots[site] as Point)).length;
  }
}

/** How much of a caption lies over other areas. A territory's caption does less harm over water than over another territory. */
export function strayShare(view: View, space: number, box: Box): number {
  const { kinds } = view.geography;
  let stray = 0;
  for (const probe of PROBES) {
    const owner = view.ownerAt(pointIn(box, probe));
    const isMisleading = kinds[space] === 'sea' || kinds[owner] === 'land';
    if (owner !== space) stray += isMisleading ? 1 : 0.35;
  }
  return stray / PROBES.length;
}

function worthUnder(box: Box, landmarks: readonly Landmark[]): number {
  let worth = 0;
  for (const landmark of landmarks) if (holds(box, landmark)) worth += landmark.worth;
  return worth;
}

function distinctCaptions(content: Content, size: number): Caption[] {
  const captions = MEASURES.map((measure) => captionOf(content, size, measure));
  return captions.filter((caption, index) => caption.width !== captions[index - 1]?.width);
}

/** The middles of captions that stand all round a point, clear of it by each ring's gap. */
function centresAround(point: Point, { width, height }: Caption, rings: readonly number[]): Line {
  const centres: Point[] = [];
  for (const ring of rings) {
    for (const { x, y } of BEARINGS) {
      const longer = Math.max(Math.abs(x), Math.abs(y));
      const gap = (SITE_RADIUS + 4) / longer + ring;
      centres.push({ x: point.x + x * (width / 2 / longer + gap), y: point.y + y * (height / 2 / longer + gap) });
    }
  }
  return centres;
}
