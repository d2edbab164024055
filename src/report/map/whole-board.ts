/** The whole board as one SVG, for a page that pans and zooms it. It has attributes only: no style, and no script. */

import simplify from 'simplify-js';
import type { Rules, Scenario } from '../../kit/contract.ts';
import { atlasOf } from './atlas.ts';
import { type Box, boundsOf, cornersOf, grown, overlaps } from './boxes.ts';
import { titleOf } from './draw.ts';
import type { Point } from './geometry.ts';
import { placeLabels } from './layout/labels.ts';
import { SITE_RADIUS } from './layout/sites.ts';
import type { View } from './layout/view.ts';
import { arrows } from './paint/arrows.ts';
import { withDefinitions } from './paint/definitions.ts';
import { ground, sites, specks } from './paint/ground.ts';
import { type Entry, keyOf } from './paint/key.ts';
import { captionPicture, tethers } from './paint/lettering.ts';
import { circle, element, PEN, path, ringData } from './paint/svg.ts';
import { type SceneSource, sceneOf } from './scene.ts';

export interface BoardRequest
  extends Pick<SceneSource, 'state' | 'voice'>,
    Partial<Pick<SceneSource, 'moves' | 'battles'>> {
  readonly rules: Pick<Rules, 'board' | 'names'>;
  readonly scenario: Scenario;
}

/** All lengths are in the SVG's own units, in which names are 24 high. */
export interface WholeBoard {
  /**
   * Each space has two elements with `data-space="ID"`. One of the class `shape` covers its ground, and is unseen
   * until a style sheet gives it a `fill` or a `stroke`. A group of the class `label` holds its name and its stacks.
   * Nothing else takes a tap. The arrows are in a group of the class `moves`.
   */
  readonly svg: string;
  readonly width: number;
  readonly height: number;
  /** Whether the board goes round the world, so that the picture's right side joins its left. */
  readonly wraps: boolean;
  /** By space: where an arrow to it should end, and how many times larger than usual the labels there are. */
  readonly anchors: Readonly<Record<string, Point & { readonly size?: number }>>;
  /** Each sign as a small SVG, with its meaning. */
  readonly legend: readonly { readonly svg: string; readonly words: string }[];
  /** The mail's views, to jump to. */
  readonly views: readonly { readonly id: string; readonly title: string; readonly box: Box }[];
}

const XMLNS = 'http://www.w3.org/2000/svg';
const SHAPE_TOLERANCE = 2;
const SITE_REACH = 2.4 * SITE_RADIUS;

/** A game with no spaces has no board. */
export function drawWholeBoard(request: BoardRequest): WholeBoard | undefined {
  const { rules, scenario, state, voice, moves = [], battles = [] } = request;
  if (rules.board.spaces.length === 0) return undefined;
  const atlas = atlasOf(rules.board, scenario);
  const view = atlas.view(atlas.whole);
  const scene = sceneOf(atlas.geography, { state, voice, moves, battles });
  const labels = placeLabels(view, scene);
  const { right: width, bottom: height } = view.box;
  const untappable = { 'pointer-events': 'none' };
  const body = withDefinitions([
    element('g', untappable, ground(view, scene)),
    element('g', { fill: 'none', 'pointer-events': 'fill' }, shapes(view)),
    element('g', untappable, [...tethers(view, scene, labels), ...specks(view, scene), ...sites(view, scene)]),
    element('g', { class: 'moves', ...untappable }, arrows(view, scene, labels)),
    ...labels.map((label) =>
      element('g', { class: 'label', 'data-space': idOf(view, label.space) }, [captionPicture(view, scene, label)]),
    ),
  ]);
  const svg = element('svg', { xmlns: XMLNS, viewBox: `0 0 ${width} ${height}`, lang: scene.language, ...PEN }, body);
  const anchors = [...view.anchors].map(([space, { heart }]) => {
    const size = view.frame.enlargements?.[space];
    return [idOf(view, space), { ...rounded(heart), ...(size && { size: Number(size.toFixed(1)) }) }] as const;
  });
  const legend = keyOf(view, scene, labels).flat().map(legendLine);
  const views = atlas.frames.map((frame) => ({
    id: frame.id,
    title: titleOf(frame, scene, voice),
    box: boundsOf(cornersOf(frame.box).map((corner) => rounded(view.toPixels(corner)))),
  }));
  return { svg, width, height, wraps: view.girth !== undefined, anchors: Object.fromEntries(anchors), legend, views };
}

function legendLine(entry: Entry, index: number): WholeBoard['legend'][number] {
  const [width, height] = [Math.ceil(entry.width) + 4, Math.ceil(entry.height) + 4];
  const picture = entry.picture(grown({ left: 0, top: 0, right: width, bottom: height }, -2));
  const attributes = { xmlns: XMLNS, width, height, viewBox: `0 0 ${width} ${height}`, ...PEN };
  return { svg: element('svg', attributes, withDefinitions([picture], `-key${index}`)), words: entry.words };
}

/** The sites come last, so that a city can be tapped inside its province. */
function shapes(view: View): string[] {
  const marked = (space: number) => ({ class: 'shape', 'data-space': idOf(view, space) });
  const areas = [...view.samples.keys()].map((space) => {
    const rim = view.geography.rims
      .get(space)
      ?.map((ring) => simplify(ring.map(view.toPixels), SHAPE_TOLERANCE).map(rounded))
      // A ring beyond the seam is a copy of one in the picture.
      .filter((ring) => !view.girth || overlaps(boundsOf(ring), view.box));
    return rim ? path(ringData(rim), marked(space)) : circle(view.spots[space] as Point, SITE_REACH, marked(space));
  });
  return [...areas, ...view.sites.map((site) => circle(view.spots[site] as Point, SITE_REACH, marked(site)))];
}

function idOf({ geography }: View, space: number): string {
  return geography.board.spaces[space]?.id as string;
}

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}
