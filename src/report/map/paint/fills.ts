/** What an area is filled with. Anything but ownership is told by a pattern, and so not by colour alone. */

import { BLANK_LAND, INK, NEUTRAL_LAND, tinted } from '../colours.ts';
import { hasSign, type Place } from '../scene.ts';
import { circle, element, path, SMOOTH, stroke } from './svg.ts';

const STRIPE = 'M-10 10l20-20M-10 30l40-40M10 30l20-20';

const PATTERNS = {
  contested: (colour: string) => ({ size: 20, marks: [path('M0 0l20 20M20 0l-20 20', stroke(colour, 1.6))] }),
  occupied: (colour: string) => ({
    size: 20,
    marks: [path(STRIPE, stroke('#55595e', 7)), path(STRIPE, stroke(tinted(colour), 5.5))],
  }),
  sphere: (colour: string) => ({
    size: 32,
    marks: [8, 24].map((at) => circle({ x: at, y: at }, 5, { fill: colour, 'shape-rendering': SMOOTH })),
  }),
  /** A sea is dotted and not coloured, so that it can't be taken for land. */
  controlled: (colour: string) => ({
    size: 34,
    marks: [8, 25].map((at) => circle({ x: at, y: at }, 2.4, { fill: tinted(colour) })),
  }),
};

type Pattern = keyof typeof PATTERNS;

export function patternFill(pattern: Pattern, colour = INK): string {
  return `url(#${pattern}-${colour.slice(1)})`;
}

export function patternDefinition(id: string, pattern: string, colour: string): string {
  const { size, marks } = PATTERNS[pattern as Pattern](colour);
  return element('pattern', { id, width: size, height: size, patternUnits: 'userSpaceOnUse' }, marks);
}

export function landFill(place: Place): string {
  if (place.owner) return tinted(place.owner.colour);
  return hasSign(place, 'closed') ? BLANK_LAND : NEUTRAL_LAND;
}

/** The patterns that lie over a space's own colour. */
export function overlays({ patron, occupier, isContested }: Place): string[] {
  return [
    ...(patron ? [patternFill('sphere', patron.colour)] : []),
    ...(occupier ? [patternFill('occupied', occupier.colour)] : []),
    ...(isContested ? [patternFill('contested')] : []),
  ];
}
