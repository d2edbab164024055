/** Where a board's spaces fall, in pixels, when it is seen through one frame. */

import { kept } from '../../../base/collections.ts';
import { type Box, boundsOf, centreOf, heightOf, holds, widthOf } from '../boxes.ts';
import type { Border } from '../geography/borders.ts';
import type { Geography } from '../geography/geography.ts';
import { type Cells, cellAt, depthsOf, type Size } from '../geography/grid.ts';
import { WORLD_ALLOWANCE } from '../geography/plane.ts';
import type { Point } from '../geometry.ts';
import { movedBy, nearestCopy } from '../seam.ts';
import { type Frame, MAP_WIDTH, spotsAround } from './frames.ts';
import { easeApart } from './sites.ts';

/** A point of an area, and how far inside it that is. */
export interface Sample extends Point {
  readonly depth: number;
}

export interface Viewport {
  readonly geography: Geography;
  readonly frame: Frame;
  readonly box: Box;
  /** The pixels once round the world, where the board goes round it. */
  readonly girth?: number;
  /** Every space's spot, in view or not. */
  readonly spots: readonly Point[];
  /** The sites in view. */
  readonly sites: readonly number[];
  /** For each area in view, points all over it. */
  readonly samples: ReadonlyMap<number, readonly Sample[]>;
  /** Wherever two spaces touch, in view or not, and each only once. */
  readonly contacts: readonly Border[];
  readonly toPixels: (point: Point) => Point;
  readonly ownerAt: (point: Point) => number;
}

const SAMPLE_STEP = 7;
const MOST_SAMPLES = 200_000;

export function viewportOf(geography: Geography, frame: Frame): Viewport {
  const { left, top } = frame.box;
  const { width = MAP_WIDTH } = frame;
  const scale = width / widthOf(frame.box);
  const box = { left: 0, top: 0, right: width, bottom: Math.round(heightOf(frame.box) * scale) };
  const toPixels = ({ x, y }: Point): Point => ({ x: (x - left) * scale, y: (y - top) * scale });
  const ownerAt = ({ x, y }: Point): number =>
    geography.owners[cellAt(geography.plane, { x: x / scale + left, y: y / scale + top })] as number;
  const samples = sampled(box, ownerAt, MOST_SAMPLES * (geography.plane.girth ? WORLD_ALLOWANCE : 1));
  const homes = spotsAround(frame.box, geography).map(toPixels);
  for (const space of frame.subjects) {
    const isArea = geography.kinds[space] !== 'site';
    if (isArea && !samples.has(space)) samples.set(space, [{ ...(homes[space] as Point), depth: 1 }]);
  }
  const spots = easeApart(homes, geography, frame, box);
  const sites = [...spots.keys()].filter((at) => geography.kinds[at] === 'site' && holds(box, spots[at] as Point));
  const contacts = contactsAround(frame.box, geography).map((each) => ({ ...each, line: each.line.map(toPixels) }));
  const girth = geography.plane.girth && geography.plane.girth * scale;
  return { geography, frame, box, girth, spots, sites, samples, contacts, toPixels, ownerAt };
}

/** Each border once, on whichever side of the seam is nearer to a box. */
function contactsAround(box: Box, { contacts, plane: { girth, origin } }: Geography): readonly Border[] {
  if (!girth) return contacts;
  return contacts.flatMap((contact) => {
    const middle = centreOf(boundsOf(contact.line));
    const isCopy = Math.abs(middle.x - origin.x) > girth / 2;
    const shift = nearestCopy(middle, centreOf(box), girth).x - middle.x;
    return isCopy ? [] : { ...contact, line: movedBy(shift, contact.line) };
  });
}

function sampled(box: Box, ownerAt: (point: Point) => number, most: number): Map<number, Sample[]> {
  const step = Math.max(SAMPLE_STEP, Math.sqrt((box.right * box.bottom) / most));
  const size: Size = { width: Math.floor(box.right / step), height: Math.floor(box.bottom / step) };
  const pointOf = (cell: number): Point => ({
    x: ((cell % size.width) + 0.5) * step,
    y: (Math.floor(cell / size.width) + 0.5) * step,
  });
  const owners: Cells = new Int16Array(size.width * size.height).map((_, cell) => ownerAt(pointOf(cell)));
  const depths = depthsOf(owners, size);
  const samples = new Map<number, Sample[]>();
  for (const [cell, owner] of owners.entries()) {
    if (owner < 0) continue;
    const { x, y } = pointOf(cell);
    kept(samples, owner, (): Sample[] => []).push({ x, y, depth: (depths[cell] as number) * step });
  }
  return samples;
}
