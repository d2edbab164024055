/** The lower layers of a map: water, land, borders, links and sites. */

import { kept } from '../../../base/collections.ts';
import { boxAround } from '../boxes.ts';
import {
  BLANK_LAND,
  BLANK_SEA,
  COAST,
  GOLD,
  INK,
  LAND_BORDER,
  NEUTRAL_LAND,
  ROAD,
  SEA,
  SEA_BORDER,
  SEA_INK,
} from '../colours.ts';
import { BLANK } from '../geography/areas.ts';
import { distance, type Line, type Point } from '../geometry.ts';
import type { Anchor } from '../layout/anchors.ts';
import type { Frame } from '../layout/frames.ts';
import { isOnStation, isStation } from '../layout/labels.ts';
import type { Link } from '../layout/links.ts';
import { siteRadius } from '../layout/sites.ts';
import type { View } from '../layout/view.ts';
import type { Sign } from '../pieces.ts';
import type { Place, Scene } from '../scene.ts';
import { crossingPictures, ROAD_DASHES, riverPicture } from './crossings.ts';
import { landFill, overlays, patternFill } from './fills.ts';
import { circle, lineData, path, rectangle, ringData, stroke } from './svg.ts';

const SPECK_SAMPLES = 2;

const pathData = new WeakMap<readonly Line[], string>();

/** A view's lines are written out once, however many turns they serve. */
function written(lines: readonly Line[], write: (lines: readonly Line[]) => string): string {
  return kept(pathData, lines, () => write(lines));
}

/** The water is laid over the land, with holes for the coasts: clipping the land instead would double the drawing time. */
export function ground(view: View, scene: Scene): string[] {
  const { kinds } = view.geography;
  const outlinesOf = (kind: string): (readonly [Place, string])[] =>
    [...view.outlines]
      .filter(([space]) => kinds[space] === kind)
      .map(([space, rings]) => [scene.places[space] as Place, written(rings, ringData)]);
  const filled = (data: string, fills: readonly string[]): string[] => fills.map((fill) => path(data, { fill }));
  const seas = outlinesOf('sea');
  const hasTerritories = kinds.includes('land');
  const weight = lineWeight(view.frame);
  const ocean = `M-250-250H${view.box.right + 250}V${view.box.bottom + 250}H-250z`;
  return [
    rectangle(view.box, { fill: hasTerritories ? BLANK_LAND : NEUTRAL_LAND }),
    ...outlinesOf('land').flatMap(([place, data]) => filled(data, [landFill(place), ...overlays(place)])),
    path(written(view.landBorders, lineData), stroke(LAND_BORDER, 1.8 * weight)),
    path(ocean + written(view.coasts, ringData), { ...stroke(hasTerritories ? COAST : SEA_BORDER, 1), fill: SEA }),
    path(written(view.outlines.get(BLANK) ?? [], ringData), { fill: BLANK_SEA }),
    ...seas.flatMap(([place, data]) =>
      filled(data, place.owner ? [patternFill('controlled', place.owner.colour), ...overlays(place)] : overlays(place)),
    ),
    path(written(view.seaBorders, lineData), stroke(SEA_BORDER, 2 * weight)),
    barrierPicture(lineData(view.barriers.map(({ line }) => line)), weight),
    riverPicture(view.crossings.flatMap(({ kind, lines }) => (kind === 'river' ? lines : []))),
    ...links(view),
    ...crossingPictures(view),
  ];
}

/** A picture with enlarged labels is looked at from further off. */
function lineWeight({ isOverview, enlargements }: Frame): number {
  if (isOverview) return 0.7;
  return enlargements ? 1.7 : 1;
}

export function barrierPicture(data: string, weight = 1): string {
  return path(data, stroke(INK, 7 * weight)) + path(data, stroke('#ffffff', 2.5 * weight, '1 6'));
}

export function linkPicture(from: Point, to: Point): string {
  const data = lineData([[from, to]]);
  const dashes = distance(from, to) > 40 ? '7 6' : undefined;
  const ends = [from, to].map((end) => circle(end, 4.5, { fill: SEA_INK, stroke: '#ffffff', 'stroke-width': 1.5 }));
  return [path(data, stroke('#ffffff', 6)), path(data, stroke(SEA_INK, 3, dashes)), ...ends].join('');
}

function links(view: View): string[] {
  const restricted = new Set(view.crossings.map(({ kind, link }) => kind === 'restricted' && link));
  const roads = view.links.filter((link) => link.isRoad);
  const width = view.frame.isOverview ? 1.5 : 3;
  const dataOf = (some: readonly Link[]): string => lineData(some.map(({ line }) => line));
  return [
    path(dataOf(roads.filter((road) => !restricted.has(road))), stroke(ROAD, width)),
    path(dataOf(roads.filter((road) => restricted.has(road))), stroke(ROAD, width, ROAD_DASHES)),
    ...view.links.flatMap(({ isRoad, line: [from, to] }) => (isRoad ? [] : linkPicture(from as Point, to as Point))),
  ];
}

/** In an overview the empty sites are drawn smaller, so that the fronts stand out. */
export function sites(view: View, scene: Scene): string[] {
  return view.sites.map((site) => {
    const place = scene.places[site] as Place;
    const isMinor = view.frame.isOverview && view.samples.size === 0 && place.forces.length === 0;
    const radius = siteRadius(view.frame) * (isMinor ? 0.6 : 1);
    const signs = isStation(view, site) ? place.signs.filter(isOnStation) : [];
    return sitePicture(
      view.spots[site] as Point,
      radius,
      [place.owner?.colour ?? '#ffffff', ...overlays(place)],
      signs,
    );
  });
}

/** An objective has a gold ring, and a closed site a bar. */
export function sitePicture(centre: Point, radius: number, fills: readonly string[], signs: readonly Sign[]): string {
  const has = (kind: Sign['kind']): boolean => signs.some((sign) => sign.kind === kind);
  const edge = { stroke: INK, 'stroke-width': radius / 7 };
  const inner = has('objective') ? radius * 0.78 : radius;
  return [
    has('objective') ? circle(centre, radius * 1.25, { fill: GOLD, ...edge }) : '',
    ...fills.map((fill) => circle(centre, inner, { fill, ...edge })),
    has('closed') ? rectangle(boxAround(centre, inner * 1.2, inner * 0.4), { fill: INK }) : '',
  ].join('');
}

/** An island too small to show its colour, such as Malta, is marked with a dot of it. */
export function specks(view: View, scene: Scene): string[] {
  const isSpeck = (space: number): boolean =>
    view.geography.kinds[space] === 'land' && (view.samples.get(space)?.length ?? 0) <= SPECK_SAMPLES;
  return view.frame.subjects.filter(isSpeck).map((space) => {
    const fill = landFill(scene.places[space] as Place);
    return circle((view.anchors.get(space) as Anchor).heart, 7, { fill, stroke: INK, 'stroke-width': 1.5 });
  });
}
