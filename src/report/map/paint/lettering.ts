import { type Box, boundsOf, boxAround, centreOf, cornersOf, grown, nearestInBox } from '../boxes.ts';
import { CITY_INK, INK, SEA, SEA_INK } from '../colours.ts';
import { gapBefore, ROW_GAP, type Row, rowHeight, rowWidth } from '../layout/captions.ts';
import { isCity, isStation } from '../layout/labels.ts';
import type { Label } from '../layout/placing.ts';
import { type Item, LINE_HEIGHT, type Name } from '../layout/tokens.ts';
import type { View } from '../layout/view.ts';
import type { Scene } from '../scene.ts';
import { centredText, circle, lineData, path, rectangle, stroke } from './svg.ts';
import { tokenPicture } from './tokens.ts';

const UNOWNED_FRAME = '#9b9484';

interface Placed {
  readonly item: Item;
  readonly box: Box;
}

/** A site's caption is pinned to it, however near it stands. */
export function tethers(view: View, scene: Scene, labels: readonly Label[]): string[] {
  return labels.flatMap(({ space, tether, box }) => {
    const pin = view.sites.includes(space) ? view.spots[space] : tether;
    if (!pin) return [];
    const data = lineData([[pin, nearestInBox(pin, box)]]);
    if (isStation(view, space)) return path(data, stroke(frameColour(scene, space), 9));
    return [path(data, stroke(INK, 1.5)), circle(pin, 3, { fill: INK })];
  });
}

function frameColour({ places }: Scene, space: number): string {
  return places[space]?.owner?.colour ?? UNOWNED_FRAME;
}

/** Names and signs stand on pale slips, which keep them clear of borders and patterns, and cost far less than a halo. */
export function captionPicture(view: View, scene: Scene, { space, caption, box }: Label): string {
  const isSea = view.geography.kinds[space] === 'sea';
  const landInk = isCity(view, space) ? CITY_INK : '#000000';
  const rows = placedRows(caption.rows, box);
  const slip = { rx: 5, fill: isSea ? SEA : '#ffffff', 'fill-opacity': 0.66 };
  const slips = rows.flatMap((row) => {
    const written = row.filter(({ item }) => item.type === 'name' || item.type === 'sign');
    return written.length > 0 ? rectangle(boundsOf(written.flatMap((each) => cornersOf(each.box))), slip) : [];
  });
  // A station's caption is one card, so that it is plain whose its counters are.
  const card = rectangle(grown(box, 1), { ...slip, stroke: frameColour(scene, space), 'stroke-width': 2 });
  const pictures = rows
    .flat()
    .map(({ item, box: own }) =>
      item.type === 'name'
        ? namePicture(item, own, caption.size, isSea ? SEA_INK : landInk)
        : tokenPicture(item, own, caption.size),
    );
  return [...(isStation(view, space) ? [card] : slips), ...pictures].join('');
}

function placedRows(rows: readonly Row[], box: Box): Placed[][] {
  let top = box.top;
  return rows.map((row) => {
    const y = top + rowHeight(row) / 2;
    top += rowHeight(row) + ROW_GAP;
    let right = centreOf(box).x - rowWidth(row) / 2;
    return row.map(({ item, width, height }, index) => {
      right += gapBefore(row, index) + width;
      return { item, box: boxAround({ x: right - width / 2, y }, width, height) };
    });
  });
}

function namePicture({ lines }: Name, box: Box, size: number, ink: string): string {
  const middleOf = (index: number) => ({ x: centreOf(box).x, y: box.top + (index + 0.5) * size * LINE_HEIGHT });
  return lines.map((line, index) => centredText(line, middleOf(index), size, ink)).join('');
}
