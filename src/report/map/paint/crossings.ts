/** Rivers, and the signs on restricted ways. */

import { boxAround } from '../boxes.ts';
import { INK, RIVER, ROAD } from '../colours.ts';
import type { Line, Point } from '../geometry.ts';
import { textWidth } from '../layout/font.ts';
import type { Crossing } from '../layout/passages.ts';
import type { View } from '../layout/view.ts';
import { icon } from './definitions.ts';
import { centredText, lineData, path, rectangle, stroke } from './svg.ts';

export const ROAD_DASHES = '7 8';
const TAG_SIZE = 16;

export function riverPicture(lines: readonly Line[]): string {
  const data = lineData(lines);
  return path(data, stroke('#ffffff', 9)) + path(data, stroke(RIVER, 5));
}

/** An overview has no room for them. */
export function signedCrossings({ crossings, frame }: View): Crossing[] {
  return frame.isOverview ? [] : crossings.filter(({ kind }) => kind === 'restricted');
}

export function crossingPictures(view: View): string[] {
  return signedCrossings(view).map(({ tag, middle }) => restrictionPicture(tag, middle));
}

export function restrictionWidth(tag = ''): number {
  return Math.max(22, textWidth(tag, TAG_SIZE) + 10);
}

export function restrictionPicture(tag: string | undefined, middle: Point): string {
  if (tag === undefined) return icon('padlock', middle, 22);
  const plate = rectangle(boxAround(middle, restrictionWidth(tag), 20), { rx: 10, fill: '#ffffff', stroke: ROAD });
  return plate + centredText(tag, middle, TAG_SIZE, INK);
}
