import { boxAround, centreOf, grown, nearestInBox } from '../boxes.ts';
import { CITY_INK, INK, SEA, SEA_INK } from '../colours.ts';
import { LINE_HEIGHT, ROW_HEIGHT, rowWidth, TOKEN_GAP, type Token } from '../layout/captions.ts';
import { textWidth } from '../layout/font.ts';
import { isCity } from '../layout/labels.ts';
import type { Label } from '../layout/placing.ts';
import type { View } from '../layout/view.ts';
import { chip, signPicture } from './signs.ts';
import { centredText, circle, lineData, path, rectangle, stroke } from './svg.ts';

/** A site's caption is pinned to it, however near it stands. */
export function tethers(view: View, labels: readonly Label[]): string[] {
  return labels.flatMap(({ space, tether, box }) => {
    const pin = view.sites.includes(space) ? view.spots[space] : tether;
    if (!pin) return [];
    return [path(lineData([[pin, nearestInBox(pin, box)]]), stroke(INK, 1.5)), circle(pin, 3, { fill: INK })];
  });
}

/** The caption of a point-to-point space is one card, so that it is plain whose its counters are. */
function isCard(view: View, space: number): boolean {
  return view.sites.includes(space) && !isCity(view, space);
}

/** A name stands on a pale slip, which keeps it clear of borders and patterns, and costs far less to draw than a halo. */
export function captionPicture(view: View, { space, caption, box }: Label): string {
  const { size, lines, prefix, rows } = caption;
  const indent = rowWidth(prefix) + TOKEN_GAP;
  const x = centreOf(box).x + indent / 2;
  const isSea = view.geography.kinds[space] === 'sea';
  const landInk = isCity(view, space) ? CITY_INK : '#000000';
  const ink = isSea ? SEA_INK : landInk;
  const lineHeight = size * (prefix.length > 0 ? ROW_HEIGHT : LINE_HEIGHT);
  const middleOf = (index: number): number => box.top + (index + 0.5) * lineHeight;
  const slips = lines.map((line, index) => {
    const slip = boxAround({ x, y: middleOf(index) }, textWidth(line, size) + 4, lineHeight);
    return rectangle(slip, { rx: 5, fill: isSea ? SEA : '#ffffff', 'fill-opacity': 0.62 });
  });
  const names = lines.map((line, index) => centredText(line, { x, y: middleOf(index) }, size, ink));
  const rowsTop = box.top + lines.length * lineHeight + 2;
  const tokens = rows.map((row, index) => rowPicture(row, x, rowsTop + (index + 0.5) * size * ROW_HEIGHT, size));
  const signs = rowPicture(prefix, box.left + indent / 2 + 1, middleOf(0), size);
  const card = rectangle(grown(box, 1), { rx: 5, fill: '#ffffff', 'fill-opacity': 0.72, stroke: '#b9b2a2' });
  return [...(isCard(view, space) ? [card] : slips), signs, ...names, ...tokens].join('');
}

function rowPicture(row: readonly Token[], middle: number, y: number, size: number): string {
  let left = middle - rowWidth(row) / 2;
  const pictures = row.map(({ item, width }) => {
    const centre = { x: left + width / 2, y };
    left += width + TOKEN_GAP;
    return typeof item === 'string'
      ? signPicture(item, centre, size)
      : chip(item, boxAround(centre, width, size * ROW_HEIGHT - 3), size);
  });
  return pictures.join('');
}
