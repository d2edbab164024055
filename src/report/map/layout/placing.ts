/** Finds one plate its best place among those already on a map. */

import {
  type Box,
  boundsOf,
  boxAround,
  centreOf,
  distance,
  grown,
  heightOf,
  holds,
  type Line,
  nearestInBox,
  overlaps,
  type Point,
  widthOf,
} from '../geometry.ts';
import type { Place } from '../scene.ts';
import { type Berth, SIGHT_RANGE, type Sight, sightsAlong } from './berths.ts';
import { oneLinePlateOf, type Plate, plateOf } from './plates.ts';
import type { Sheet } from './sheet.ts';
import { SITE_RADIUS, siteRadius } from './sites.ts';

export interface Label {
  readonly space: number;
  readonly plate: Plate;
  readonly box: Box;
  /** For a plate that stands away from its space: the point that a line ties it to. */
  readonly tether?: Point;
  /** How bad its place is: about 2 in the middle of its area, and over 50 where it is hard to tell whose it is. */
  readonly cost: number;
}

/** The sizes of type to try, and how far from its heart a plate may stand. */
export interface Latitude {
  readonly sizes: readonly number[];
  readonly rings: readonly number[];
}

const MEASURES = [7, 4.5];
const COST = { smallerType: 14, tether: 35, drift: 0.15, stray: 100, rivalSite: 25, hiddenTether: 10 };
const GAP = 2;
const BEARINGS = Array.from({ length: 16 }, (_, index) => ({
  x: Math.sin((index * Math.PI) / 8),
  y: Math.cos((index * Math.PI) / 8),
}));
/** Where a plate is tried against the ground under it, as shares of its width and height. */
const PROBES = [0.05, 0.35, 0.65, 0.95].flatMap((x) => [0.15, 0.85].map((y) => ({ x, y })));

export class Placing {
  private readonly berth: Berth;
  private readonly taken: readonly Box[];
  private readonly sights: readonly Sight[];
  private best: Label | undefined;

  constructor(
    private readonly sheet: Sheet,
    private readonly space: number,
    labels: readonly Label[],
    sights: readonly Sight[],
  ) {
    this.berth = sheet.berths.get(space) as Berth;
    const siteSize = 2 * siteRadius(sheet.frame);
    const sites = sheet.sites.map((site) => boxAround(sheet.spots[site] as Point, siteSize, siteSize));
    this.taken = [...sites, ...labels.map(({ box }) => grown(box, GAP))];
    const tethers = labels.flatMap(({ tether, box }) =>
      tether ? sightsAlong(tether, nearestInBox(tether, box), COST.hiddenTether) : [],
    );
    this.sights = [
      ...this.berth.sights,
      ...[...sights, ...tethers].filter((sight) => distance(sight, this.berth.heart) < SIGHT_RANGE),
    ];
  }

  find(place: Place, { sizes, rings }: Latitude): Label | undefined {
    for (const [rank, size] of sizes.entries()) {
      for (const plate of distinctPlates(place, size)) {
        const base = rank * COST.smallerType + plate.height / size;
        if (this.couldWin(base))
          this.tryAt([...this.berth.centres, ...centresAround(this.berth.heart, plate, rings)], plate, base);
      }
    }
    return this.best;
  }

  isFree(box: Box, obstacles = this.taken): boolean {
    const { right, bottom } = this.sheet.box;
    const isInside = box.left > GAP && box.top > GAP && box.right < right - GAP && box.bottom < bottom - GAP;
    return isInside && !obstacles.some((other) => overlaps(box, other));
  }

  private couldWin(cost: number): boolean {
    return !this.best || cost < this.best.cost;
  }

  private tryAt(centres: Line, plate: Plate, base: number): void {
    const reach = boundsOf(centres);
    const range = boxAround(centreOf(reach), widthOf(reach) + plate.width, heightOf(reach) + plate.height);
    const obstacles = this.taken.filter((other) => overlaps(range, other));
    for (const centre of centres) {
      const least = base + COST.drift * distance(centre, this.berth.heart);
      const box = boxAround(centre, plate.width, plate.height);
      if (!this.couldWin(least) || !this.isFree(box, obstacles)) continue;
      const label = this.weigh(plate, box, least);
      if (this.couldWin(label.cost)) this.best = label;
    }
  }

  private weigh(plate: Plate, box: Box, least: number): Label {
    const { sheet, space } = this;
    const { heart, isPinpoint } = this.berth;
    const isArea = sheet.samples.has(space);
    const gap = distance(heart, nearestInBox(heart, box));
    const isAway = isPinpoint ? gap > SITE_RADIUS + 9 : gap > 0 && sheet.ownerAt(centreOf(box)) !== space;
    const ground = isArea ? COST.stray * strayShare(sheet, space, box) : COST.rivalSite * this.rivals(box);
    const cost = least + ground + worthUnder(box, this.sights) + (isAway ? COST.tether + gap / 3 : 0);
    const needsTether = isAway || (isArea && isPinpoint && gap > 0);
    return { space, plate, box, tether: needsTether ? heart : undefined, cost };
  }

  /** A plate beside another site could be read as that site's. */
  private rivals(box: Box): number {
    const close = grown(box, SITE_RADIUS + 12);
    return this.sheet.sites.filter((site) => site !== this.space && holds(close, this.sheet.spots[site] as Point))
      .length;
  }
}

/** How much of a plate lies over other areas. A territory's plate does less harm over water than over another territory. */
export function strayShare(sheet: Sheet, space: number, box: Box): number {
  const { spaces } = sheet.geography.board;
  let stray = 0;
  for (const { x, y } of PROBES) {
    const owner = sheet.ownerAt({ x: box.left + x * widthOf(box), y: box.top + y * heightOf(box) });
    const isMisleading = spaces[space]?.kind === 'sea' || (owner >= 0 && spaces[owner]?.kind === 'land');
    if (owner !== space) stray += isMisleading ? 1 : 0.35;
  }
  return stray / PROBES.length;
}

function worthUnder(box: Box, sights: readonly Sight[]): number {
  let worth = 0;
  for (const sight of sights) if (holds(box, sight)) worth += sight.worth;
  return worth;
}

function distinctPlates(place: Place, size: number): Plate[] {
  const plates = [oneLinePlateOf(place, size) ?? [], MEASURES.map((measure) => plateOf(place, size, measure))].flat();
  return plates.filter((plate, index) => plate.width !== plates[index - 1]?.width);
}

/** The middles of plates that stand all round a point, clear of it by each ring's gap. */
function centresAround(point: Point, { width, height }: Plate, rings: readonly number[]): Line {
  const centres: Point[] = [];
  for (const ring of rings) {
    for (const { x, y } of BEARINGS) {
      const longer = Math.max(Math.abs(x), Math.abs(y));
      const gap = (SITE_RADIUS + 1) / longer + ring;
      centres.push({ x: point.x + x * (width / 2 / longer + gap), y: point.y + y * (height / 2 / longer + gap) });
    }
  }
  return centres;
}
