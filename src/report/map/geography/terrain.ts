/** Which cells are land and which are water. */

import { cheapest, distance, type Line, type Point } from '../geometry.ts';
import { outlinesOf, traceBorders } from './borders.ts';
import { type Plane, shapesIn } from './earth.ts';
import { type Cells, cellAt, emptyCells, fillRings, LAND, middleOf, NOBODY, type Size, WATER, wallIn } from './grid.ts';
import { openZones, roughGoing, spread } from './spreading.ts';

export interface Seed {
  readonly at: Point;
  readonly element: typeof WATER | typeof LAND;
}

export interface Terrain {
  /** `WATER` or `LAND`, walled in by `NOBODY`. */
  readonly elements: Cells;
  readonly coasts: readonly Line[];
  /** Whether the coasts are the Earth's. */
  readonly isReal: boolean;
}

const SNAP = 4;
const ISLET_RADIUS = 2.5;
const MOST_ASTRAY = 0.25;

/** The Earth, with an islet or a lake for each space that lacks one. A board that is not of this world gets its own coasts. */
export function terrainFor(plane: Plane, homes: readonly Seed[]): Terrain {
  const coasts = shapesIn('land', plane).flat();
  const elements = emptyCells(plane, WATER);
  fillRings(elements, plane, coasts, LAND);
  const astray = homes.filter((seed) => footing(elements, plane, seed) === undefined);
  if (astray.length > homes.length * MOST_ASTRAY) return inventedTerrain(plane, homes);
  for (const { at, element } of astray) {
    const islet = circleAround(at);
    fillRings(elements, plane, [islet], element);
    coasts.push(islet);
  }
  return { elements: wallIn(elements, plane, NOBODY), coasts, isReal: true };
}

/** The nearest cell of a seed's own element, if one is near: a port's point may fall just off the shore. */
export function footing(elements: Cells, size: Size, { at, element }: Seed): number | undefined {
  const near: number[] = [];
  for (let y = at.y - SNAP; y <= at.y + SNAP; y += 1) {
    for (let x = at.x - SNAP; x <= at.x + SNAP; x += 1) near.push(cellAt(size, { x, y }));
  }
  const fitting = near.filter((cell) => elements[cell] === element);
  return cheapest(fitting, (cell) => distance(middleOf(size, cell), at));
}

function circleAround({ x, y }: Point): Line {
  const angles = Array.from({ length: 12 }, (_, index) => (index * Math.PI) / 6);
  return angles.map((angle) => ({ x: x + ISLET_RADIUS * Math.cos(angle), y: y + ISLET_RADIUS * Math.sin(angle) }));
}

function inventedTerrain(size: Size, homes: readonly Seed[]): Terrain {
  const elements = emptyCells(size);
  for (const { at, element } of homes) elements[cellAt(size, at)] = element;
  spread(elements, size, { zones: openZones(size), going: roughGoing(size), reach: () => Infinity });
  const coasts = outlinesOf(traceBorders(elements, size)).get(LAND) ?? [];
  return { elements, coasts, isReal: false };
}
