/** The key under a map. It lists only what that map shows. */

import { type Box, boxAround, centreOf } from '../boxes.ts';
import { BLANK_LAND, INK, MINOR_STATE, NEUTRAL_LAND, SEA, tinted } from '../colours.ts';
import type { Point } from '../geometry.ts';
import { chipWidth } from '../layout/captions.ts';
import { textWidth, wrapped } from '../layout/font.ts';
import { MAP_WIDTH } from '../layout/frames.ts';
import type { Label } from '../layout/placing.ts';
import type { View } from '../layout/view.ts';
import type { Place, Scene } from '../scene.ts';
import { SIGNS, type Term } from '../terms.ts';
import { arrowPicture, stepsInView } from './arrows.ts';
import { CONTESTED_FILL, dotsFill, landFill, stripesFill } from './fills.ts';
import { barrierPicture, linkPicture } from './ground.ts';
import { chip, signPicture } from './signs.ts';
import { lineData, rectangle, text } from './svg.ts';

interface Entry {
  readonly words: string;
  readonly width: number;
  readonly picture: (box: Box) => string;
}

interface Legend {
  readonly markup: readonly string[];
  readonly bottom: number;
}

export const MARGIN = 16;
const SIZE = 23;
const ROW = 35;
const NOTE_ROW = 31;
const NOTE_INK = '#3c424a';
const SWATCH = 38;

export function legend(view: View, scene: Scene, labels: readonly Label[], top: number): Legend {
  const shown = [...view.anchors.keys()].map((space) => scene.places[space] as Place);
  const labelled = labels.map(({ space }) => scene.places[space] as Place);
  const markup: string[] = [];
  let y = top - ROW / 2 + 10;
  const others = [...groundEntries(view, scene, shown), ...signEntries(view, scene, labelled)];
  for (const entries of [holderEntries(scene, shown), others]) {
    let x = Infinity;
    for (const { words, width, picture } of entries) {
      const whole = width + 8 + textWidth(words, SIZE);
      if (x + whole > MAP_WIDTH - MARGIN) [x, y] = [MARGIN, y + ROW];
      markup.push(picture(boxAround({ x: x + width / 2, y }, width, 26)));
      markup.push(text(words, { x: x + width + 8, y: y + 8 }, SIZE));
      x += whole + 24;
    }
  }
  const addNote = (note: string, left: number): void => {
    for (const line of wrapped(note, SIZE, MAP_WIDTH - MARGIN - left)) {
      y += NOTE_ROW;
      markup.push(text(line, { x: left, y: y + 10 }, SIZE, NOTE_INK));
    }
  };
  const [force] = labelled.flatMap(({ forces }) => forces).sort((a, b) => Number(a.isTagged) - Number(b.isTagged));
  if (force) {
    const width = chipWidth(force.text, SIZE);
    markup.push(chip(force, boxAround({ x: MARGIN + width / 2, y: y + NOTE_ROW + 3 }, width, 26), SIZE - 2));
    addNote(scene.forcesNote, MARGIN + width + 8);
  }
  if (view.frame.isOverview && labelled.length < shown.length) addNote(scene.terms.closer, MARGIN);
  return { markup, bottom: Math.ceil(y + ROW / 2 + 10) };
}

export function entriesOf(view: View, scene: Scene): Entry[] {
  const { places } = scene;
  return [...holderEntries(scene, places), ...groundEntries(view, scene, places), ...signEntries(view, scene, places)];
}

function holderEntries(scene: Scene, shown: readonly Place[]): Entry[] {
  const forces = shown.flatMap((place) => place.forces);
  const masters = shown.flatMap(({ owner, occupier }) => [owner, occupier]);
  const present = new Set([...masters, ...forces.map(({ holder }) => holder)]);
  const tagged = new Set(forces.filter(({ isTagged }) => isTagged).map(({ holder }) => holder));
  return scene.holders
    .filter((holder) => (holder.isMinor ? tagged : present).has(holder))
    .map((holder) => ({
      words: holder.name,
      width: Math.max(SWATCH, chipWidth(holder.tag, SIZE)),
      picture: (box) => chip({ holder, text: holder.tag }, box, SIZE - 2),
    }));
}

function groundEntries(view: View, scene: Scene, shown: readonly Place[]): Entry[] {
  const areas = (kind: string): Place[] =>
    [...view.samples.keys()]
      .filter((space) => view.geography.kinds[space] === kind)
      .map((space) => scene.places[space] as Place);
  const territories = areas('land');
  const seaPower = areas('sea').find(({ owner }) => owner)?.owner;
  const occupier = shown.find((place) => place.occupier)?.occupier;
  const swatches: [Term, false | undefined | readonly string[]][] = [
    ['minor', shown.some(({ owner }) => owner?.isMinor) && [tinted(MINOR_STATE)]],
    ['neutral', territories.some((place) => landFill(place) === NEUTRAL_LAND) && [NEUTRAL_LAND]],
    ['blank', territories.length > 0 && view.hasBlankLand && [BLANK_LAND]],
    ['contested', shown.some(({ isContested }) => isContested) && [NEUTRAL_LAND, CONTESTED_FILL]],
    ['occupied', occupier && [NEUTRAL_LAND, stripesFill(occupier.colour)]],
    ['controlled', seaPower && [SEA, dotsFill(seaPower.colour)]],
  ];
  return swatches.flatMap(([term, fills]) => {
    if (!fills) return [];
    const picture = (box: Box): string => fills.map((fill) => rectangle(box, { fill, stroke: INK })).join('');
    return { words: scene.terms[term], width: SWATCH, picture };
  });
}

function signEntries(view: View, scene: Scene, labelled: readonly Place[]): Entry[] {
  const entries: Entry[] = [];
  const add = (term: Term, width: number, picture: Entry['picture']): void => {
    entries.push({ words: scene.terms[term], width, picture });
  };
  const [step] = stepsInView(view, scene);
  const signs = new Set(labelled.flatMap((place) => place.signs));
  if (step) add('move', 46, (box) => arrowPicture(...endsOf(box), step.colour));
  for (const sign of SIGNS) if (signs.has(sign)) add(sign, 26, (box) => signPicture(sign, centreOf(box), 24));
  if (view.links.some((link) => !link.isRoad)) add('link', SWATCH, (box) => linkPicture(...endsOf(box)));
  if (view.barriers.length > 0) add('barrier', SWATCH, (box) => barrierPicture(lineData([endsOf(box)])));
  return entries;
}

function endsOf(box: Box): [Point, Point] {
  const { y } = centreOf(box);
  return [
    { x: box.left + 3, y },
    { x: box.right - 3, y },
  ];
}
