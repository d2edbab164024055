/** Natural Earth's coasts and countries, laid on the one plane that all of a board's views are cut from. */

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type GeoPermissibleObjects, type GeoProjection, geoMercator, geoStream } from 'd3-geo';
import { feature } from 'topojson-client';
import type { LonLat } from '../drawing.ts';
import { type Box, boundsOf, clamp, heightOf, type Line, type Point, widthOf } from '../geometry.ts';

/** A Mercator sheet whose unit is one cell of the grid that areas grow on. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly projection: GeoProjection;
}

const MOST_CELLS = 800_000;
/** Finer cells than this, in radians, would outdo the coastline. */
const SMALLEST_CELL = 0.001;
const FURTHEST_LATITUDE = 85;

export function project({ projection }: Pick<Plane, 'projection'>, [longitude, latitude]: LonLat): Point {
  const [x, y] = projection([longitude, clamp(latitude, -FURTHEST_LATITUDE, FURTHEST_LATITUDE)]) ?? [0, 0];
  return { x, y };
}

export function unproject({ projection }: Plane, { x, y }: Point): LonLat {
  return projection.invert?.([x, y]) ?? [0, 0];
}

/** A plane that holds the places with room to spare, and the corners of the views. */
export function planeAround(places: readonly LonLat[], corners: readonly LonLat[]): Plane {
  const meridian = middleMeridian([...places, ...corners]);
  const projection = geoMercator().rotate([-meridian, 0]).scale(1).translate([0, 0]).precision(0);
  const board = boundsOf(places.map((place) => project({ projection }, place)));
  const spare = Math.max(0.04, (widthOf(board) + heightOf(board)) / 2 / Math.sqrt(places.length));
  const extent: Box = boundsOf([
    { x: board.left - spare, y: board.top - spare },
    { x: board.right + spare, y: board.bottom + spare },
    ...corners.map((corner) => project({ projection }, corner)),
  ]);
  const cell = Math.max(SMALLEST_CELL, Math.sqrt((widthOf(extent) * heightOf(extent)) / MOST_CELLS));
  const width = Math.ceil(widthOf(extent) / cell) + 2 * RIM;
  const height = Math.ceil(heightOf(extent) / cell) + 2 * RIM;
  projection.scale(1 / cell).translate([RIM - extent.left / cell, RIM - extent.top / cell]);
  projection.clipExtent([
    [0, 0],
    [width, height],
  ]);
  return { width, height, projection };
}

/** Cells round the edge of a plane that no view shows. */
export const RIM = 6;

/** Opposite the widest gap between the places, so that a Pacific board stays in one piece. */
function middleMeridian(places: readonly LonLat[]): number {
  const longitudes = places.map(([longitude]) => longitude).sort((a, b) => a - b);
  let widest = { gap: 0, middle: 0 };
  for (const [index, longitude] of longitudes.entries()) {
    const gap = (longitudes[index + 1] ?? (longitudes[0] as number) + 360) - longitude;
    if (gap > widest.gap) widest = { gap, middle: longitude + gap / 2 - 180 };
  }
  return widest.middle;
}

export function coastsOn(plane: Plane): Line[] {
  return shapesIn('land').flatMap((shape) => ringsOf(shape, plane));
}

/** The rings of each present-day country. */
export function countriesOn(plane: Plane): Line[][] {
  return shapesIn('countries').map((shape) => ringsOf(shape, plane));
}

type Topology = Parameters<typeof feature>[0];

function shapesIn(layer: 'land' | 'countries'): readonly GeoPermissibleObjects[] {
  const file = createRequire(import.meta.url).resolve(`world-atlas/${layer}-50m.json`);
  const topology: Topology = JSON.parse(readFileSync(file, 'utf8'));
  const shapes = feature(topology, topology.objects[layer] as Topology['objects'][string]);
  return 'features' in shapes ? shapes.features : [shapes];
}

function ringsOf(shape: GeoPermissibleObjects, plane: Plane): Line[] {
  const rings: Point[][] = [];
  const ignore = (): void => {};
  const collector = {
    lineStart: (): void => void rings.push([]),
    point: (x: number, y: number): void => void rings.at(-1)?.push({ x, y }),
    lineEnd: ignore,
    polygonStart: ignore,
    polygonEnd: ignore,
  };
  geoStream(shape, plane.projection.stream(collector));
  return rings;
}
