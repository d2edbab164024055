/** The lines of a menu that let other offers follow. */

import { kept } from '../../../base/collections.ts';
import { lineOf } from '../../../browser/protocol/filling.ts';
import { type Menu, sequelKey } from '../../../browser/protocol/offers.ts';
import { samplesOf } from './samples.ts';

interface Opener {
  readonly title: string;
  readonly line: string;
  readonly key: string;
  /** Where what follows it may stand. */
  readonly places: readonly string[];
  /** It names no units, as a card or a declaration doesn't, so a player's line will be this very one. */
  readonly isExact: boolean;
  readonly opensVerbs?: readonly string[];
}

/** One for each line that is exact, and one for each goal of the others. */
export function openersIn({ listed, at }: Menu): Opener[] {
  const openers = new Map<string, Opener>();
  for (const [place, offers] of [[undefined, listed] as const, ...Object.entries(at)]) {
    const samples = offers
      .filter(({ opens }) => opens)
      .flatMap((offer) => samplesOf(offer).map((each) => ({ ...offer, ...each })));
    for (const { title, sample, opensVerbs } of samples) {
      const [line, isExact] = [lineOf(sample), sample.taken.length === 0];
      const key = sequelKey({ title, place, places: sample.places });
      const places = [...(place === undefined ? [] : [place]), ...sample.places];
      kept(openers, isExact ? line : key, () => ({ title, line, key, places, isExact, opensVerbs }));
    }
  }
  return [...openers.values()];
}
