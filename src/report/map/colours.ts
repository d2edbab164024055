import type { Drawing } from './drawing.ts';

export const INK = '#1d2228';
export const PAPER = '#fbf8f0';
export const SEA = '#d3e6f0';
export const SEA_INK = '#23557d';
export const CITY_INK = '#7a1f0a';
export const SEA_BORDER = '#6495ba';
export const BLANK_SEA = '#e9e9e58c';
export const COAST = '#4d6b80';
export const LAND_BORDER = '#33373c';
export const BLANK_LAND = '#d9d6cf';
export const NEUTRAL_LAND = '#f7f0dc';
export const MINOR_STATE = '#b8ab8c';
export const ROAD = '#7d7262';
export const RIVER = '#1668c9';
export const GOLD = '#ffd21f';
export const ALARM = '#c4160c';
const TINT = 0.25;

/** They differ in lightness as well as hue, so the first eight stay apart under each kind of colour blindness. */
export const PALETTE = [
  '#df683e',
  '#539de5',
  '#f5de4f',
  '#388a64',
  '#ce89bd',
  '#6b51b4',
  '#89dd8f',
  '#e69327',
  '#707680',
  '#85582a',
  '#41c0e0',
  '#a82b5e',
  '#aaba4c',
  '#2d4f8e',
  '#dc9685',
  '#41522d',
] as const;

/** Each holder's colour: the one that the drawing gives it, or else the next that is free in the palette. */
export function coloursOf(ids: readonly string[], { holders }: Drawing): Map<string, string> {
  const chosen = ids.map((id) => (holders[id]?.minor ? MINOR_STATE : holders[id]?.colour));
  const unused = PALETTE.filter((colour) => !chosen.includes(colour));
  const spare = unused.length > 0 ? unused : PALETTE;
  let next = 0;
  return new Map(ids.map((id, index) => [id, chosen[index] ?? (spare[next++ % spare.length] as string)]));
}

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 ? '#000000' : '#ffffff';
}

/** Ground is paler than the counters that stand on it. */
export function tinted(colour: string): string {
  const mixed = channelsOf(colour).map((channel) => Math.round(channel + (255 - channel) * TINT));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
