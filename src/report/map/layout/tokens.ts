/** The parts of a caption, and the room that each takes. */

import type { Chip, Counter, Piece, Sign } from '../pieces.ts';
import { SILHOUETTE_HEIGHT, SILHOUETTES } from '../silhouettes.ts';
import { textWidth } from './font.ts';

export interface Name {
  readonly type: 'name';
  readonly lines: readonly string[];
}

export type Item = Name | Sign | Piece;

export interface Token {
  readonly item: Item;
  readonly width: number;
  readonly height: number;
}

/** All against the size of the caption's type. */
export const LINE_HEIGHT = 1.04;
export const CHIP_HEIGHT = 1.14;
export const FIGURE_SIZE = 0.88;
export const COUNTER_TYPE = 0.8;
export const SILHOUETTE_SCALE = 0.9 / SILHOUETTE_HEIGHT;
export const PADDING = 0.14;

export function tokenOf(item: Item, size: number): Token {
  const [width, height] = proportionsOf(item);
  return { item, width: width * size, height: height * size };
}

function proportionsOf(item: Item): [width: number, height: number] {
  switch (item.type) {
    case 'name':
      return [Math.max(...item.lines.map((line) => textWidth(line, 1))) + PADDING, item.lines.length * LINE_HEIGHT];
    case 'sign':
      return [signWidth(item), LINE_HEIGHT];
    case 'chip':
      return [chipWidth(item), CHIP_HEIGHT];
    case 'counter':
      return [counterWidth(item), 2 * COUNTER_TYPE + 2 * PADDING];
  }
}

/** A value is written on its sign, and any other figure after it. */
function signWidth({ kind, figure = '', damage = '' }: Sign): number {
  if (kind === 'value') return Math.max(1, textWidth(figure, FIGURE_SIZE) + 2 * PADDING);
  return (kind === 'battle' ? 1.2 : 1) + textWidth(figure + damage, FIGURE_SIZE) + (damage ? PADDING : 0);
}

function chipWidth({ text, number, unit }: Chip): number {
  if (unit) return textWidth(text, 1) + SILHOUETTES[unit.silhouette].width * SILHOUETTE_SCALE + 2.5 * PADDING;
  return numberWidth(number) + Math.max(0.9, textWidth(text, 1) + 3 * PADDING);
}

export function numberWidth(number: string | undefined): number {
  return number === undefined ? 0 : textWidth(`#${number}`, FIGURE_SIZE) + 2 * PADDING;
}

function counterWidth({ label, strength }: Counter): number {
  return Math.max(textWidth(label, COUNTER_TYPE), textWidth(strength, COUNTER_TYPE)) + 2 * PADDING;
}
