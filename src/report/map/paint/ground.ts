/** The lower layers of a map: water, land, borders, links and sites. */

import { distance, type Point } from '../geometry.ts';
import type { Link } from '../layout/links.ts';
import type { Sheet } from '../layout/sheet.ts';
import { SITE_RADIUS } from '../layout/sites.ts';
import type { Place, Scene } from '../scene.ts';
import { BLANK_LAND, BLANK_SEA, INK, NEUTRAL_LAND, SEA, SEA_BORDER, SEA_INK, tinted } from './colours.ts';
import { circle, element, lineData, path, rectangle, ringData, stroke } from './svg.ts';

export const CONTESTED_FILL = 'url(#contested)';

export function stripesFill(colour: string): string {
  return `url(#stripes-${colour.slice(1)})`;
}

/** Occupied ground is striped in the occupier's colour, and contested ground is cross-hatched. */
export function patterns(scene: Scene): string[] {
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

function fillsOf({ owner, occupier, isContested }: Place, plain: string, shade: (colour: string) => string): string[] {
  return [
    owner ? shade(owner.colour) : plain,
    ...(occupier ? [stripesFill(occupier.colour)] : []),
    ...(isContested ? [CONTESTED_FILL] : []),
  ];
}

export function ground(sheet: Sheet, scene: Scene): string[] {
  const { spaces } = sheet.geography.board;
  const areas = (kind: string, plain: string, shade: (colour: string) => string): string[] =>
    [...sheet.outlines]
      .filter(([space]) => spaces[space]?.kind === kind)
      .flatMap(([space, rings]) => {
        const data = ringData(rings);
        return fillsOf(scene.places[space] as Place, plain, shade).map((fill) => path(data, { fill }));
      });
  const has = (kind: string): boolean => spaces.some((space) => space.kind === kind);
  const weight = sheet.frame.isOverview ? 0.7 : 1;
  return [
    element('defs', {}, [
      element('path', { id: 'coast', d: ringData(sheet.coasts), 'clip-rule': 'evenodd' }),
      element('clipPath', { id: 'land' }, [element('use', { href: '#coast' })]),
      ...patterns(scene),
    ]),
    rectangle(sheet.box, { fill: has('sea') ? BLANK_SEA : SEA }),
    ...areas('sea', SEA, (colour) => tinted(colour, 0.6, SEA)),
    path(lineData(sheet.seaBorders), stroke(SEA_BORDER, 2 * weight)),
    element('use', { href: '#coast', fill: has('land') ? BLANK_LAND : NEUTRAL_LAND }),
    has('land')
      ? element('g', { 'clip-path': 'url(#land)' }, [
          ...areas('land', NEUTRAL_LAND, tinted),
          path(lineData(sheet.landBorders), stroke('#3b3f45', 1.8 * weight)),
        ])
      : '',
    element('use', { href: '#coast', ...stroke(has('land') ? '#4d6b80' : SEA_BORDER, 1) }),
    barrierPicture(lineData(sheet.barriers.map(({ line }) => line))),
    ...links(sheet),
  ];
}

export function barrierPicture(data: string): string {
  return path(data, stroke(INK, 7)) + path(data, { ...stroke('#ffffff', 2.5, '1 6') });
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

export function sites(sheet: Sheet, scene: Scene): string[] {
  const radius = SITE_RADIUS * (sheet.frame.isOverview ? 0.6 : 1);
  return sheet.sites.flatMap((site) => {
    const fills = fillsOf(scene.places[site] as Place, '#ffffff', (colour) => colour);
    return fills.map((fill) => circle(sheet.spots[site] as Point, radius, { fill, stroke: INK, 'stroke-width': 2 }));
  });
}
