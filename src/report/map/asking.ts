/** Which views a reader means by `map NAME`. */

import { distinct } from '../../base/collections.ts';
import { Lexicon } from '../../kit/words/lexicon.ts';
import { splitWords } from '../../kit/words/words.ts';
import type { MapQuestion } from '../letter.ts';
import { type Box, centreOf, spanOf } from './boxes.ts';
import type { Geography } from './geography/geography.ts';
import { cheapest, distance, type Point } from './geometry.ts';
import { type Frame, spotsAround } from './layout/frames.ts';

export interface TitledFrame {
  readonly frame: Frame;
  /** In the reader's language. */
  readonly title: string;
}

const EVERY_VIEW = Lexicon.ofKeywords({ all: ['everything', 'все', 'всё', 'вся', '전부', '모두', '전체'] });
const FILLERS = ['the', 'please', 'пожалуйста'];

/** A view's id or whole title comes first, then a place, and then some words of a title. */
export function framesAsked(
  { name, place }: MapQuestion,
  views: readonly TitledFrame[],
  geography: Geography,
  needed: () => readonly Frame[],
): Frame[] {
  const typed = stemsOf(name);
  if (typed.length === 0) return [];
  const viewWith = (fits: (stems: readonly string[]) => boolean): Frame | undefined =>
    views.find((view) => namesOf(view).some((each) => fits(stemsOf(each))))?.frame;
  const frames = views.map(({ frame }) => frame);
  const exact = viewWith((stems) => stems.join(' ') === typed.join(' '));
  // A mail may have room for only some.
  if (!exact && EVERY_VIEW.find(name)) return distinct([...needed(), ...frames]);
  const found =
    exact ??
    bestFor(geography.indexes.get(place ?? ''), frames, geography) ??
    viewWith((stems) => typed.every((word) => stems.some((stem) => stem.startsWith(word))));
  return found ? [found] : [];
}

function namesOf({ frame, title }: TitledFrame): string[] {
  return [frame.id.replaceAll('-', ' '), title, ...Object.values(frame.title ?? {})];
}

function stemsOf(text: string): string[] {
  const words = splitWords(text.replace(/[^\p{L}\p{N}]+/gu, ' '));
  return words.filter(({ key }) => !FILLERS.includes(key)).map(({ stem }) => stem);
}

/** The view that shows a space closest, and with most of its surroundings. */
function bestFor(space: number | undefined, frames: readonly Frame[], geography: Geography): Frame | undefined {
  if (space === undefined) return undefined;
  const holding = frames.filter(({ subjects }) => subjects.includes(space));
  const offCentre = (box: Box): number => distance(centreOf(box), spotsAround(box, geography)[space] as Point);
  return cheapest(holding, ({ box }) => spanOf(box) / 8 + offCentre(box));
}
