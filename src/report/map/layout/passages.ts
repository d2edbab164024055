/** Where a view shows the board's rivers and restricted ways. */

import type { Passage } from '../../../kit/views.ts';
import { holds } from '../boxes.ts';
import { pairKey } from '../geography/geography.ts';
import { between, cheapest, type Line, lengthOf, type Point, toward } from '../geometry.ts';
import type { Link } from './links.ts';
import type { Viewport } from './viewport.ts';

export interface Crossing extends Pick<Passage, 'kind' | 'tag'> {
  /** In the board's `passages`. */
  readonly index: number;
  /** The link that it lies on, where the two spaces don't plainly touch. */
  readonly link?: Link;
  /** Their border, or else a stroke across the link. */
  readonly lines: readonly Line[];
  readonly middle: Point;
}

const HALF_STROKE = 11;

export function crossingsOf(viewport: Viewport, links: readonly Link[]): Crossing[] {
  const { geography, box, contacts } = viewport;
  return (geography.board.passages ?? []).flatMap(({ between: ends, kind, tag }, index): Crossing[] => {
    const [a = -1, b = -1] = ends.map((id) => geography.indexes.get(id));
    const key = pairKey(a, b);
    const link = links.find(({ spaces }) => pairKey(...spaces) === key);
    const borders = contacts.filter(({ left, right }) => pairKey(left, right) === key);
    const lines = link ? [strokeAcross(link.line, viewport)] : borders.map(({ line }) => line);
    const longest = cheapest(lines, (line) => -lengthOf(line));
    const isSeen = lines.some((line) => line.some((point) => holds(box, point)));
    return longest && isSeen ? [{ kind, tag, index, link, lines, middle: middleOf(longest) }] : [];
  });
}

/** Halfway along as much of a link as is in view. */
function strokeAcross(line: Line, { box }: Viewport): Line {
  const steps = Array.from({ length: 21 }, (_, step) => between(line[0] as Point, line[1] as Point, step / 20));
  const seen = steps.filter((point) => holds(box, point));
  const middle = middleOf(seen.length > 0 ? seen : line);
  const [from, to] = line as [Point, Point];
  const aside = { x: middle.x + to.y - from.y, y: middle.y + from.x - to.x };
  return [toward(middle, aside, HALF_STROKE), toward(middle, aside, -HALF_STROKE)];
}

function middleOf(line: Line): Point {
  const half = (line.length - 1) / 2;
  return between(line[Math.floor(half)] as Point, line[Math.ceil(half)] as Point, 0.5);
}
