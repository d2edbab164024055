/** Which cells are land and which are water. */

import type { Board, BoardSpace } from '../../../kit/views.ts';
import { holds } from '../boxes.ts';
import type { Drawing, LonLat } from '../drawing.ts';
import { cheapest, distance, type Line } from '../geometry.ts';
import { withCopiesIn } from '../seam.ts';
import { outlinesOf, traceBorders } from './borders.ts';
import { type Plane, planeBox, project, shapesIn } from './earth.ts';
import { type Cells, cellAt, emptyCells, fillRings, LAND, middleOf, NOBODY, WATER, wallIn } from './grid.ts';
import { isletAt, withDrawnIslets } from './islets.ts';
import { openZones, roughGoing, spread } from './spreading.ts';

/** A board and its drawing, on a plane of land and water. */
export interface Terrain {
  readonly board: Board;
  readonly drawing: Drawing;
  readonly plane: Plane;
  /** `WATER` or `LAND`, walled in by `NOBODY`. */
  readonly elements: Cells;
  readonly coasts: readonly Line[];
  /** Whether the coasts are the Earth's. */
  readonly isReal: boolean;
}

export const ELEMENT_OF = { sea: WATER, land: LAND, site: LAND };
const SNAP = 4;
const MOST_ASTRAY = 0.25;

/** The Earth, with an islet or a lake for each space that lacks one. A board that is not of this world gets its own coasts. */
export function terrainFor(board: Board, drawing: Drawing, plane: Plane): Terrain {
  const coasts = withDrawnIslets(shapesIn('land', plane).flat(), board, drawing, plane);
  const elements = emptyCells(plane, WATER);
  fillRings(elements, plane, coasts, LAND);
  const earth = { board, drawing, plane, elements, coasts, isReal: true };
  const areas = board.spaces.filter(({ kind }) => kind !== 'site');
  const astray = areas.filter(({ lonlat, kind }) => footing(earth, lonlat, kind) === undefined);
  if (astray.length > areas.length * MOST_ASTRAY) return { ...earth, ...inventedCoasts(plane, areas), isReal: false };
  for (const { lonlat, kind } of astray) {
    const islet = isletAt(plane, project(plane, lonlat));
    fillRings(elements, plane, islet, ELEMENT_OF[kind]);
    coasts.push(...islet);
  }
  wallIn(elements, plane, NOBODY);
  return earth;
}

/** Whether a point lies near the board, and on land or at sea as its space does. */
export function isFooted(terrain: Terrain, point: LonLat, kind: BoardSpace['kind']): boolean {
  return holds(planeBox(terrain.plane), project(terrain.plane, point)) && footing(terrain, point, kind) !== undefined;
}

/** The nearest cell of a space's own element, if one is near: a port's point may fall just off the shore. */
export function footing({ plane, elements }: Terrain, point: LonLat, kind: BoardSpace['kind']): number | undefined {
  const at = project(plane, point);
  const near: number[] = [];
  for (let y = at.y - SNAP; y <= at.y + SNAP; y += 1) {
    for (let x = at.x - SNAP; x <= at.x + SNAP; x += 1) near.push(cellAt(plane, { x, y }));
  }
  const fitting = near.filter((cell) => elements[cell] === ELEMENT_OF[kind]);
  return cheapest(fitting, (cell) => distance(middleOf(plane, cell), at));
}

function inventedCoasts(plane: Plane, areas: Board['spaces']): Pick<Terrain, 'elements' | 'coasts'> {
  const elements = emptyCells(plane);
  for (const { lonlat, kind } of areas) {
    const copies = withCopiesIn(planeBox(plane), [project(plane, lonlat)], plane.girth).flat();
    for (const point of copies) elements[cellAt(plane, point)] = ELEMENT_OF[kind];
  }
  spread(elements, plane, { zones: openZones(plane), going: roughGoing(plane), reach: () => Infinity });
  return { elements, coasts: outlinesOf(traceBorders(elements, plane)).get(LAND) ?? [] };
}
