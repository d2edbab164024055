/** One view of a board, in pixels: all that stays the same from turn to turn. */

import simplify from 'simplify-js';
import { type Geography, pairKey } from '../geography/geography.ts';
import { type Cells, cellAt, depthsOf, type Size } from '../geography/grid.ts';
import { LAND } from '../geography/terrain.ts';
import {
  type Box,
  boundsOf,
  grown,
  heightOf,
  holds,
  type Line,
  nearestInBox,
  overlaps,
  type Point,
  widthOf,
} from '../geometry.ts';
import { type Berth, berthsOf } from './berths.ts';
import { type Frame, MAP_WIDTH } from './frames.ts';
import { type Link, linksOf } from './links.ts';
import { easeApart } from './sites.ts';

/** A point of an area, and how far inside it that is. */
export interface Sample extends Point {
  readonly depth: number;
}

export interface Survey {
  readonly geography: Geography;
  readonly frame: Frame;
  readonly box: Box;
  /** Every space's spot, in view or not. */
  readonly spots: readonly Point[];
  /** For each area in view, points all over it. */
  readonly samples: ReadonlyMap<number, readonly Sample[]>;
  readonly toPixels: (point: Point) => Point;
  readonly ownerAt: (point: Point) => number;
}

export interface Sheet extends Survey {
  readonly coasts: readonly Line[];
  readonly outlines: ReadonlyMap<number, readonly Line[]>;
  readonly landBorders: readonly Line[];
  readonly seaBorders: readonly Line[];
  readonly hasBlankLand: boolean;
  readonly sites: readonly number[];
  /** For each space in view. */
  readonly berths: ReadonlyMap<number, Berth>;
  /** Between neighbours that don't plainly touch. */
  readonly links: readonly Link[];
  /** Between spaces that touch and are not neighbours. */
  readonly barriers: readonly Link[];
}

const SAMPLE_STEP = 7;
const TOLERANCE = 0.6;
const SMALLEST_SHAPE = 3;

export function sheetOf(geography: Geography, frame: Frame): Sheet {
  const survey = surveyOf(geography, frame);
  const { box, toPixels } = survey;
  const inView = (lines: readonly Line[]): Line[] => lines.flatMap((line) => trimmed(line.map(toPixels), box));
  const outlines = [...geography.outlines].map(([space, rings]) => [space, inView(rings)] as const);
  const neighbours = new Set(geography.pairs.map(([a, b]) => pairKey(a, b)));
  const barriers = geography.contacts
    .filter(({ left, right }) => !neighbours.has(pairKey(left, right)))
    .flatMap(({ left, right, line }) => inView([line]).map((seen): Link => ({ spaces: [left, right], line: seen })));
  const sites = sitesOf(geography).filter((site) => holds(box, survey.spots[site] as Point));
  const links = linksOf(survey);
  return {
    ...survey,
    coasts: inView(geography.coasts),
    outlines: new Map(outlines.filter(([, rings]) => rings.length > 0)),
    landBorders: inView(geography.landBorders.map(({ line }) => line)),
    seaBorders: inView(geography.seaBorders.map(({ line }) => line)),
    hasBlankLand: showsBlankLand(geography, frame),
    sites,
    links,
    berths: berthsOf(survey, sites, links),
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

function sitesOf({ board }: Geography): number[] {
  return [...board.spaces.keys()].filter((space) => board.spaces[space]?.kind === 'site');
}

function surveyOf(geography: Geography, frame: Frame): Survey {
  const { left, top } = frame.box;
  const scale = MAP_WIDTH / widthOf(frame.box);
  const box = { left: 0, top: 0, right: MAP_WIDTH, bottom: Math.round(heightOf(frame.box) * scale) };
  const toPixels = ({ x, y }: Point): Point => ({ x: (x - left) * scale, y: (y - top) * scale });
  const ownerAt = ({ x, y }: Point): number =>
    geography.owners[cellAt(geography.plane, { x: x / scale + left, y: y / scale + top })] as number;
  const samples = sampled(box, ownerAt);
  const spots = geography.spots.map(toPixels);
  for (const space of frame.subjects) {
    const isArea = geography.board.spaces[space]?.kind !== 'site';
    if (isArea && !samples.has(space)) samples.set(space, [{ ...(spots[space] as Point), depth: 1 }]);
  }
  return { geography, frame, box, spots: withSitesEased(spots, geography, frame, box), samples, toPixels, ownerAt };
}

/** A city stays where it is, inside its province. */
function withSitesEased(spots: readonly Point[], geography: Geography, frame: Frame, box: Box): Point[] {
  const homes = new Map(sitesOf(geography).map((site) => [site, spots[site] as Point]));
  const isFree = (site: number): boolean =>
    geography.pairs.every((ends) => !ends.includes(site) || ends.every((end) => homes.has(end)));
  const loose = frame.subjects.filter((space) => homes.has(space) && isFree(space));
  const links = geography.pairs.filter((ends) => ends.every((end) => homes.has(end)));
  const eased = easeApart(homes, loose, links, box);
  return spots.map((spot, space) => eased.get(space) ?? spot);
}

function sampled(box: Box, ownerAt: (point: Point) => number): Map<number, Sample[]> {
  const size: Size = { width: Math.floor(box.right / SAMPLE_STEP), height: Math.floor(box.bottom / SAMPLE_STEP) };
  const pointOf = (cell: number): Point => ({
    x: ((cell % size.width) + 0.5) * SAMPLE_STEP,
    y: (Math.floor(cell / size.width) + 0.5) * SAMPLE_STEP,
  });
  const owners: Cells = new Int16Array(size.width * size.height).map((_, cell) => ownerAt(pointOf(cell)));
  const depths = depthsOf(owners, size);
  const samples = new Map<number, Sample[]>();
  for (const [cell, owner] of owners.entries()) {
    if (owner < 0) continue;
    if (!samples.has(owner)) samples.set(owner, []);
    const { x, y } = pointOf(cell);
    samples.get(owner)?.push({ x, y, depth: (depths[cell] as number) * SAMPLE_STEP });
  }
  return samples;
}

/** What lies outside the picture is pressed flat against a margin round it, which keeps a ring's inside as it was. */
function trimmed(line: Line, box: Box): Line[] {
  const bounds = boundsOf(line);
  if (!overlaps(grown(bounds, 1), box) || widthOf(bounds) + heightOf(bounds) < SMALLEST_SHAPE) return [];
  const margin = grown(box, 200);
  return [
    simplify(
      line.map((point) => nearestInBox(point, margin)),
      TOLERANCE,
      true,
    ),
  ];
}
