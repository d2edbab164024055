/** The lower layers of a map: water, land, borders, links and sites. */

import { kept } from '../../../base/collections.ts';
import { BLANK_LAND, BLANK_SEA, COAST, INK, LAND_BORDER, NEUTRAL_LAND, SEA, SEA_BORDER, SEA_INK } from '../colours.ts';
import { BLANK } from '../geography/areas.ts';
import { distance, type Line, type Point } from '../geometry.ts';
import type { Anchor } from '../layout/anchors.ts';
import { siteRadius } from '../layout/sites.ts';
import type { View } from '../layout/view.ts';
import type { Place, Scene } from '../scene.ts';
import { dotsFill, landFill, overlays, patterns } from './fills.ts';
import { circle, element, lineData, path, rectangle, ringData, stroke } from './svg.ts';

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
  const seaPlaces = seas.map(([place]) => place);
  const hasTerritories = kinds.includes('land');
  const weight = view.frame.isOverview ? 0.7 : 1;
  const ocean = `M-250-250H${view.box.right + 250}V${view.box.bottom + 250}H-250z`;
  return [
    element('defs', {}, patterns(scene, seaPlaces)),
    rectangle(view.box, { fill: hasTerritories ? BLANK_LAND : NEUTRAL_LAND }),
    ...outlinesOf('land').flatMap(([place, data]) => filled(data, [landFill(place), ...overlays(place)])),
    path(written(view.landBorders, lineData), stroke(LAND_BORDER, 1.8 * weight)),
    path(ocean + written(view.coasts, ringData), { ...stroke(hasTerritories ? COAST : SEA_BORDER, 1), fill: SEA }),
    path(written(view.outlines.get(BLANK) ?? [], ringData), { fill: BLANK_SEA }),
    ...seas.flatMap(([place, data]) =>
      filled(data, place.owner ? [dotsFill(place.owner.colour), ...overlays(place)] : overlays(place)),
    ),
    path(written(view.seaBorders, lineData), stroke(SEA_BORDER, 2 * weight)),
    barrierPicture(lineData(view.barriers.map(({ line }) => line)), weight),
    ...links(view),
  ];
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
  const roads = view.links.filter((link) => link.isRoad).map(({ line }) => line);
  const crossings = view.links.filter((link) => !link.isRoad);
  return [
    path(lineData(roads), stroke('#8d8272', view.frame.isOverview ? 1.5 : 3)),
    ...crossings.map(({ line: [from, to] }) => linkPicture(from as Point, to as Point)),
  ];
}

/** In an overview the empty sites are drawn smaller, so that the fronts stand out. */
export function sites(view: View, scene: Scene): string[] {
  return view.sites.flatMap((site) => {
    const place = scene.places[site] as Place;
    const isMinor = view.frame.isOverview && view.samples.size === 0 && place.forces.length === 0;
    const radius = siteRadius(view.frame) * (isMinor ? 0.6 : 1);
    const fills = [place.owner?.colour ?? '#ffffff', ...overlays(place)];
    const edge = { stroke: INK, 'stroke-width': radius / 6 };
    return fills.map((fill) => circle(view.spots[site] as Point, radius, { fill, ...edge }));
  });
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
