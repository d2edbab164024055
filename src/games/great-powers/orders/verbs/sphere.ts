import { holderName, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { byPlace, offerIfLawful } from '../offering.ts';
import { takeKeyword, takePlace } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** O5 */
export const sphere: Verb<'sphere'> = {
  words: { en: ['sphere'], ru: ['включить', 'включи', 'включите', 'включаю'], ko: ['편입'] },
  stage: 'decisions',
  read(line) {
    takeKeyword(line, 'sphere');
    return { verb: 'sphere', place: takePlace(line) };
  },
  write({ place }, out) {
    return [out.verb, out.language === 'ru' ? `провинцию ${out.place(place)} в сферу влияния` : out.place(place)];
  },
  restate: ({ place }) => phrase('great-powers.order-sphere', { place: placeName(place) }),
  check(plan, { place }, line) {
    plan.checkOccupies(place, 'O5');
    const { owner } = plan.now.province(place);
    if (owner) refuse('great-powers.owned-by-power', { place: placeName(place), power: holderName(owner) }, 'O5');
    plan.claim(line, phrase('great-powers.claim-province', { place: placeName(place) }));
  },
  ...byPlace((place, turn) => offerIfLawful(turn, { verb: 'sphere', place }, phrase('great-powers.tap-sphere'))),
};
