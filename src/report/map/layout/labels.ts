/** Finds each plate a place where it covers no other. */

import {
  type Box,
  between,
  boxAround,
  cheapest,
  cornersOf,
  distance,
  grown,
  holds,
  nearestInBox,
  overlaps,
  type Point,
} from '../geometry.ts';
import type { Place } from '../scene.ts';
import { type Plate, plateOf } from './plates.ts';
import type { Sample, Sheet } from './sheet.ts';
import { SITE_RADIUS } from './sites.ts';

export interface Label {
  readonly space: number;
  readonly plate: Plate;
  readonly box: Box;
  /** For a plate that stands away from its space: the point that a line ties it to. */
  readonly tether?: Point;
}

interface Choice extends Label {
  readonly cost: number;
}

/** At a third of its size, on a phone, the first is 8 px high. Smaller type is for where the larger has no room. */
const SIZES = [24, 21, 18];
const OVERVIEW_SIZES = [20, 18, 16];
const LAST_RESORT_SIZE = 13;
const MEASURES = [7, 4.5];
const SMALLER_TYPE_COST = 16;
const TETHER_COST = 70;
const GAP = 2;
const MOST_SAMPLES = 120;
const BEARINGS = Array.from({ length: 16 }, (_, index) => ({
  x: Math.sin((index * Math.PI) / 8),
  y: Math.cos((index * Math.PI) / 8),
}));
/** Where a plate is tried against the ground under it, as shares of its width and height. */
const PROBES = [0.05, 0.35, 0.65, 0.95].flatMap((x) => [0.15, 0.85].map((y) => ({ x, y })));

/** Every subject of the view gets a label, the tightest first. Any other space gets one if it fits inside. */
export function placeLabels(sheet: Sheet, places: readonly Place[]): Label[] {
  const { subjects } = sheet.frame;
  const room = (space: number): number => sheet.samples.get(space)?.length ?? 0;
  const bulk = (space: number): number => plateOf(places[space] as Place, 10, 7).width;
  const tightestFirst = subjects.toSorted((a, b) => room(a) - room(b) || bulk(b) - bulk(a));
  const others = [...sheet.samples.keys(), ...sheet.sites].filter((space) => !subjects.includes(space));
  const placer = new Placer(sheet, places);
  for (const space of tightestFirst) placer.place(space);
  for (const space of others) placer.placeIfRoom(space);
  return placer.labels;
}

class Placer {
  readonly labels: Label[] = [];
  private readonly taken: Box[];
  /** Points that a plate had better not hide: along links, and at the heart of spaces that have yet to be labelled. */
  private readonly linkPoints: Point[];
  private readonly sizes: readonly number[];

  constructor(
    private readonly sheet: Sheet,
    private readonly places: readonly Place[],
  ) {
    const siteSize = 2 * SITE_RADIUS * (sheet.frame.isOverview ? 0.6 : 1);
    this.taken = sheet.sites.map((site) => boxAround(sheet.spots[site] as Point, siteSize, siteSize));
    this.linkPoints = sheet.links
      .flatMap(({ line: [from, to] }) => pointsAlong(from as Point, to as Point))
      .filter((point) => holds(sheet.box, point));
    this.sizes = sheet.frame.isOverview ? OVERVIEW_SIZES : SIZES;
  }

  place(space: number): void {
    const best =
      this.bestChoice(space, this.sizes, [0, 14, 34, 60]) ??
      this.bestChoice(
        space,
        [LAST_RESORT_SIZE],
        Array.from({ length: 50 }, (_, ring) => ring * 14),
      );
    if (best) this.keep(best);
  }

  placeIfRoom(space: number): void {
    const isSite = !this.sheet.samples.has(space);
    const best = this.bestChoice(space, this.sizes.slice(1), isSite ? [0] : []);
    if (best && !best.tether && (isSite || this.strayShare(space, best.box) < 0.2)) this.keep(best);
  }

  private keep({ cost: _, ...label }: Choice): void {
    this.labels.push(label);
    this.taken.push(grown(label.box, GAP));
    if (label.tether) this.linkPoints.push(...pointsAlong(label.tether, nearestInBox(label.tether, label.box)));
  }

