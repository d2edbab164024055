import { countOf, phrase, pickOne, placeName } from '../../../../kit/index.ts';
import { placeChoice, readJourney, standing, writeItinerary } from '../../../axis-allies/index.ts';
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
  offerAt(place, { situation, seat }, out) {
    const { world } = situation;
    const hasAircraft = (id: string): boolean =>
      countOf(situation.forceOf(seat, id), ['fighter', 'tactical-bomber']) > 0;
    const bases = world.territoriesBy(place).filter((id) => situation.facilityIn(id, 'air-base'));
    if (!world.isSea(place) || ![place, ...bases].some(hasAircraft)) return [];
    const fields = world.territoriesBy(place).filter((id) => situation.isFriendly(id, seat));
    const choices = fields.map((to) => placeChoice(to, writeItinerary(out, { from: place, to })));
    return [standing(phrase('aa1940.tap-divert'), [out.verb, pickOne(phrase('kit.pick-place'), choices)])];
  },
};
