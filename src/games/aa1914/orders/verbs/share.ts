import { Lexicon, type Offer, phrase, pickOne } from '../../../../kit/index.ts';
import { type Out, placeParts, readOptionalPlace, standing, writeOptionalPlace } from '../../../axis-allies/index.ts';
import type { Share } from '../../rules/order.ts';
import { restateRule } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

const SHARE_WORDS = { first: ['первым', '먼저'], even: ['поровну', '균등', 'evenly'], last: ['последним', '나중'] };
const SHARES = Lexicon.ofKeywords(SHARE_WORDS);

/** D2 */
export const share: Verb<'share'> = {
  words: { en: ['share'], ru: ['доля'], ko: ['분담'] },
  help: phrase('aa1914.help-share'),
  read: (line) => ({
    verb: 'share',
    choice: line.expect(SHARES, phrase('aa1914.a-share')),
    place: readOptionalPlace(line),
  }),
  write: ({ choice, place }, out) => [out.verb, out.keyword(SHARE_WORDS, choice), writeOptionalPlace(out, place)],
  restate: ({ choice, place }) => restateRule(phrase(`aa1914.order-share-${choice}`), place),
  topics: () => ['share'],
  offer: (_, out) => [offerShare(out)],
  offerAt(place, { situation, seat }, out) {
    const friends = situation.powersIn(place).filter((power) => situation.areFriends(seat, power));
    return friends.length > 1 && friends.includes(seat) ? [offerShare(out, place)] : [];
  },
};

function offerShare(out: Out, place?: string): Offer {
  const choices = (Object.keys(SHARE_WORDS) as Share[]).map((choice) => ({
    text: out.keyword(SHARE_WORDS, choice),
    label: phrase(`aa1914.order-share-${choice}`),
  }));
  const parts = [out.verb, pickOne(phrase('axis-allies.pick-when'), choices), ...placeParts(out, place)];
  return standing(phrase('aa1914.tap-share', { isHere: place !== undefined }), parts);
}
