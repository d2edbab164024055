/** Shares the land among the territories and the water among the sea zones. An owner is an index into the board's spaces. */

import type { Board, BoardSpace } from '../../../kit/views.ts';
import type { LonLat } from '../drawing.ts';
import { distance } from '../geometry.ts';
import { nearestCopy } from '../seam.ts';
import { project, shapesIn } from './earth.ts';
import { type Cells, emptyCells, fillRings, LAND, NOBODY, WATER } from './grid.ts';
import { mendShores } from './shores.ts';
import { sowSpokes } from './spokes.ts';
import { openZones, roughGoing, spread } from './spreading.ts';
import { footing, isFooted, type Terrain } from './terrain.ts';

/** The owner of water that is out of play, and of such land while the spaces spread. */
export const BLANK = -2;
/** How far a space spreads, against the distance to its furthest neighbour. */
const REACH = 0.9;
const LEAST_REACH = 25;
/** In cells: how far off a coast its islands lie, and how far an area runs on under the coastline that trims it. */
const OFFSHORE = 12;
const OVERLAP = 4;

export function shareOut(terrain: Terrain): Cells {
  const { board, drawing, plane, elements, isReal } = terrain;
  const owners = emptyCells(plane);
  const sow = (places: readonly LonLat[], kind: BoardSpace['kind'], owner: number): void => {
    for (const place of places) {
      const cell = footing(terrain, place, kind);
      if (cell !== undefined) owners[cell] = owner;
    }
  };
  sow(drawing.blankLand, 'land', BLANK);
  sow(drawing.blankSea, 'sea', BLANK);
  for (const [owner, space] of board.spaces.entries()) {
    if (space.kind === 'site') continue;
    const points = drawing.spaces[space.id]?.points.filter((point) => isFooted(terrain, point, space.kind));
    sow([...(points ?? []), ...citiesOf(space, board), space.lonlat], space.kind, owner);
  }
  // A spoke would carry a territory over a frontier.
  if (!drawing.frontiers) sowSpokes(owners, terrain);

  const going = roughGoing(plane, elements);
  // A drawing that says where play ends needs no guess at it.
  const isBounded = drawing.blankLand.length > 0;
  const reaches = board.spaces.map((space) => (isBounded ? Infinity : reachOf(space, terrain)));
  const reach = (owner: number): number => (owner < 0 ? Infinity : (reaches[owner] as number));
  if (drawing.frontiers && isReal) spread(owners, plane, { zones: countryZones(terrain), going, reach });
  if (!drawing.frontiers || !isReal || isBounded) spread(owners, plane, { zones: elements, going, reach });
  mendShores(owners, terrain);
  annexIslands(owners, terrain);
  markBlanks(owners, terrain);
  return owners;
}

/** Land that is out of play is nobody's. Such water has an outline, so that the outermost sea zones are seen to end. */
function markBlanks(owners: Cells, { board, elements }: Terrain): void {
  const hasSeas = board.spaces.some(({ kind }) => kind === 'sea');
  for (let cell = 0; cell < owners.length; cell += 1) {
    if ((owners[cell] as number) < 0) owners[cell] = hasSeas && elements[cell] === WATER ? BLANK : NOBODY;
  }
}

/** The sites that neighbour this territory and no other. */
function citiesOf(territory: BoardSpace, { spaces }: Board): LonLat[] {
  if (territory.kind !== 'land') return [];
  const isElsewhere = (id: string): boolean =>
    id !== territory.id && spaces.some((other) => other.id === id && other.kind === 'land');
  const sites = spaces.filter(({ kind, neighbours }) => kind === 'site' && neighbours.includes(territory.id));
  return sites.filter(({ neighbours }) => !neighbours.some(isElsewhere)).map(({ lonlat }) => lonlat);
}

function reachOf(space: BoardSpace, { board, plane }: Terrain): number {
  const home = project(plane, space.lonlat);
  const neighbours = board.spaces.filter(({ id }) => space.neighbours.includes(id));
  const gaps = neighbours.map(({ lonlat }) => distance(home, nearestCopy(project(plane, lonlat), home, plane.girth)));
  return Math.max(LEAST_REACH, REACH * Math.max(...gaps));
}

function countryZones({ plane, elements }: Terrain): Cells {
  const zones = emptyCells(plane, LAND);
  for (const [index, rings] of shapesIn('countries', plane).entries()) fillRings(zones, plane, rings, LAND + 1 + index);
  for (let cell = 0; cell < zones.length; cell += 1)
    if (elements[cell] !== LAND) zones[cell] = elements[cell] as number;
  return zones;
}

/** An island with no point on it joins the nearest territory, unless it would give that territory a false shore. */
function annexIslands(owners: Cells, { board: { spaces }, plane, elements }: Terrain): void {
  const nearest = landOf(owners, elements, NOBODY);
  spread(nearest, plane, { zones: openZones(plane), reach: () => OFFSHORE });
  const seen = new Uint8Array(owners.length);
  const islandAt = (first: number): { cells: number[]; around: Set<number> } => {
    const island = { cells: [first], around: new Set<number>() };
    seen[first] = 1;
    for (const cell of island.cells) {
      for (const next of [cell - 1, cell + 1, cell - plane.width, cell + plane.width]) {
        if (owners[next] !== NOBODY) island.around.add(owners[next] as number);
        if (owners[next] !== NOBODY || elements[next] !== LAND || seen[next]) continue;
        seen[next] = 1;
        island.cells.push(next);
      }
    }
    return island;
  };
  for (let first = 0; first < owners.length; first += 1) {
    if (owners[first] !== NOBODY || elements[first] !== LAND || seen[first] || (nearest[first] as number) < 0) continue;
    const owner = nearest[first] as number;
    const { cells, around } = islandAt(first);
    const isShore = (other: number): boolean =>
      spaces[other]?.kind === 'sea' && spaces[other].neighbours.includes(spaces[owner]?.id ?? '');
    const isSmall = cells.length < OFFSHORE ** 2;
    if (isSmall && [...around].every(isShore)) for (const cell of cells) owners[cell] = owner;
  }
}

function landOf(owners: Cells, elements: Cells, unowned: number): Cells {
  const land = new Int16Array(owners.length).fill(NOBODY);
  for (let cell = 0; cell < land.length; cell += 1) {
    if (elements[cell] === LAND) land[cell] = owners[cell] === NOBODY ? unowned : (owners[cell] as number);
  }
  return land;
}

/** The territories alone, run on into the water. The true coast is finer than the grid, and will trim them. */
export function landRunOn(owners: Cells, { plane, elements }: Terrain): Cells {
  const land = landOf(owners, elements, BLANK);
  spread(land, plane, { zones: openZones(plane), reach: () => OVERLAP });
  for (let cell = 0; cell < land.length; cell += 1) if (land[cell] === BLANK) land[cell] = NOBODY;
  return land;
}
