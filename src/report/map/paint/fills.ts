/** What an area is filled with. Anything but ownership is told by a pattern, and so not by colour alone. */

import { BLANK_LAND, INK, NEUTRAL_LAND, tinted } from '../colours.ts';
import type { Place, Scene } from '../scene.ts';
import { circle, element, path, stroke } from './svg.ts';

export const CONTESTED_FILL = 'url(#contested)';
const STRIPE = 'M-10 10l20-20M-10 30l40-40M10 30l20-20';

export function stripesFill(colour: string): string {
  return `url(#stripes-${colour.slice(1)})`;
}

/** A sea that someone controls is dotted and not coloured, so that it can't be taken for land. */
export function dotsFill(colour: string): string {
  return `url(#dots-${colour.slice(1)})`;
}

export function landFill({ owner, signs }: Place): string {
  if (owner) return tinted(owner.colour);
  return signs.includes('closed') ? BLANK_LAND : NEUTRAL_LAND;
}

/** The patterns that lie over a space's own colour. */
export function overlays({ occupier, isContested }: Place): string[] {
  return [...(occupier ? [stripesFill(occupier.colour)] : []), ...(isContested ? [CONTESTED_FILL] : [])];
}

/** Defines the patterns that a scene uses. */
export function patterns({ places }: Scene, seas: readonly Place[]): string[] {
  const occupiers = new Set(places.flatMap(({ occupier }) => occupier?.colour ?? []));
  const seaPowers = new Set(seas.flatMap(({ owner }) => owner?.colour ?? []));
  const hatching = path('M0 0l16 16M16 0l-16 16', { ...stroke(INK, 1.3), 'stroke-opacity': 0.55 });
  return [tile('contested', 16, [hatching]), ...[...occupiers].map(stripesTile), ...[...seaPowers].map(dotsTile)];
}

function stripesTile(colour: string): string {
  const stripes = [path(STRIPE, stroke('#55595e', 6.5)), path(STRIPE, stroke(tinted(colour), 5.5))];
  return tile(`stripes-${colour.slice(1)}`, 20, stripes);
}

function dotsTile(colour: string): string {
  const dots = [8, 25].map((at) => circle({ x: at, y: at }, 2.4, { fill: tinted(colour) }));
  return tile(`dots-${colour.slice(1)}`, 34, dots);
}

function tile(id: string, size: number, marks: readonly string[]): string {
  return element('pattern', { id, width: size, height: size, patternUnits: 'userSpaceOnUse' }, marks);
}
