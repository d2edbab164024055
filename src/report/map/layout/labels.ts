/** Finds each plate a place where it covers no other. */

import {
  type Box,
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
import { type Berth, type Sight, sightsAlong } from './berths.ts';
import { type Plate, plateOf } from './plates.ts';
import type { Sheet } from './sheet.ts';
import { SITE_RADIUS, siteRadius } from './sites.ts';

export interface Label {
  readonly space: number;
  readonly plate: Plate;
  readonly box: Box;
  /** For a plate that stands away from its space: the point that a line ties it to. */
  readonly tether?: Point;
}

interface Choice {
  readonly label?: Label;
  readonly cost: number;
}

interface Trial {
  readonly space: number;
  readonly plate: Plate;
  /** What the plate costs wherever it stands. */
  readonly base: number;
  readonly rings: readonly number[];
}

/** At a third of its size, on a phone, the first is 8 px high. Smaller type is for where the larger has no room. */
const SIZES = [24, 21, 18];
const OVERVIEW_SIZES = [20, 18, 16];
const LAST_RESORT_SIZE = 13;
const MEASURES = [7, 4.5];
const COST = { smallerType: 16, tether: 35, drift: 0.15, stray: 100, rivalSite: 25, hiddenTether: 10 };
const GAP = 2;
/** How far from its heart a plate may stand. */
const RINGS = [0, 14, 34, 60];
const FAR_RINGS = Array.from({ length: 50 }, (_, ring) => ring * 14);
const BEARINGS = Array.from({ length: 16 }, (_, index) => ({
  x: Math.sin((index * Math.PI) / 8),
  y: Math.cos((index * Math.PI) / 8),
}));
/** Where a plate is tried against the ground under it, as shares of its width and height. */
const PROBES = [0.05, 0.35, 0.65, 0.95].flatMap((x) => [0.15, 0.85].map((y) => ({ x, y })));

/** Every subject of the view gets a label, the tightest first. Any other space gets one if it fits. */
export function placeLabels(sheet: Sheet, places: readonly Place[]): Label[] {
  const { subjects } = sheet.frame;
  const room = (space: number): number => sheet.samples.get(space)?.length ?? 0;
  const bulk = (space: number): number =>
    (places[space] as Place).name.length + 6 * (places[space] as Place).forces.length;
  const placer = new Placer(sheet, places);
  for (const space of subjects.toSorted((a, b) => room(a) - room(b) || bulk(b) - bulk(a))) placer.place(space);
  const interest = (space: number): number =>
    (places[space] as Place).signs.length + 2 * (places[space] as Place).forces.length;
  const others = [...sheet.berths.keys()].filter((space) => !subjects.includes(space));
  for (const space of others.sort((a, b) => interest(b) - interest(a))) placer.placeIfRoom(space);
  return placer.labels;
}

class Placer {
  readonly labels: Label[] = [];
  private readonly taken: Box[];
  private readonly tethers: Sight[] = [];
  private readonly sizes: readonly number[];

  constructor(
    private readonly sheet: Sheet,
    private readonly places: readonly Place[],
  ) {
    const siteSize = 2 * siteRadius(sheet.frame);
    this.taken = sheet.sites.map((site) => boxAround(sheet.spots[site] as Point, siteSize, siteSize));
    this.sizes = sheet.frame.isOverview ? OVERVIEW_SIZES : SIZES;
  }

  place(space: number): void {
    const sizes = isCity(this.sheet, space) ? this.sizes.slice(1) : this.sizes;
    const label = this.bestLabel(space, sizes, RINGS) ?? this.bestLabel(space, [LAST_RESORT_SIZE], FAR_RINGS);
    if (label) this.keep(label);
  }

  placeIfRoom(space: number): void {
    const isSite = this.sheet.sites.includes(space);
    const { signs } = this.places[space] as Place;
    // An overview of a point-to-point board is read for its fronts, which names would bury.
    const isClutter = isSite && this.sheet.frame.isOverview && !isCity(this.sheet, space);
    if (isClutter && !signs.includes('capital') && !signs.includes('battle')) return;
    const label = this.bestLabel(space, this.sizes.slice(1), isSite ? [0] : []);
    if (label && (isSite || (!label.tether && this.strayShare(space, label.box) < 0.15))) this.keep(label);
  }

  private keep(label: Label): void {
    const { box, tether } = label;
    this.labels.push(label);
    this.taken.push(grown(box, GAP));
    if (tether) this.tethers.push(...sightsAlong(tether, nearestInBox(tether, box), COST.hiddenTether));
  }

  private bestLabel(space: number, sizes: readonly number[], rings: readonly number[]): Label | undefined {
    let best: Choice = { cost: Infinity };
    for (const [rank, size] of sizes.entries()) {
      for (const plate of distinctPlates(this.places[space] as Place, size)) {
        const base = rank * COST.smallerType + plate.height / size;
        if (base < best.cost) best = this.bettered(best, { space, plate, base, rings });
      }
    }
    return best.label;
  }

  private bettered(choice: Choice, { space, plate, base, rings }: Trial): Choice {
    const { heart, centres } = this.sheet.berths.get(space) as Berth;
    let best = choice;
    for (const centre of [...centres, ...centresAround(heart, plate, rings)]) {
      const least = base + COST.drift * distance(centre, heart);
      const box = boxAround(centre, plate.width, plate.height);
      if (least >= best.cost || !this.isFree(box)) continue;
      const next = this.weigh(space, plate, box, least);
      if (next.cost < best.cost) best = next;
    }
    return best;
  }

  private isFree(box: Box): boolean {
    const { right, bottom } = this.sheet.box;
    const isInside = box.left > GAP && box.top > GAP && box.right < right - GAP && box.bottom < bottom - GAP;
    return isInside && !this.taken.some((other) => overlaps(box, other));
  }

  private weigh(space: number, plate: Plate, box: Box, least: number): Choice {
    const { heart, sights, isPinpoint } = this.sheet.berths.get(space) as Berth;
    const isArea = this.sheet.samples.has(space);
    const gap = distance(heart, nearestInBox(heart, box));
    const isAway = isPinpoint ? gap > SITE_RADIUS + 9 : gap > 0 && this.sheet.ownerAt(centreOf(box)) !== space;
    const ground = isArea ? COST.stray * this.strayShare(space, box) : COST.rivalSite * this.rivals(space, box);
    const cost =
      least + ground + worthUnder(box, sights) + worthUnder(box, this.tethers) + (isAway ? COST.tether + gap / 3 : 0);
    const needsTether = isAway || (isArea && isPinpoint && gap > 0);
    return { label: { space, plate, box, tether: needsTether ? heart : undefined }, cost };
  }

  /** A plate beside another site could be read as that site's. */
  private rivals(space: number, box: Box): number {
    const close = grown(box, SITE_RADIUS + 12);
    return this.sheet.sites.filter((site) => site !== space && holds(close, this.sheet.spots[site] as Point)).length;
  }

  /** How much of a plate lies over other areas. A territory's plate does less harm over water than over another territory. */
  private strayShare(space: number, box: Box): number {
    const { spaces } = this.sheet.geography.board;
    let stray = 0;
    for (const { x, y } of PROBES) {
      const owner = this.sheet.ownerAt({ x: box.left + x * widthOf(box), y: box.top + y * heightOf(box) });
      const isMisleading = spaces[space]?.kind === 'sea' || (owner >= 0 && spaces[owner]?.kind === 'land');
      if (owner !== space) stray += isMisleading ? 1 : 0.35;
    }
    return stray / PROBES.length;
  }
}

/** A site on a map of areas. Its name is set apart from theirs. */
export function isCity({ sites, samples }: Sheet, space: number): boolean {
  return samples.size > 0 && sites.includes(space);
}

function worthUnder(box: Box, sights: readonly Sight[]): number {
  let worth = 0;
  for (const sight of sights) if (holds(box, sight)) worth += sight.worth;
  return worth;
}

function distinctPlates(place: Place, size: number): Plate[] {
  const plates = MEASURES.map((measure) => plateOf(place, size, measure));
  return plates.filter((plate, index) => plate.width !== plates[index - 1]?.width);
}

/** The middles of plates that stand all round a point, clear of it by each ring's gap. */
function centresAround(point: Point, { width, height }: Plate, rings: readonly number[]): Line {
  return rings.flatMap((ring) =>
    BEARINGS.map(({ x, y }) => {
      const longer = Math.max(Math.abs(x), Math.abs(y));
      const gap = (SITE_RADIUS + 1) / longer + ring;
      return { x: point.x + ((x / longer) * width) / 2 + x * gap, y: point.y + ((y / longer) * height) / 2 + y * gap };
    }),
  );
}
