/** The lower layers of a map: water, land, borders, links and sites. */

import { BLANK } from '../geography/areas.ts';
import { distance, type Line, type Point } from '../geometry.ts';
import type { Link } from '../layout/links.ts';
import type { Sheet } from '../layout/sheet.ts';
import { siteRadius } from '../layout/sites.ts';
import type { Place, Scene } from '../scene.ts';
import {
  BLANK_LAND,
  BLANK_SEA,
  COAST,
  INK,
  LAND_BORDER,
  NEUTRAL_LAND,
  SEA,
  SEA_BORDER,
  SEA_INK,
  tinted,
} from './colours.ts';
import { circle, element, lineData, path, rectangle, ringData, stroke } from './svg.ts';

export const CONTESTED_FILL = 'url(#contested)';

export function stripesFill(colour: string): string {
  return `url(#stripes-${colour.slice(1)})`;
}

/** Occupied ground is striped in the occupier's colour, and contested ground is cross-hatched. */
function patterns(scene: Scene): string[] {
  const tile = (id: string, size: number, marks: readonly string[]): string =>
    element('pattern', { id, width: size, height: size, patternUnits: 'userSpaceOnUse' }, marks);
  const occupiers = new Set(scene.places.flatMap(({ occupier }) => occupier?.colour ?? []));
  const stripe = 'M-10 10l20-20M-10 30l40-40M10 30l20-20';
  return [
    tile('contested', 14, [path('M0 0l14 14M14 0l-14 14', { ...stroke(INK, 1.3), 'stroke-opacity': 0.6 })]),
    ...[...occupiers].map((colour) =>
      tile(`stripes-${colour.slice(1)}`, 20, [
        path(stripe, stroke('#55595e', 9)),
        path(stripe, stroke(tinted(colour), 7.5)),
      ]),
    ),
  ];
}

function fillsOf(place: Place, plain: string | undefined, shade: (colour: string) => string): string[] {
  const { owner, occupier, isContested } = place;
  const fills = [
    owner ? shade(owner.colour) : plain,
    occupier && stripesFill(occupier.colour),
    isContested && CONTESTED_FILL,
  ];
  return fills.filter((fill) => typeof fill === 'string');
}

const pathData = new WeakMap<readonly Line[], string>();

/** A sheet's lines are written out once, however many turns they serve. */
function written(lines: readonly Line[], write: (lines: readonly Line[]) => string): string {
  const data = pathData.get(lines) ?? write(lines);
  pathData.set(lines, data);
  return data;
}

/** The water is laid over the land, with holes for the coasts: clipping the land instead would double the drawing time. */
export function ground(sheet: Sheet, scene: Scene): string[] {
  const { spaces } = sheet.geography.board;
  const areas = (kind: string, plain: string | undefined, shade: (colour: string) => string): string[] =>
    [...sheet.outlines]
      .filter(([space]) => spaces[space]?.kind === kind)
      .flatMap(([space, rings]) =>
        fillsOf(scene.places[space] as Place, plain, shade).map((fill) => path(written(rings, ringData), { fill })),
      );
  const hasTerritories = spaces.some(({ kind }) => kind === 'land');
  const weight = sheet.frame.isOverview ? 0.7 : 1;
  const ocean = `M-250-250H${sheet.box.right + 250}V${sheet.box.bottom + 250}H-250z`;
  return [
    element('defs', {}, patterns(scene)),
    rectangle(sheet.box, { fill: hasTerritories ? BLANK_LAND : NEUTRAL_LAND }),
    ...areas('land', NEUTRAL_LAND, tinted),
    path(written(sheet.landBorders, lineData), stroke(LAND_BORDER, 1.8 * weight)),
    path(ocean + written(sheet.coasts, ringData), { ...stroke(hasTerritories ? COAST : SEA_BORDER, 1), fill: SEA }),
    path(written(sheet.outlines.get(BLANK) ?? [], ringData), { fill: BLANK_SEA }),
    ...areas('sea', undefined, (colour) => `${colour}38`),
    path(written(sheet.seaBorders, lineData), stroke(SEA_BORDER, 2 * weight)),
    barrierPicture(lineData(sheet.barriers.map(({ line }) => line)), weight),
    ...links(sheet),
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

/** Between two sites a link is the board's own road, and needs no explaining. */
export function isRoad(sheet: Sheet, { spaces }: Link): boolean {
  return spaces.every((space) => sheet.geography.board.spaces[space]?.kind === 'site');
}

function links(sheet: Sheet): string[] {
  const roads = sheet.links.filter((link) => isRoad(sheet, link)).map(({ line }) => line);
  const crossings = sheet.links.filter((link) => !isRoad(sheet, link));
  return [
    path(lineData(roads), stroke('#8d8272', sheet.frame.isOverview ? 1.5 : 3)),
    ...crossings.map(({ line: [from, to] }) => linkPicture(from as Point, to as Point)),
  ];
}

/** In an overview the empty sites are drawn smaller, so that the fronts stand out. */
export function sites(sheet: Sheet, scene: Scene): string[] {
  return sheet.sites.flatMap((site) => {
    const place = scene.places[site] as Place;
    const isMinor = sheet.frame.isOverview && sheet.samples.size === 0 && place.forces.length === 0;
    const radius = siteRadius(sheet.frame) * (isMinor ? 0.6 : 1);
    const fills = fillsOf(place, '#ffffff', (colour) => colour);
    return fills.map((fill) =>
      circle(sheet.spots[site] as Point, radius, { fill, stroke: INK, 'stroke-width': radius / 6 }),
    );
  });
}
