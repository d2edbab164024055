/** What a picture draws many times is defined once: patterns, icons and silhouettes. An id says what it stands for. */

import { distinct } from '../../../base/collections.ts';
import type { Silhouette } from '../../../kit/views.ts';
import type { Point } from '../geometry.ts';
import { SILHOUETTES } from '../silhouettes.ts';
import { patternDefinition } from './fills.ts';
import { fillOf, type Icon, iconDefinition } from './signs.ts';
import { element, path, SMOOTH } from './svg.ts';

const REFERENCE = /(?:href="|"url\()#(\w+)-([\w-]+)/g;

export function icon(kind: Icon, centre: Point, size: number, fill = fillOf(kind)): string {
  return used(`icon-${kind}`, centre, size / 20, fill);
}

export function silhouette(kind: Silhouette, corner: Point, scale: number, fill: string): string {
  return used(`unit-${kind}`, corner, scale, fill);
}

function used(id: string, { x, y }: Point, scale: number, fill: string): string {
  const transform = `translate(${Math.round(x)} ${Math.round(y)})scale(${scale.toFixed(2)})`;
  return element('use', { href: `#${id}`, transform, fill });
}

/** Puts before some markup all that it refers to. `suffix` keeps its ids apart from another picture's on one page. */
export function withDefinitions(parts: readonly string[], suffix = ''): string[] {
  const markup = parts.join('');
  const ids = distinct([...markup.matchAll(REFERENCE)].map(([, family, kind]) => `${family} ${kind}`));
  const definitions = ids.map((id) => definitionOf(...(id.split(' ') as [string, string]), suffix));
  return [element('defs', {}, definitions), suffix ? markup.replace(REFERENCE, `$&${suffix}`) : markup];
}

function definitionOf(family: string, kind: string, suffix: string): string {
  const id = `${family}-${kind}${suffix}`;
  if (family === 'icon') return iconDefinition(id, kind as Icon);
  if (family !== 'unit') return patternDefinition(id, family, `#${kind}`);
  const outline = SILHOUETTES[kind as Silhouette].parts.join('');
  return path(outline, { id, 'fill-rule': 'nonzero', 'shape-rendering': SMOOTH });
}
