/** One view of a board, in pixels: all that stays the same from turn to turn. */

import simplify from 'simplify-js';
import { type Box, boundsOf, grown, heightOf, nearestInBox, overlaps, spanOf, widthOf } from '../boxes.ts';
import { type Geography, pairKey } from '../geography/geography.ts';
import { cellAt, LAND } from '../geography/grid.ts';
import type { Line } from '../geometry.ts';
import { type Anchor, anchorsOf } from './anchors.ts';
import { type Frame, MAP_WIDTH } from './frames.ts';
import { type Link, linksOf } from './links.ts';
import { type Crossing, crossingsOf } from './passages.ts';
import { type Viewport, viewportOf } from './viewport.ts';

export interface View extends Viewport {
  readonly coasts: readonly Line[];
  readonly outlines: ReadonlyMap<number, readonly Line[]>;
  readonly landBorders: readonly Line[];
  readonly seaBorders: readonly Line[];
  readonly hasBlankLand: boolean;
  /** For each space in view. */
  readonly anchors: ReadonlyMap<number, Anchor>;
  /** Between neighbours that don't plainly touch. */
  readonly links: readonly Link[];
  /** Between spaces that touch and are not neighbours. */
  readonly barriers: readonly Link[];
  readonly crossings: readonly Crossing[];
}

/** In pixels. The whole board is drawn so large that it can do with less detail. */
const TOLERANCE = 0.6;
const WHOLE_BOARD_TOLERANCE = 1.4;
/** Against the tolerance. */
const SMALLEST_SHAPE = 7;

export function viewOf(geography: Geography, frame: Frame): View {
  const viewport = viewportOf(geography, frame);
  const { box, toPixels } = viewport;
  const tolerance = box.right > MAP_WIDTH ? WHOLE_BOARD_TOLERANCE : TOLERANCE;
  const inView = (lines: readonly Line[]): Line[] =>
    lines.flatMap((line) => trimmed(line.map(toPixels), box, tolerance));
  const outlines = [...geography.outlines].map(([space, rings]) => [space, inView(rings)] as const);
  const neighbours = new Set(geography.pairs.map(([a, b]) => pairKey(a, b)));
  const barriers = geography.contacts
    .filter(({ left, right }) => !neighbours.has(pairKey(left, right)))
    .flatMap(({ left, right, line }) => inView([line]).map((seen): Link => ({ spaces: [left, right], line: seen })));
  const links = linksOf(viewport);
  const crossings = crossingsOf(viewport, links);
  return {
    ...viewport,
    coasts: inView(geography.coasts),
    outlines: new Map(outlines.filter(([, rings]) => rings.length > 0)),
    landBorders: inView(geography.landBorders.map(({ line }) => line)),
    seaBorders: inView(geography.seaBorders.map(({ line }) => line)),
    hasBlankLand: showsBlankLand(geography, frame),
    links,
    anchors: anchorsOf(viewport, links, crossings),
    crossings,
    barriers,
  };
}

/** More of it than a few stray islands. */
function showsBlankLand({ plane, owners, elements }: Geography, { box }: Frame): boolean {
  let blank = 0;
  for (let y = box.top; y < box.bottom; y += 1) {
    for (let x = box.left; x < box.right; x += 1) {
      const cell = cellAt(plane, { x, y });
      if (elements[cell] === LAND && (owners[cell] as number) < 0) blank += 1;
    }
  }
  return blank > (widthOf(box) * heightOf(box)) / 1000;
}

/** What lies outside the picture is pressed flat against a margin round it, which keeps a ring's inside as it was. */
function trimmed(line: Line, box: Box, tolerance: number): Line[] {
  const bounds = boundsOf(line);
  if (!overlaps(grown(bounds, 1), box) || spanOf(bounds) < SMALLEST_SHAPE * tolerance) return [];
  const margin = grown(box, 200);
  const pressed = line.map((point) => nearestInBox(point, margin));
  return [simplify(pressed, tolerance, true)];
}
