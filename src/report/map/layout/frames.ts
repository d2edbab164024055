/** A board's views: the drawing's own, or ones cut to fit where those leave a space out. */

import type { Language } from '../../../orders/phrase.ts';
import { boxOf, RIM, shapely, sheetBox } from '../geography/earth.ts';
import type { Geography } from '../geography/geography.ts';
import {
  type Box,
  boundsOf,
  centreOf,
  cheapest,
  cornersOf,
  distance,
  grown,
  heightOf,
  holds,
  nearestInBox,
  type Point,
  widthOf,
} from '../geometry.ts';

export const MAP_WIDTH = 1080;

export interface Frame {
  readonly id: string;
  /** A view that was cut to fit has none, and is named after the space in its middle, or else after the whole board. */
  readonly title?: Readonly<Record<Language, string>>;
  readonly around?: number;
  /** On the plane. */
  readonly box: Box;
  readonly isOverview: boolean;
  /** The spaces that it must show in full. An overview leaves to the closer views what they show. */
  readonly subjects: readonly number[];
}

type Cut = Omit<Frame, 'subjects'>;

/** In pixels: a space nearer than this to the edge has no room for its label. */
const EDGE = 14;
const MOST_SPACES = 48;

export function framesOf(geography: Geography): Frame[] {
  const drawn = drawnCuts(geography);
  return strandedSpaces(geography).length === 0
    ? withSubjects(drawn, geography)
    : withSubjects(fittedCuts(geography), geography);
}

/** The spaces that none of the drawing's views shows. */
export function strandedSpaces(geography: Geography): number[] {
  const shown = new Set(drawnCuts(geography).flatMap(({ box }) => spacesIn(box, geography)));
  return [...geography.spots.keys()].filter((space) => !shown.has(space));
}

function drawnCuts({ drawing, plane }: Geography): Cut[] {
  return drawing.views.map(({ id, title, overview, bounds }) => ({
    id,
    title,
    box: boxOf(plane, bounds),
    isOverview: overview,
  }));
}

function spacesIn(box: Box, { spots }: Geography): number[] {
  const inner = grown(box, (-EDGE * widthOf(box)) / MAP_WIDTH);
  return [...spots.keys()].filter((space) => holds(inner, spots[space] as Point));
}

function withSubjects(cuts: readonly Cut[], geography: Geography): Frame[] {
  const shownClose = new Set(cuts.filter((cut) => !cut.isOverview).flatMap(({ box }) => spacesIn(box, geography)));
  return cuts
    .filter(({ box }) => spacesIn(box, geography).length > 0)
    .map((cut) => ({
      ...cut,
      subjects: spacesIn(cut.box, geography).filter((space) => !cut.isOverview || !shownClose.has(space)),
    }));
}

function fittedCuts(geography: Geography): Cut[] {
  const { plane, spots } = geography;
  const box = grown(sheetBox(plane), -RIM);
  const groups = halved([...spots]);
  const fit = (points: readonly Point[]): Box => {
    const bounds = boundsOf(points);
    const spare = Math.max(RIM * 4, (widthOf(bounds) + heightOf(bounds)) / 3 / Math.sqrt(points.length));
    const wanted = shapely(grown(bounds, spare));
    return boundsOf(cornersOf(wanted).map((corner) => nearestInBox(corner, box)));
  };
  const whole = { id: 'board', box: fit(spots), isOverview: groups.length > 1 };
  if (groups.length === 1) return [whole];
  // A part that spreads over most of the board gains nothing from a view of its own.
  const parts = groups.map(fit).filter((part) => widthOf(part) < 0.7 * widthOf(whole.box));
  const middleOf = (part: Box): number | undefined =>
    cheapest(spots.keys(), (space) => distance(spots[space] as Point, centreOf(part)));
  return [
    ...parts.map((part, index) => ({ id: `part-${index + 1}`, around: middleOf(part), box: part, isOverview: false })),
    whole,
  ];
}

/** Cuts the points across their longer side, again and again, until each group suits one picture. */
function halved(points: Point[]): Point[][] {
  if (points.length <= MOST_SPACES) return [points];
  const bounds = boundsOf(points);
  const { x, y } = centreOf(bounds);
  const isFirst = (point: Point): boolean => (widthOf(bounds) > heightOf(bounds) ? point.x < x : point.y < y);
  const first = points.filter(isFirst);
  return first.length === 0 ? [points] : [...halved(first), ...halved(points.filter((point) => !isFirst(point)))];
}
