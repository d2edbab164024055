/** What a draft adds to the map: its arrows, its odds, and the places to tap next. */

import type { VNode } from 'preact';
import { nearestRepeat } from '../../base/repeats.ts';
import type { Anchor, Picture, Point } from '../protocol/map.ts';

export interface Marks {
  readonly selected?: string;
  /** A tap on one of these answers the open question. */
  readonly lit: readonly string[];
  /** The spaces that have something to order. */
  readonly ready: readonly string[];
  readonly ways: readonly (readonly string[])[];
  readonly odds: readonly { readonly place?: string; readonly win?: string }[];
}

export const NO_MARKS: Marks = { lit: [], ready: [], ways: [], odds: [] };

/** An arrow stops short of the names at its ends. */
const CLEARANCE = 22;
const BADGE_AWAY = 68;
const BEND = 0.14;

export function Overlay({ picture, marks }: { picture: Picture; marks: Marks }): VNode {
  const { width, height, wraps } = picture;
  // Both pictures of a round world get the marks, and what runs into them over their outer sides.
  const shifts = wraps ? [-width, 0, width, 2 * width] : [0];
  return (
    <svg class="overlay" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <marker id="arrowhead" viewBox="0 0 10 10" refX="6" refY="5" markerWidth="4" markerHeight="4" orient="auto">
        <path d="M1 1l8 4-8 4z" />
      </marker>
      {shifts.map((shift) => (
        <g key={shift} transform={`translate(${shift})`}>
          <Drafted picture={picture} marks={marks} />
        </g>
      ))}
    </svg>
  );
}

function Drafted({ picture, marks }: { picture: Picture; marks: Marks }): VNode {
  const routeOf = (way: readonly string[]): Anchor[] => shortWayThrough(way, picture);
  const legs = new Map(marks.ways.flatMap((way) => legsOf(routeOf(way))));
  return (
    <>
      {[...legs].map(([leg, size]) => (
        <g key={leg} class="way" style={{ '--size': size }}>
          <path d={leg} />
          <path d={leg} marker-end="url(#arrowhead)" />
        </g>
      ))}
      {marks.odds.map(({ place = '', win }) => {
        const anchor = picture.anchors[place];
        if (!anchor || !win) return null;
        const way = marks.ways.find((each) => each.length > 1 && each.at(-1) === place);
        const [, from] = routeOf([place, way?.at(-2) ?? '']);
        const { x, y } = badgeSpot(anchor, from);
        const half = 12 + 7.5 * win.length;
        return (
          <g key={place} class="odds" transform={`translate(${x} ${y}) scale(${anchor.size ?? 1})`}>
            <rect x={-half} y="-19" width={2 * half} height="38" rx="19" />
            <text y="9">{win}</text>
          </g>
        );
      })}
    </>
  );
}

/** Each step goes the short way round, over the picture's side if need be. */
function shortWayThrough(way: readonly string[], { anchors, width, wraps }: Picture): Anchor[] {
  const route: Anchor[] = [];
  for (const { x, ...anchor } of way.flatMap((id) => anchors[id] ?? [])) {
    route.push({ x: wraps ? nearestRepeat(x, route.at(-1)?.x ?? x, width) : x, ...anchor });
  }
  return route;
}

/** Above the place's label, or under it where the arrow comes from above. */
function badgeSpot({ x, y, size = 1 }: Anchor, from: Point | undefined): Point {
  const isFromAbove = from !== undefined && y - from.y > Math.abs(x - from.x);
  return { x, y: y + size * (isFromAbove ? BADGE_AWAY : -BADGE_AWAY) };
}

/** Each is a path, and how many times thicker than usual to draw it. */
function legsOf(points: readonly Anchor[]): [string, number][] {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index] ?? to;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (dx === 0 && dy === 0) return [];
    const { size = 1 } = to;
    const short = Math.min(0.25, (size * CLEARANCE) / Math.hypot(dx, dy));
    const at = (share: number, aside = 0): string =>
      `${from.x + dx * share + dy * aside} ${from.y + dy * share - dx * aside}`;
    return [[`M${at(short)}Q${at(0.5, BEND)} ${at(1 - short)}`, size]];
  });
}
