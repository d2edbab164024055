import { Lexicon, phrase } from '../../../../kit/index.ts';
import { readOptionalPlace, writeOptionalPlace } from '../../../axis-allies/index.ts';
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
};
