/** The small pictures of a map, each drawn in a square of 20 round the origin. */

import { type Box, centreOf } from '../boxes.ts';
import { ALARM, INK, inkOn } from '../colours.ts';
import type { Point } from '../geometry.ts';
import type { Force } from '../scene.ts';
import type { Sign } from '../terms.ts';
import { centredText, element, path, rectangle } from './svg.ts';

interface Shape {
  readonly outline: string;
  readonly fill: string;
  readonly lines?: string;
  readonly ink?: string;
}

const DISC = 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z';
const TOWER = 'M-7 9v-10l-2-2v-6h4v3h3v-3h4v3h3v-3h4v6l-2 2v10z';

const SHAPES: Readonly<Record<Sign, Shape>> = {
  battle: {
    outline: 'M0-13l3 5 6-3-1 7 6 2-5 4 3 6-7 0-2 6-4-5-6 4 0-7-7-2 6-4-3-6 7 0z',
    fill: ALARM,
    lines: 'M-4.5-4.5l9 9M4.5-4.5l-9 9M-5 1.5l3.5 3.5M5 1.5l-3.5 3.5',
    ink: '#ffffff',
  },
  capital: { outline: 'M0-10l2.9 6.5 7.1.7-5.3 4.8 1.5 7-6.2-3.6-6.2 3.6 1.5-7-5.3-4.8 7.1-.7z', fill: '#ffd21f' },
  base: { outline: DISC, fill: '#ffffff', lines: 'M0-6v12M-3-3h6M-5.5 1q1 5 5.5 5t5.5-5' },
  mines: {
    outline: 'M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0z',
    fill: INK,
    lines: 'M-9 0h18M0-9v18M-6.5-6.5l13 13M6.5-6.5l-13 13',
  },
  fort: { outline: TOWER, fill: '#ffffff', lines: 'M0 8v-4' },
  ruin: { outline: 'M-8 9v-16l4 5 3-2 3 7 3-2 3 3v5z', fill: '#a8a29a' },
  trench: { outline: 'M-9-7h18v14h-18z', fill: '#f1e2c0', lines: 'M-7 3h3.5v-6h7v6h3.5' },
  factory: { outline: 'M-9 8v-17h4v9l7-4v4l7-4v12z', fill: '#ffffff' },
  siege: { outline: TOWER, fill: ALARM, lines: 'M-3.5-1l7 7M3.5-1l-7 7', ink: '#ffffff' },
  revolt: { outline: 'M0-10q1 5 5 8t2 7q-2 5-7 5t-7-5q-1-4 2-8l2 3q3-4 3-10z', fill: '#ff8a1f' },
  closed: { outline: DISC, fill: '#7c8087', lines: 'M-5 0h10', ink: '#ffffff' },
  objective: { outline: 'M0-9l8 9-8 9-8-9z', fill: '#ffd21f', lines: 'M0-1v2' },
};

export function signPicture(sign: Sign, { x, y }: Point, size: number): string {
  const { outline, fill, lines = '', ink = INK } = SHAPES[sign];
  return element('g', { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})scale(${(size / 20).toFixed(2)})` }, [
    path(outline, { fill, stroke: INK, 'stroke-width': 1.2 }),
    path(lines, { fill: 'none', stroke: ink, 'stroke-width': 1.8 }),
  ]);
}

/** A force's counter, in its holder's colour. */
export function chip({ holder, text: words }: Pick<Force, 'holder' | 'text'>, box: Box, size: number): string {
  const counter = rectangle(box, { rx: 4, fill: holder.colour, stroke: INK, 'stroke-width': 1.5 });
  return counter + centredText(words, centreOf(box), size, inkOn(holder.colour));
}
