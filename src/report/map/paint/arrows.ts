import { type Box, boundsOf, boxAround, centreOf, cornersOf, grown, holds } from '../boxes.ts';
import { INK } from '../colours.ts';
import { between, distance, type Line, type Point, toward } from '../geometry.ts';
import type { Label } from '../layout/placing.ts';
import { SITE_RADIUS } from '../layout/sites.ts';
import type { View } from '../layout/view.ts';
import type { Scene } from '../scene.ts';
import { movedBy, nearestCopy, withCopiesIn } from '../seam.ts';
import { path, ringData, stroke } from './svg.ts';

const SHORTEST = 30;
const HEAD = 17;
const BOW = 0.12;

/** The steps that begin or end in a space which the view shows in full. */
export function stepsInView(view: View, scene: Pick<Scene, 'steps'>): Scene['steps'] {
  const { subjects } = view.frame;
  return scene.steps.filter(({ from, to }) => subjects.includes(from) || subjects.includes(to));
}

export function arrows(view: View, scene: Scene, labels: readonly Label[]): string[] {
  const endOf = (space: number): Box => {
    const label = labels.find((candidate) => candidate.space === space);
    const isOnCaption = label && !label.tether && view.samples.has(space);
    if (isOnCaption) return grown(label.box, 1);
    return boxAround(label?.tether ?? (view.spots[space] as Point), 2 * SITE_RADIUS, 2 * SITE_RADIUS);
  };
  return stepsInView(view, scene).flatMap(({ colour, from, to }) => {
    const [here, there] = [endOf(from), endOf(to)];
    const shortWay = nearestCopy(centreOf(there), centreOf(here), view.girth).x - centreOf(there).x;
    const course = courseBetween(here, boundsOf(movedBy(shortWay, cornersOf(there))));
    const copies = withCopiesIn(view.box, course, view.girth);
    return copies.map(([start, end]) => arrowPicture(start as Point, end as Point, colour));
  });
}

function courseBetween(from: Box, to: Box): Line {
  const start = exitOf(from, centreOf(to));
  const end = exitOf(to, centreOf(from));
  // Captions that all but touch leave no room between them, so the arrow starts under its own.
  const isCramped = distance(start, end) < SHORTEST;
  return [isCramped ? toward(end, centreOf(from), SHORTEST) : start, end];
}

function exitOf(box: Box, goal: Point): Point {
  const centre = centreOf(box);
  let length = 0;
  while (length < distance(centre, goal) && holds(box, toward(centre, goal, length))) length += 2;
  return toward(centre, goal, length);
}

/** It bows to its left, so that the arrows of a there-and-back lie apart. */
export function arrowPicture(from: Point, to: Point, colour: string): string {
  const length = distance(from, to) || 1;
  const across = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const bow = Math.min(30, BOW * length);
  const at = (share: number, offset: number): Point => {
    const { x, y } = between(from, to, share);
    const aside = offset + 4 * bow * share * (1 - share);
    return { x: x + across.x * aside, y: y + across.y * aside };
  };
  const neck = Math.max(0.3, 1 - HEAD / length);
  const shares = [0, 0.2, 0.4, 0.6, 0.8, 1];
  const side = (sign: number): Point[] => [
    ...shares.map((share) => at(share * neck, sign * (2 + 2.5 * share))),
    at(neck, sign * 11),
  ];
  const outline = ringData([[...side(1), to, ...side(-1).reverse()]]);
  // The pale edge sets it off from its holder's own ground.
  return path(outline, stroke('#ffffff', 5)) + path(outline, { fill: colour, stroke: INK, 'stroke-width': 1.5 });
}
