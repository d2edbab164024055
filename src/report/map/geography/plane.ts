/** The plane that a board needs: a part of the world, or all of it and an overlap at each side. */

import { type Box, boundsOf, cornersOf, grown, heightOf, spanOf, widthOf } from '../boxes.ts';
import type { Drawing, LonLat } from '../drawing.ts';
import { boxOf, type Plane, project, RIM, wellProportioned } from './earth.ts';

const MOST_CELLS = 800_000;
/** A board that goes round the world may have this many times the cells and the pixels, and so keeps its detail. */
export const WORLD_ALLOWANCE = 1.9;
/** Finer cells would outdo the coastline. */
const LARGEST_SCALE = 17;
const LEAST_SPARE_DEGREES = 2.5;
/** In degrees: how far past its seam a plane runs at the least. */
const OVERLAP = 12;

/** It holds the places with room to spare, and the views. `ways` join neighbours, and may cross the seam. */
export function planeAround(places: readonly LonLat[], ways: readonly (readonly LonLat[])[], drawing: Drawing): Plane {
  const meridian = drawnMeridian(drawing) ?? middleMeridian(places);
  const inDegrees = { meridian, scale: 1, origin: { x: 0, y: 0 } };
  const boundsAround = (some: readonly LonLat[]): Box => boundsOf(some.map((place) => project(inDegrees, place)));
  const board = boundsAround(places);
  const spare = Math.max(LEAST_SPARE_DEGREES, spanOf(board) / 2 / Math.sqrt(places.length));
  const views = drawing.views.map(({ bounds }) => boxOf(inDegrees, bounds));
  const extent = boundsOf([wellProportioned(grown(board, spare)), ...views].flatMap(cornersOf));
  const wraps = ways.some((way) => widthOf(boundsAround(way)) > 180);
  return wraps ? roundPlane(meridian, extent) : flatPlane(meridian, extent);
}

function flatPlane(meridian: number, extent: Box): Plane {
  const scale = Math.min(LARGEST_SCALE, Math.sqrt(MOST_CELLS / (widthOf(extent) * heightOf(extent))));
  return {
    meridian,
    scale,
    origin: { x: RIM - extent.left * scale, y: RIM - extent.top * scale },
    width: Math.ceil(widthOf(extent) * scale) + 2 * RIM,
    height: Math.ceil(heightOf(extent) * scale) + 2 * RIM,
  };
}

/** Its girth is a whole number of cells, and its seam lies between two columns. */
function roundPlane(meridian: number, extent: Box): Plane {
  const girth = 2 * Math.round(180 * Math.sqrt((WORLD_ALLOWANCE * MOST_CELLS) / (360 * heightOf(extent))));
  const scale = girth / 360;
  const cellsTo = (edge: number): number => Math.ceil(Math.max(edge, 180 + OVERLAP) * scale) + RIM;
  return {
    meridian,
    scale,
    girth,
    origin: { x: cellsTo(-extent.left), y: RIM - extent.top * scale },
    width: cellsTo(-extent.left) + cellsTo(extent.right),
    height: Math.ceil(heightOf(extent) * scale) + 2 * RIM,
  };
}

/** A view that goes right round the world has the seam at its sides. */
function drawnMeridian({ views }: Drawing): number | undefined {
  const round = views.find(({ bounds: [west, , east] }) => west === east);
  return round && round.bounds[0] + 180;
}

/** Opposite the widest gap between the places, so that a Pacific board stays in one piece. */
function middleMeridian(places: readonly LonLat[]): number {
  const longitudes = places.map(([longitude]) => longitude).sort((a, b) => a - b);
  const gaps = longitudes.map((west, index) => (longitudes[index + 1] ?? (longitudes[0] as number) + 360) - west);
  const widest = Math.max(...gaps);
  return (longitudes[gaps.indexOf(widest)] as number) + widest / 2 - 180;
}
