/** The outlines of units. Each is 20 high, and starts at the origin. */

import type { Silhouette } from '../../kit/views.ts';

export const SILHOUETTE_HEIGHT = 20;

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
}

/** It runs against the other parts, and so cuts through them. */
function hole(x: number, y: number, radius: number): string {
  return disc(x, y, radius).replaceAll('0 1 1', '0 1 0');
}

export const SILHOUETTES: Readonly<Record<Silhouette, { readonly width: number; readonly parts: readonly string[] }>> =
  {
    infantry: {
      width: 12,
      parts: [
        disc(4.5, 2.8, 2.7),
        'M1.2 6.2h6.6l2.6 3v2l-3.2-1.6v3.4l1.2 7h-3l-.9-5.4-.9 5.4h-3l1.2-7h-1.6z',
        'M10 0h1.4v10l.6 6h-2.6l.6-6z',
      ],
    },
    artillery: {
      width: 24,
      parts: [
        'M6 8.6l17-7.6 1 2.3-16 9z',
        'M0 18l7-5.5 1.5 2.2-6 5.3h-2.5z',
        disc(11.5, 14.5, 5.5),
        hole(11.5, 15, 2.2),
      ],
    },
    mech: {
      width: 25,
      parts: [
        'M0 4h13v9h-13z',
        'M14 6h5l2.5 4h3.5v5h-11z',
        'M3 14h8a2.6 2.6 0 0 1 0 5.2h-8a2.6 2.6 0 0 1 0-5.2z',
        disc(20, 16.4, 3),
      ],
    },
    tank: {
      width: 28,
      parts: [
        'M6 9l1.5-5h8l1.5 1.4h11v2h-10.5v1.6z',
        'M2 10h20l3 3.5-4 5.5h-17.5l-3.5-5.5z',
        ...[5.5, 10, 14.5, 19].map((x) => hole(x, 15.4, 1.3)),
      ],
    },
    'aa-gun': {
      width: 17,
      parts: [
        'M3 11l6.4-11 1.7 1-6.2 11z',
        'M7 12.5l6.4-11 1.7 1-6.2 11z',
        'M2.5 10h8v4l-1.5 1.5 8 3v1.5h-17v-1.5l4-3-1.5-1.5z',
      ],
    },
    fighter: {
      width: 19,
      parts: [
        'M9.5 1q1.8 1 1.8 4.5l7 1.5q1.4 1.5 0 3l-7.2 1-.5 4.5 3 1.3v1.7h-8.2v-1.7l3-1.3-.5-4.5-7.2-1q-1.4-1.5 0-3l7-1.5q0-3.5 1.8-4.5z',
      ],
    },
    'tactical-bomber': {
      width: 24,
      parts: [
        'M2.5 0l2.5.5.8 3.5 7 1.5 2-1.3 4 1.6.5 2 4.7 2.7-1.8 3-8.2-2.3-4.5 2.3-3-1 3-3-9.5-4.5z',
        'M10 14.5l3 1.2q4-.7 6 3.3-4 2-6.8-1.3l-3.2.3z',
      ],
    },
    bomber: {
      width: 30,
      parts: [
        'M15 0q2 1 2 6l13 2v2.6l-13 1-.6 4.6 4.6 1.3v2.3h-12v-2.3l4.6-1.3-.6-4.6-13-1v-2.6l13-2q0-5 2-6z',
        ...[4.4, 8.8, 19, 23.4].map((x) => `M${x} 3.6h2.2v5h-2.2z`),
      ],
    },
    submarine: {
      width: 30,
      parts: [
        'M0 10l3.5 2.3q3-1.8 8-1.8h14a4.5 3.2 0 0 1 0 6.4h-14q-5 0-8-1.8l-3.5 2.3z',
        'M14 6h6l.6 5h-7.6z',
        'M16 2h3.5v1.3h-2.2v3h-1.3z',
      ],
    },
    transport: {
      width: 29,
      parts: ['M0 12h29l-4 6.5h-23z', 'M1.5 6h2v-3.5h3v3.5h1.5v6h-6.5z', 'M10 6h6.5v4.8h-6.5z', 'M18 6h6.5v4.8h-6.5z'],
    },
    destroyer: {
      width: 25,
      parts: ['M0 14l25-1.5-4 5h-20z', 'M7 14l.5-5h2.5l.5 2h2.5v-3h1v-4h1.2v4h1.8l1 6z'],
    },
    cruiser: {
      width: 33,
      parts: [
        'M0 13.5l33-1-4 5.5h-27.5z',
        ...[6.5, 11, 15.5].map((x) => `M${x - 1} 4.5h2.8l1 9.5h-2.8z`),
        'M20 7.5h3.5v3h7v1.3h-4.5v2h-6z',
      ],
    },
    carrier: { width: 35, parts: ['M0 9.5h35v2.4h-2.5l-3.5 6.1h-24l-2.5-6.1h-2.5z', 'M20 5h1.5v-3.5h1.5v3.5h3v5h-6z'] },
    battleship: {
      width: 38,
      parts: [
        'M0 13h38l-3.5 6h-32z',
        'M14 13v-6.5h2.5v-3.5h1.7v-3h1.6v3h1.7v3.5h2.5v6.5z',
        'M25 8.5h4l8-3 .5 1.5-7 3v3h-5.5z',
        'M13 8.5v4.5h-5.5v-3l-7-3 .5-1.5 8 3z',
      ],
    },
  };
