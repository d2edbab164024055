/** The key under a map. It lists only what that map shows. */

import { type Box, boxAround, centreOf, type Point } from '../geometry.ts';
import { textWidth, wrapped } from '../layout/font.ts';
import { MAP_WIDTH } from '../layout/frames.ts';
import type { Label } from '../layout/labels.ts';
import { chipWidth } from '../layout/plates.ts';
import type { Sheet } from '../layout/sheet.ts';
import type { Place, Scene, Term } from '../scene.ts';
import { arrowPicture, stepsInView } from './arrows.ts';
import { BLANK_LAND, INK, MINOR_STATE, NEUTRAL_LAND, tinted } from './colours.ts';
import { barrierPicture, CONTESTED_FILL, isRoad, linkPicture, stripesFill } from './ground.ts';
import { chip, SIGNS, signPicture } from './signs.ts';
import { lineData, rectangle, text } from './svg.ts';

interface Entry {
  readonly words: string;
  readonly width: number;
  readonly picture: (box: Box) => string;
}

export const MARGIN = 16;
const SIZE = 23;
const ROW = 35;
const SWATCH = 38;

export function legend(
  sheet: Sheet,
  scene: Scene,
  labels: readonly Label[],
  top: number,
): { markup: string[]; bottom: number } {
  const shown = [...sheet.berths.keys()].map((space) => scene.places[space] as Place);
  const labelled = labels.map(({ space }) => scene.places[space] as Place);
  const markup: string[] = [];
  let y = top - ROW / 2 + 10;
  for (const entries of [holderEntries(scene, shown), termEntries(sheet, scene, shown, labelled)]) {
    let x = Infinity;
    for (const { words, width, picture } of entries) {
      const whole = width + 8 + textWidth(words, SIZE);
      if (x + whole > MAP_WIDTH - MARGIN) [x, y] = [MARGIN, y + ROW];
      markup.push(
        picture(boxAround({ x: x + width / 2, y }, width, 26)),
        text(words, { x: x + width + 8, y: y + 8 }, SIZE),
      );
      x += whole + 24;
    }
  }
  const notes = [
    ...(labelled.some(({ forces }) => forces.length > 0) ? [scene.forcesNote] : []),
    ...(sheet.frame.isOverview && labelled.length < shown.length ? [scene.terms.closer] : []),
  ];
  for (const line of notes.flatMap((note) => wrapped(note, SIZE, MAP_WIDTH - 2 * MARGIN))) {
    y += ROW - 4;
    markup.push(text(line, { x: MARGIN, y: y + 10 }, SIZE, '#4a5058'));
  }
  return { markup, bottom: Math.ceil(y + ROW / 2 + 10) };
}

function holderEntries(scene: Scene, shown: readonly Place[]): Entry[] {
  const present = new Set(
    shown.flatMap(({ owner, occupier, forces }) => [owner, occupier, ...forces.map(({ holder }) => holder)]),
  );
  const tagged = new Set(
    shown.flatMap(({ forces }) => forces.filter(({ isTagged }) => isTagged).map(({ holder }) => holder)),
  );
  return scene.holders
    .filter((holder) => (holder.isMinor ? tagged : present).has(holder))
    .map((holder) => ({
      words: holder.name,
      width: Math.max(SWATCH, chipWidth(holder.tag, SIZE)),
      picture: (box) => chip({ holder, text: holder.tag }, box, SIZE - 2),
    }));
}

function termEntries(sheet: Sheet, scene: Scene, shown: readonly Place[], labelled: readonly Place[]): Entry[] {
  const entries: Entry[] = [];
  const add = (term: Term, isShown: boolean, picture: Entry['picture'], width = SWATCH): void => {
    if (isShown) entries.push({ words: scene.terms[term], width, picture });
  };
  const swatch =
    (...fills: string[]): Entry['picture'] =>
    (box) =>
      fills.map((fill) => rectangle(box, { fill, stroke: INK })).join('');
  const ends = (box: Box): [Point, Point] => [
    { x: box.left + 3, y: centreOf(box).y },
    { x: box.right - 3, y: centreOf(box).y },
  ];
  const territories = [...sheet.samples.keys()].filter((space) => sheet.geography.board.spaces[space]?.kind === 'land');
  const occupier = shown.find((place) => place.occupier)?.occupier;
  const [step] = stepsInView(sheet, scene);

  add(
    'minor',
    shown.some(({ owner }) => owner?.isMinor),
    swatch(tinted(MINOR_STATE)),
  );
  add(
    'neutral',
    territories.some((space) => !scene.places[space]?.owner),
    swatch(NEUTRAL_LAND),
  );
  add('blank', territories.length > 0 && sheet.hasBlankLand, swatch(BLANK_LAND));
  add(
    'contested',
    shown.some(({ isContested }) => isContested),
    swatch(NEUTRAL_LAND, CONTESTED_FILL),
  );
  if (occupier) add('occupied', true, swatch(NEUTRAL_LAND, stripesFill(occupier.colour)));
  if (step) add('move', true, (box) => arrowPicture(...ends(box), step.colour), 46);
  for (const sign of SIGNS) {
    add(
      sign,
      labelled.some(({ signs }) => signs.includes(sign)),
      (box) => signPicture(sign, centreOf(box), 24),
      26,
    );
  }
  add(
    'link',
    sheet.links.some((link) => !isRoad(sheet, link)),
    (box) => linkPicture(...ends(box)),
  );
  add('barrier', sheet.barriers.length > 0, (box) => barrierPicture(lineData([ends(box)])));
  return entries;
}
