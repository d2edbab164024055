/** A space with only one point first reaches out toward each neighbour, so that the borders which grow are mostly the rules' own. */

import { between, distance, type Point } from '../geometry.ts';
import { nearestCopy } from '../seam.ts';
import { project } from './earth.ts';
import { type Cells, cellAt, NOBODY } from './grid.ts';
import { ELEMENT_OF, type Terrain } from './terrain.ts';

/** How much of the way to a neighbour of its own element a spoke runs. Toward the other element it runs to the shore. */
const HALFWAY = 0.45;
/** A spoke stops where a third space's point is this much nearer than its own. */
const TRESPASS = 0.55;

export function sowSpokes(owners: Cells, { board, drawing, plane, elements }: Terrain): void {
  const areas = board.spaces.flatMap((space, owner) =>
    space.kind === 'site' ? [] : [{ ...space, owner, home: project(plane, space.lonlat) }],
  );
  const bare = areas.filter(({ id }) => !drawing.spaces[id]?.points.length);
  const spokes = bare.flatMap((from) => {
    const neighbours = areas.filter(({ id }) => from.neighbours.includes(id));
    return neighbours.map(({ kind, home }) => {
      const to = { kind, home: nearestCopy(home, from.home, plane.girth) };
      return { from, to, length: distance(from.home, to.home) };
    });
  });
  const steps = [0, 1, -1, plane.width, -plane.width];
  const isCrowded = (cell: number, owner: number): boolean =>
    steps.some((step) => owners[cell + step] !== NOBODY && owners[cell + step] !== owner);

  for (const { from, to, length } of spokes.sort((a, b) => a.length - b.length)) {
    const rivals = areas.filter(
      (area) => area.kind === from.kind && area !== from && distance(area.home, from.home) < 2 * length,
    );
    const trespasses = (point: Point, gone: number): boolean =>
      rivals.some(({ home }) => distance(home, point) < TRESPASS * gone);
    const reach = from.kind === to.kind ? HALFWAY * length : length;
    for (let gone = 1; gone < reach; gone += 1) {
      const point = between(from.home, to.home, gone / length);
      const cell = cellAt(plane, point);
      if (elements[cell] !== ELEMENT_OF[from.kind] || isCrowded(cell, from.owner) || trespasses(point, gone)) break;
      owners[cell] = from.owner;
    }
  }
}
