/** Draws the signs, chips and counters of a caption, each in the box that its token measured. */

import { type Box, boxAround, centreOf, grown, widthOf } from '../boxes.ts';
import { ALARM, INK, inkOn } from '../colours.ts';
import { textWidth } from '../layout/font.ts';
import { COUNTER_TYPE, FIGURE_SIZE, numberWidth, PADDING, SILHOUETTE_SCALE } from '../layout/tokens.ts';
import type { Chip, Counter, Piece, Sign } from '../pieces.ts';
import { SILHOUETTE_HEIGHT } from '../silhouettes.ts';
import { icon, silhouette } from './definitions.ts';
import { centredText, rectangle, textFrom } from './svg.ts';

const WHITE = '#ffffff';
const COIN = '#fff3c4';

export function tokenPicture(item: Sign | Piece, box: Box, size: number): string {
  if (item.type === 'sign') return signPicture(item, box, size);
  return item.type === 'chip' ? chipPicture(item, box, size) : counterPicture(item, box, size);
}

function signPicture({ kind, figure = '', damage = '', colour }: Sign, box: Box, size: number): string {
  const { x, y } = centreOf(box);
  const type = FIGURE_SIZE * size;
  if (kind === 'value') {
    const coin = rectangle(boxAround({ x, y }, widthOf(box) - 1, size - 1), { rx: size / 2, fill: COIN, stroke: INK });
    return coin + centredText(figure, { x, y }, type, INK);
  }
  const left = box.right - textWidth(figure + damage, type) - (damage ? PADDING * size : 0);
  return [
    icon(kind, { x: (box.left + left) / 2, y }, size, colour),
    textFrom(figure, { x: left, y }, type, INK),
    textFrom(damage, { x: box.right - textWidth(damage, type), y }, type, ALARM),
  ].join('');
}

/** What is aboard a ship is white, in a frame of its holder's colour, and what is damaged is red. */
function chipPicture({ colour, text, number, unit, isAboard }: Chip, box: Box, size: number): string {
  const { y } = centreOf(box);
  const ink = inkOn(isAboard ? WHITE : colour);
  const parts = [rectangle(box, { rx: 3, fill: colour, stroke: INK })];
  if (isAboard) parts.push(rectangle(grown(box, -2.5), { rx: 8, fill: WHITE }));
  if (unit) {
    const scale = SILHOUETTE_SCALE * size;
    const left = box.left + PADDING * size;
    const corner = { x: left + textWidth(text, size) + (PADDING / 2) * size, y: y - (SILHOUETTE_HEIGHT * scale) / 2 };
    if (unit.isDamaged) parts.push(rectangle(grown({ ...box, left: corner.x - 3 }, -2), { fill: WHITE }));
    parts.push(textFrom(text, { x: left, y }, size, ink));
    parts.push(silhouette(unit.silhouette, corner, scale, unit.isDamaged ? ALARM : ink));
    return parts.join('');
  }
  const tab = { ...box, right: box.left + numberWidth(number) * size };
  if (number !== undefined) {
    parts.push(rectangle(tab, { rx: 3, fill: WHITE, stroke: INK }));
    parts.push(centredText(`#${number}`, centreOf(tab), FIGURE_SIZE * size, INK));
  }
  return [...parts, centredText(text, centreOf({ ...box, left: tab.right }), size, ink)].join('');
}

/** A reduced counter has its strength in red, on a white band. */
function counterPicture({ colour, label, strength, isReduced }: Counter, box: Box, size: number): string {
  const { y } = centreOf(box);
  const upper = { ...box, top: box.top + 2, bottom: y };
  const lower = { ...box, top: y, bottom: box.bottom - 2 };
  return [
    rectangle(box, { rx: 3, fill: colour, stroke: INK }),
    isReduced ? rectangle({ ...box, top: y }, { fill: WHITE, stroke: INK }) : '',
    centredText(label, centreOf(upper), COUNTER_TYPE * size, inkOn(colour)),
    centredText(strength, centreOf(lower), COUNTER_TYPE * size, isReduced ? ALARM : inkOn(colour)),
  ].join('');
}
