/** Pans and zooms a picture inside its frame. d3-zoom reads the fingers, the mouse and the wheel. */

import { type Selection, select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomBehavior, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { clamp, rankedBy, sum } from '../../base/collections.ts';
import { nearestRepeat } from '../../base/repeats.ts';
import type { Anchor, Box, Point } from '../protocol/map.ts';

/** Names are 24 units high, so at this scale they are as large as small print. */
const READABLE = 0.5;
const TAPPABLE = 0.38;
/** A screen this many pixels wide starts closer in. */
const WIDE = 700;
const CLOSEST = 1.6;
/** In the picture's units: enough for the label of a space whose anchor is in sight. */
const MARGIN = 80;
/** In pixels: the buttons lie over the top of the frame. */
const TOOLS = 36;
const SLIP_OF_A_CLICK = 6;

/** The middle of the frame, in the picture's units, and the scale. */
export interface Aim extends Point {
  readonly k: number;
}

export class Camera {
  private readonly behaviour: ZoomBehavior<HTMLElement, unknown>;
  private readonly selection: Selection<HTMLElement, unknown, null, undefined>;

  constructor(
    private readonly frame: HTMLElement,
    private readonly stage: HTMLElement,
    private readonly whole: Box,
    /** The stage then holds the picture twice, side by side, and can be panned sideways without end. */
    private readonly wraps: boolean,
  ) {
    const sideRoom = wraps ? Infinity : MARGIN;
    this.behaviour = zoom<HTMLElement, unknown>()
      .clickDistance(SLIP_OF_A_CLICK)
      .translateExtent([
        [-sideRoom, -2 * MARGIN],
        [whole.right + sideRoom, whole.bottom + MARGIN],
      ])
      .on('start', () => this.behaviour.scaleExtent([this.furthest, CLOSEST]))
      .on('zoom', (event) => this.follow(event))
      // A layer of its own moves smoothly, and is drawn sharp again only when it is given up.
      .on('end', () => stage.classList.remove('is-held'));
    this.selection = select(frame);
    this.selection.call(this.behaviour).on('dblclick.zoom', null);
  }

  get aim(): Aim {
    const transform = zoomTransform(this.frame);
    const [x, y] = transform.invert([this.frame.clientWidth / 2, this.frame.clientHeight / 2]);
    return { x, y, k: transform.k };
  }

  aimAt({ x, y, k }: Aim): void {
    this.selection.call(this.behaviour.transform, zoomIdentity.scale(clamp(k, this.furthest, CLOSEST)));
    this.selection.call(this.behaviour.translateTo, x, y);
  }

  zoomBy(factor: number): void {
    this.aimAt({ ...this.aim, k: this.aim.k * factor });
  }

  /** By shares of the frame. */
  panBy(across: number, down: number): void {
    const { x, y, k } = this.aim;
    this.aimAt({ x: x + (across * this.frame.clientWidth) / k, y: y + (down * this.frame.clientHeight) / k, k });
  }

  show(box: Box): void {
    this.aimAt({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2, k: this.scaleFor(box) });
  }

  /** Where most of the points can be read at once. */
  startAmong(points: readonly Anchor[]): void {
    const k = (this.frame.clientWidth < WIDE ? READABLE : 1.3 * READABLE) / sizeAmong(points);
    const [across, down] = [this.frame.clientWidth / k / 2, this.frame.clientHeight / k / 2];
    const offset = (point: Point, centre: Point): number => {
      const { x, y } = this.beside(point, centre);
      return Math.max(Math.abs(x - centre.x) / (across - MARGIN), Math.abs(y - centre.y) / (down - MARGIN));
    };
    const [centre] = rankedBy(points, (each) => sum(points.map((point) => 1 / (1 + offset(point, each)))));
    const crowd = centre && points.flatMap((point) => (offset(point, centre) < 1 ? this.beside(point, centre) : []));
    if (crowd?.length) this.aimAt({ ...middleOf(boxAround(crowd)), k });
    else this.show(this.whole);
  }

  /** Comes close enough to read a place. */
  visit(point: Anchor): void {
    this.aimAt({ ...point, k: Math.max(this.aim.k, READABLE / sizeAmong([point])) });
  }

  isInSight(point: Point): boolean {
    const { x, y } = this.inFrame(point);
    return x > 0 && y > 0 && x < this.frame.clientWidth && y < this.frame.clientHeight;
  }

  /** Moves no further than it must to have all the points in sight, unless they would then be too small to tap. */
  reveal(points: readonly Anchor[]): void {
    if (!points[0]) return;
    const first = this.beside(points[0], this.aim);
    const around = boxAround(points.map((point) => this.beside(point, first)));
    const box = { ...around, top: around.top - TOOLS / this.aim.k };
    const k = Math.min(this.aim.k, this.scaleFor(box));
    if (k < this.aim.k && k < TAPPABLE / sizeAmong(points)) return;
    const [across, down] = [this.frame.clientWidth / k / 2, this.frame.clientHeight / k / 2];
    const x = clamp(this.aim.x, box.right - across, box.left + across);
    this.aimAt({ x, y: clamp(this.aim.y, box.bottom - down, box.top + down), k });
  }

  /** How far a point of the picture is from a click, in pixels. */
  distance(point: Point, { clientX, clientY }: MouseEvent): number {
    const { left, top } = this.frame.getBoundingClientRect();
    const { x, y } = this.inFrame(point);
    return Math.hypot(left + x - clientX, top + y - clientY);
  }

  /** The least scale. A world that is seen more than once round would need a third picture. */
  private get furthest(): number {
    return this.wraps ? this.frame.clientWidth / this.whole.right : this.scaleFor(this.whole);
  }

  private beside(point: Point, other: Point): Point {
    return this.wraps ? { x: nearestRepeat(point.x, other.x, this.whole.right), y: point.y } : point;
  }

  private inFrame(point: Point): Point {
    const near = this.beside(point, this.aim);
    const [x, y] = zoomTransform(this.frame).apply([near.x, near.y]);
    return { x, y };
  }

  private scaleFor({ left, top, right, bottom }: Box): number {
    return Math.min(this.frame.clientWidth / (right - left), this.frame.clientHeight / (bottom - top));
  }

  private follow({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>): void {
    if (sourceEvent) this.stage.classList.add('is-held');
    // The frame's left side always lies in the first of the two pictures.
    const girth = this.whole.right * k;
    const left = this.wraps ? nearestRepeat(x, -girth / 2, girth) : x;
    this.stage.style.transform = `translate(${left}px, ${y}px) scale(${k})`;
  }
}

/** Larger labels can be read from further off. */
function sizeAmong(points: readonly Anchor[]): number {
  const sizes = points.map(({ size = 1 }) => size).sort((a, b) => a - b);
  return sizes[Math.floor(sizes.length / 2)] ?? 1;
}

function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { left, top, right: Math.max(...xs) + MARGIN, bottom: Math.max(...ys) + MARGIN };
}

function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}