  private bestChoice(space: number, sizes: readonly number[], rings: readonly number[]): Choice | undefined {
    const heart = this.heartOf(space);
    const near = boxAround(heart, 600, 500);
    const linkPoints = this.linkPoints.filter((point) => holds(near, point));
    let best: Choice | undefined;
    for (const [rank, size] of sizes.entries()) {
      for (const plate of distinctPlates(this.places[space] as Place, size)) {
        const base = rank * SMALLER_TYPE_COST + plate.height / size;
        if (best && best.cost <= base) continue;
        const choices = this.boxesFor(space, heart, plate, rings).map((box) =>
          this.weigh({ space, plate, box }, heart, base, linkPoints),
        );
        best = cheapest(best ? [best, ...choices] : choices, ({ cost }) => cost);
      }
    }
    return best;
  }

  /** A site's point; or the point of an area that is deep inside it and near its spot. */
  private heartOf(space: number): Point {
    const spot = this.sheet.spots[space] as Point;
    const samples = this.sheet.samples.get(space) ?? [];
    return cheapest(samples, (sample: Sample) => distance(sample, spot) * 0.4 - Math.min(sample.depth, 45)) ?? spot;
  }

  private boxesFor(space: number, heart: Point, { width, height }: Plate, rings: readonly number[]): Box[] {
    const samples = (this.sheet.samples.get(space) ?? []).filter((sample) => distance(sample, heart) < 130);
    const stride = Math.ceil(samples.length / MOST_SAMPLES);
    const inside = samples.filter((_, index) => index % stride === 0);
    const around = rings.flatMap((ring) =>
      BEARINGS.map((bearing) => beside(heart, bearing, width, height, SITE_RADIUS + 2 + ring)),
    );
    const picture = grown(this.sheet.box, -3);
    return [heart, ...inside, ...around]
      .map((centre) => boxAround(centre, width, height))
      .filter(
        (box) =>
          cornersOf(box).every((corner) => holds(picture, corner)) && !this.taken.some((other) => overlaps(box, other)),
      );
  }

  private weigh(label: Label, heart: Point, base: number, linkPoints: readonly Point[]): Choice {
    const { space, box } = label;
    const hidden = linkPoints.reduce((count, point) => count + (holds(box, point) ? 1 : 0), 0);
    const gap = distance(heart, nearestInBox(heart, box));
    const centre = between(...cornersOf(box), 0.5);
    if (!this.sheet.samples.has(space)) {
      const tether = gap > SITE_RADIUS + 9 ? heart : undefined;
      const cost =
        base +
        hidden * 3 +
        gap +
        (tether ? TETHER_COST / 2 : 0) +
        this.rivalry(space, box) +
        distance(centre, heart) * 0.05;
      return { ...label, tether, cost };
    }
    const isAway = this.sheet.ownerAt(centre) !== space && gap > 0;
    const cost =
      base +
      hidden * 12 +
      this.strayShare(space, box) * 100 +
      distance(centre, heart) * 0.15 +
      (isAway ? TETHER_COST / 2 + gap * 0.3 : 0);
    return { ...label, tether: isAway ? heart : undefined, cost };
  }

  /** A plate beside another site could be read as that site's. */
  private rivalry(space: number, box: Box): number {
    const close = grown(box, SITE_RADIUS + 12);
    return (
      25 * this.sheet.sites.filter((site) => site !== space && holds(close, this.sheet.spots[site] as Point)).length
    );
  }

  /** How much of a plate lies over other areas. A territory's plate does less harm over water than over another territory. */
  private strayShare(space: number, box: Box): number {
    const { spaces } = this.sheet.geography.board;
    let stray = 0;
    for (const { x, y } of PROBES) {
      const owner = this.sheet.ownerAt({
        x: box.left + x * (box.right - box.left),
        y: box.top + y * (box.bottom - box.top),
      });
      if (owner !== space) stray += spaces[owner]?.kind === 'land' || spaces[space]?.kind === 'sea' ? 1 : 0.35;
    }
    return stray / PROBES.length;
  }
}

function distinctPlates(place: Place, size: number): Plate[] {
  const plates = MEASURES.map((measure) => plateOf(place, size, measure));
  return plates.filter((plate, index) => plate.width !== plates[index - 1]?.width);
}

/** The centre of a box that stands so far from a point, on a bearing. */
function beside(point: Point, bearing: Point, width: number, height: number, gap: number): Point {
  const longer = Math.max(Math.abs(bearing.x), Math.abs(bearing.y));
  return {
    x: point.x + (bearing.x / longer) * (width / 2 + gap),
    y: point.y + (bearing.y / longer) * (height / 2 + gap),
  };
}

function pointsAlong(from: Point, to: Point): Point[] {
  const count = Math.ceil(distance(from, to) / 10) || 1;
  return Array.from({ length: count + 1 }, (_, index) => between(from, to, index / count));
}
