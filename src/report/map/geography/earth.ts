/**
 * Natural Earth's coasts and countries, laid on the one plane that all of a board's views are cut from.
 * d3-geo would clip them on the sphere, which takes half as long again.
 */

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import { clamp } from '../../../base/collections.ts';
import { nearestRepeat } from '../../../base/repeats.ts';
import { type Box, boundsOf, cornersOf, grown, heightOf, nearestInBox, overlaps, widthOf } from '../boxes.ts';
import type { Bounds, LonLat } from '../drawing.ts';
import { distance, type Line, type Point } from '../geometry.ts';
import type { Size } from './grid.ts';

interface Projection {
  /** The longitude in the middle. */
  readonly meridian: number;
  /** Cells to a degree of longitude. */
  readonly scale: number;
  /** Where the meridian crosses the equator. */
  readonly origin: Point;
}

/** A Mercator map whose unit is one cell of the grid that areas grow on. */
export interface Plane extends Projection, Size {
  /** The cells once round the world, where the board goes round it. */
  readonly girth?: number;
}

/** Cells round the edge of a plane that no view shows. */
export const RIM = 6;
const FURTHEST_LATITUDE = 85;
/** In cells. */
const FINEST_DETAIL = 0.3;
/** A picture's height against its width. */
const FLATTEST = 0.4;
const TALLEST = 1.6;
const RADIAN = 180 / Math.PI;

export function project(projection: Projection, [longitude, latitude]: LonLat): Point {
  return pointAt(projection, withinHalfATurn(longitude - projection.meridian), latitude);
}

function withinHalfATurn(degrees: number): number {
  return nearestRepeat(degrees, 0, 360);
}

function pointAt({ scale, origin }: Projection, east: number, latitude: number): Point {
  const north = Math.asinh(Math.tan(clamp(latitude, -FURTHEST_LATITUDE, FURTHEST_LATITUDE) / RADIAN)) * RADIAN;
  return { x: origin.x + east * scale, y: origin.y - north * scale };
}

/** A view may run east across the date line, or right round the world. */
export function boxOf(projection: Projection, [west, south, east, north]: Bounds): Box {
  const span = east > west ? east - west : east - west + 360;
  const middle = withinHalfATurn(west + span / 2 - projection.meridian);
  const corners = [pointAt(projection, middle - span / 2, north), pointAt(projection, middle + span / 2, south)];
  return wellProportioned(boundsOf(corners));
}

/** Widens a box that would make a ribbon of a picture. */
export function wellProportioned(box: Box): Box {
  const wider = Math.max(0, heightOf(box) / TALLEST - widthOf(box)) / 2;
  const taller = Math.max(0, widthOf(box) * FLATTEST - heightOf(box)) / 2;
  return grown(box, wider, taller);
}

export function planeBox({ width, height }: Size): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** A box in a picture's proportions, less what lies on the plane's rim or beyond it. */
export function shownOf(plane: Plane, box: Box): Box {
  const limits = grown(planeBox(plane), -RIM);
  return boundsOf(cornersOf(wellProportioned(box)).map((corner) => nearestInBox(corner, limits)));
}

type Topology = Parameters<typeof feature>[0];

/** The rings of each land mass, or of each present-day country. */
export function shapesIn(layer: 'land' | 'countries', plane: Plane): Line[][] {
  const file = createRequire(import.meta.url).resolve(`world-atlas/${layer}-50m.json`);
  const topology: Topology = JSON.parse(readFileSync(file, 'utf8'));
  const shapes = feature(topology, topology.objects[layer] as Topology['objects'][string]);
  return ('features' in shapes ? shapes.features : [shapes]).map(({ geometry }) => {
    if (geometry.type === 'Polygon') return geometry.coordinates.flatMap((ring) => laidOn(plane, ring));
    return geometry.type === 'MultiPolygon' ? geometry.coordinates.flat().flatMap((ring) => laidOn(plane, ring)) : [];
  });
}

/** A ring is kept in one piece across the date line, and so may show at either side of a plane, at both or at neither. */
function laidOn(plane: Plane, ring: readonly (readonly number[])[]): Line[] {
  let east = 0;
  const points = ring.map((position) => {
    east += withinHalfATurn((position[0] as number) - plane.meridian - east);
    return pointAt(plane, east, position[1] as number);
  });
  const [first, last] = [points[0] as Point, points.at(-1) as Point];
  const circlesThePole = Math.abs(first.x - last.x) > plane.scale;
  const pole = Math.max(last.y, plane.height);
  if (circlesThePole) points.push({ x: last.x, y: pole }, { x: first.x, y: pole });
  const bounds = boundsOf(points);
  const edges = planeBox(plane);
  return [-360, 0, 360]
    .map((turn) => turn * plane.scale)
    .filter((shift) => overlaps({ ...bounds, left: bounds.left + shift, right: bounds.right + shift }, edges))
    .map((shift) => pressedInto(edges, points, shift));
}

/** What lies beyond the plane is pressed flat against its edge, and points that add nothing are dropped. */
function pressedInto(edges: Box, points: Line, shift: number): Line {
  const kept: Point[] = [];
  for (const { x, y } of points) {
    const point = nearestInBox({ x: x + shift, y }, edges);
    if (kept.length === 0 || distance(point, kept[kept.length - 1] as Point) > FINEST_DETAIL) kept.push(point);
  }
  return kept;
}
