/** The small pictures of a map, each drawn in a square of 20 round the origin. */

import { ALARM, GOLD, INK } from '../colours.ts';
import type { Sign } from '../pieces.ts';
import { element, path, SMOOTH } from './svg.ts';

export type Icon = Exclude<Sign['kind'], 'value'> | 'padlock';

interface Shape {
  readonly outline: string;
  readonly fill: string;
  readonly lines?: string;
  readonly ink?: string;
}

const DISC = 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z';
const POLE = 'M-7-9v18';
const TOWER = 'M-7 9v-10l-2-2v-6h4v3h3v-3h4v3h3v-3h4v6l-2 2v10z';

const SHAPES: Readonly<Record<Icon, Shape>> = {
  battle: {
    outline: 'M0-13l3 5 6-3-1 7 6 2-5 4 3 6-7 0-2 6-4-5-6 4 0-7-7-2 6-4-3-6 7 0z',
    fill: ALARM,
    lines: 'M-4.5-4.5l9 9M4.5-4.5l-9 9M-5 1.5l3.5 3.5M5 1.5l-3.5 3.5',
    ink: '#ffffff',
  },
  capital: { outline: 'M0-10l2.9 6.5 7.1.7-5.3 4.8 1.5 7-6.2-3.6-6.2 3.6 1.5-7-5.3-4.8 7.1-.7z', fill: GOLD },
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
  objective: { outline: 'M0-9l8 9-8 9-8-9z', fill: GOLD, lines: 'M0-1v2' },
  'air-base': {
    outline: DISC,
    fill: '#2d5f9a',
    lines: 'M0-6v11.5M-6 .5l6-2.5 6 2.5M-2.5 5.5h5',
    ink: '#ffffff',
  },
  convoy: { outline: 'M-8-7h16v14h-16z', fill: '#e2b877', lines: 'M-8-7l16 14M8-7l-16 14' },
  kamikaze: {
    outline: 'M8 8l-1-4-2.5-2.5 4-8.5-2-2-6 7-4-3.5 1-4-1.5-1.5-7 7 1.5 1.5 4-1 3.5 4-7 6 2 2 8.5-4 2.5 2.5z',
    fill: ALARM,
  },
  road: { outline: 'M-3-9h6l6 18h-18z', fill: '#d8cfc0', lines: 'M0-7v2M0-1.5v3M0 5v3' },
  temple: { outline: 'M-9-4l9-5 9 5h-2v10h2v3h-18v-3h2v-10z', fill: '#ffffff', lines: 'M-7-4h14M-2.4-3v8M2.4-3v8' },
  market: { outline: 'M-4-9h8l-1.5 4q6 3 4 8l-4 6h-5l-4-6q-2-5 4-8z', fill: '#d98c4a' },
  flag: { outline: 'M-7-8h15v11h-15z', fill: '#ffffff', lines: POLE },
  pennant: { outline: 'M-7-9l17 6.5-17 6.5z', fill: '#ffffff', lines: POLE },
  swallowtail: { outline: 'M-7-8h17l-6 5.5 6 5.5h-17z', fill: '#ffffff', lines: POLE },
  padlock: { outline: 'M-7-2h14v11h-14z', fill: GOLD, lines: 'M-4-2v-3a4 4 0 0 1 8 0v3M0 2v3' },
  forest: { outline: 'M0-10l6 8h-3l5 8h-6v4h-4v-4h-6l5-8h-3z', fill: '#2f8f46' },
  jungle: { outline: 'M0-4q-6-2-9 3 0-8 7-7l2-2 2 2q7-1 7 7-3-5-9-3z', fill: '#2f8f46', lines: 'M0-4q2 6 0 13' },
  hills: { outline: 'M-10 7q3-13 7-13t6 8q4-7 7 5z', fill: '#b98b4e' },
  mountain: { outline: 'M-10 8l7-17 5 10 3-5 5 12z', fill: '#8a6a4f', lines: 'M-3-6l-1.3 3h2.7z', ink: '#ffffff' },
  swamp: { outline: 'M-9 5q9-5 18 0-9 7-18 0z', fill: '#4fb0b0', lines: 'M0 4v-12M-3 4l-3-9M3 4l3-9' },
  desert: { outline: 'M-10 8q6-10 11-5t9 5zM1-5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0z', fill: '#f2c14e' },
  steppe: { outline: 'M-9 5h18v3h-18z', fill: '#c9c36a', lines: 'M-5 4l-2-6M-3 4l1-6M4 4l-1-6M6 4l2-6' },
  tundra: { outline: DISC, fill: '#e4f2fb', lines: 'M0-6v12M-5-3l10 6M5-3l-10 6', ink: '#3d76a8' },
};

export function fillOf(icon: Icon): string {
  return SHAPES[icon].fill;
}

/** It has no fill of its own, so that each use can give it one. */
export function iconDefinition(id: string, icon: Icon): string {
  const { outline, lines = '', ink = INK } = SHAPES[icon];
  return element('g', { id, 'shape-rendering': SMOOTH }, [
    path(outline, { stroke: INK, 'stroke-width': 1.2 }),
    path(lines, { fill: 'none', stroke: ink, 'stroke-width': 1.8 }),
  ]);
}
