/** What a view offers its labels, whatever they say: where each space would have its own, and what none should hide. */

import {
  between,
  boundsOf,
  cheapest,
  distance,
  heightOf,
  holds,
  type Line,
  lengthOf,
  type Point,
  widthOf,
} from '../geometry.ts';
import type { Link } from './links.ts';
import type { Survey } from './sheet.ts';

export interface Berth {
  /** A site's point; or the point of an area that is deep inside it and near its spot. */
  readonly heart: Point;
  /** Points of the area for a label's middle, nearest the heart first. */
  readonly centres: Line;
  /** A site, or an island that its label would hide: the label stands beside it. */
  readonly isPinpoint: boolean;
  /** What is near and should stay in sight: links, short borders, and the hearts of other spaces. */
  readonly sights: readonly Sight[];
}

export interface Sight extends Point {
  /** The cost of hiding it. */
  readonly worth: number;
}

const MOST_CENTRES = 110;
const FURTHEST_CENTRE = 120;
export const SIGHT_RANGE = 230;
const SHORT_BORDER = 45;
const SMALL_ISLAND = 130;
const WORTH = { road: 3, link: 14, border: 14, heart: 22, islet: 110 };

export function berthsOf(survey: Survey, sites: readonly number[], links: readonly Link[]): Map<number, Berth> {
  const hearts = new Map([...survey.samples.keys(), ...sites].map((space) => [space, heartOf(survey, space)]));
  const islets = new Set(survey.frame.subjects.filter((space) => isSmallIsland(survey, space)));
  const common = [
    ...links.flatMap((link) => linkSights(link, sites, survey)),
    ...shortBorders(survey),
    ...[...islets].flatMap((islet) => isletSights(survey.samples.get(islet) ?? [])),
  ].filter((sight) => holds(survey.box, sight));
  const areas = survey.frame.subjects.filter((space) => survey.samples.has(space));
  const berths = new Map<number, Berth>();
  for (const [space, heart] of hearts) {
    const others = areas.filter((other) => other !== space).map((other) => hearts.get(other) as Point);
    const sights = [...common, ...others.map((other) => sightAt(other, WORTH.heart))];
    berths.set(space, {
      heart,
      centres: centresOf(survey, space, heart),
      isPinpoint: sites.includes(space) || islets.has(space),
      sights: sights.filter((sight) => distance(sight, heart) < SIGHT_RANGE),
    });
  }
  return berths;
}

function heartOf({ spots, samples }: Survey, space: number): Point {
  const spot = spots[space] as Point;
  const { x, y } =
    cheapest(samples.get(space) ?? [], (sample) => distance(sample, spot) * 0.4 - Math.min(sample.depth, 45)) ?? spot;
  return { x, y };
}

function centresOf({ samples }: Survey, space: number, heart: Point): Line {
  const near = (samples.get(space) ?? []).filter((sample) => distance(sample, heart) < FURTHEST_CENTRE);
  const stride = Math.ceil(near.length / MOST_CENTRES);
  const centres = near.filter((_, index) => index % stride === 0).map(({ x, y }) => ({ x, y }));
  return [heart, ...centres.sort((a, b) => distance(a, heart) - distance(b, heart))];
}

function isSmallIsland({ geography, toPixels }: Survey, space: number): boolean {
  const isLand = (other: number): boolean => geography.board.spaces[other]?.kind === 'land';
  if (!isLand(space)) return false;
  const bounds = boundsOf((geography.rims.get(space) ?? []).flat().map(toPixels));
  const span = widthOf(bounds) + heightOf(bounds);
  const isIsland = !geography.contacts.some(
    ({ left, right }) => (left === space && isLand(right)) || (right === space && isLand(left)),
  );
  return span < (isIsland ? SMALL_ISLAND : SMALL_ISLAND / 2);
}

function sightAt({ x, y }: Point, worth: number): Sight {
  return { x, y, worth };
}

function isletSights(points: Line): Sight[] {
  return points.map((point) => sightAt(point, WORTH.islet / points.length));
}

function linkSights({ spaces, line: [from, to] }: Link, sites: readonly number[], { samples }: Survey): Sight[] {
  const isRoad = spaces.some((space) => sites.includes(space)) && !spaces.some((space) => samples.has(space));
  return sightsAlong(from as Point, to as Point, isRoad ? WORTH.road : WORTH.link);
}

export function sightsAlong(from: Point, to: Point, worth: number): Sight[] {
  const count = Math.ceil(distance(from, to) / 10) || 1;
  return Array.from({ length: count + 1 }, (_, index) => sightAt(between(from, to, index / count), worth));
}

/** A reader who can't see a short border would take the neighbours to be apart. */
function shortBorders({ geography, toPixels }: Survey): Sight[] {
  const kindOf = (space: number): string | undefined => geography.board.spaces[space]?.kind;
  return geography.contacts
    .filter(({ left, right }) => kindOf(left) === kindOf(right))
    .map(({ line }) => line.map(toPixels))
    .filter((line) => lengthOf(line) < SHORT_BORDER)
    .map((line) => sightAt(between(line[0] as Point, line.at(-1) as Point, 0.5), WORTH.border));
}
