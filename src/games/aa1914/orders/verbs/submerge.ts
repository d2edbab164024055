import { phrase } from '../../../../kit/index.ts';
import {
  offerSubmerging,
  readOptionalPlace,
  readSubmerging,
  SUBMERGING_WORDS,
  writeOptionalPlace,
} from '../../../axis-allies/index.ts';
import { restateRule } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** D5 */
export const submerge: Verb<'submerge'> = {
  words: { en: ['submerge', 'submerges'], ru: ['погружение', 'погружаться', 'погружаются'], ko: ['잠수'] },
  help: phrase('aa1914.help-submerge'),
  read: (line) => ({ verb: 'submerge', choice: readSubmerging(line), place: readOptionalPlace(line) }),
  write: ({ choice, place }, out) => [out.verb, out.keyword(SUBMERGING_WORDS, choice), writeOptionalPlace(out, place)],
  restate: ({ choice, place }) => restateRule(phrase(`aa1914.order-submerge-${choice}`), place),
  topics: () => ['submerge'],
  stand({ world, position }, { order: { place } }) {
    if (place) world.checkZone(place);
    return position;
  },
  offer: (_, out) => [offerSubmerging(out)],
  offerAt: (place, { situation, seat }, out) =>
    situation.forceOf(seat, place).submarine ? [offerSubmerging(out, place)] : [],
};
