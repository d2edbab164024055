import { phrase, placeName } from '../../../../kit/index.ts';
import { readJourney, writeItinerary } from '../../../axis-allies/index.ts';
import type { Verb } from '../vocabulary.ts';

/** C13 */
export const divert: Verb<'divert'> = {
  words: { en: ['divert'], ru: ['перелёт'], ko: ['회항'] },
  help: phrase('aa1940.help-divert'),
  read(line) {
    const { from, to } = readJourney(line);
    return { verb: 'divert', place: from, to };
  },
  write: ({ place, to }, out) => [out.verb, writeItinerary(out, { from: place, to })],
  restate: ({ place, to }) => phrase('aa1940.order-divert', { place: placeName(place), to: placeName(to) }),
  topics: ({ to }) => [`divert>${to}`],
};
