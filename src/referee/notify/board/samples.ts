/** Fills an offer in, in enough ways to reach each of its choices. */

import {
  begin,
  blankOf,
  everything,
  type Filling,
  fitting,
  mostOf,
  optionsOf,
  pastForced,
  withChoice,
  withNumber,
  withPicks,
} from '../../../browser/protocol/filling.ts';
import type { Offer } from '../../../kit/offers.ts';

/** Blanks within blanks multiply. */
const MOST_SAMPLES = 200;
const MOST_NUMBERS = 5;

export function samplesOf(offer: Offer<string>): { title: string; sample: Filling }[] {
  const samples: Filling[] = [];
  const walk = (filling: Filling): void => {
    if (samples.length >= MOST_SAMPLES) return;
    if (blankOf(filling)) answersTo(filling).map(pastForced).forEach(walk);
    else samples.push(filling);
  };
  walk(begin(offer));
  return samples.map((sample) => ({ title: offer.title, sample }));
}

/** Units are tried all together, and then each kind alone, since some goals take only one kind. */
function answersTo(filling: Filling): Filling[] {
  const blank = blankOf(filling);
  if (!blank) return [];
  if (blank.pick === 'number') {
    const length = Math.min(blank.most - blank.least + 1, MOST_NUMBERS);
    return Array.from({ length }, (_, step) => withNumber(filling, blank.least + step));
  }
  if (blank.pick === 'one') return fitting(filling, blank).map((choice) => withChoice(filling, choice));
  const alone = optionsOf(blank).map((_, index) => new Map([[index, mostOf(blank, new Map(), index)]]));
  return [everything(blank), ...alone].map((picks) => withPicks(filling, blank, picks));
}
