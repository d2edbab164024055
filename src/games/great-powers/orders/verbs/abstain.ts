import { phrase, russianVerbs, wordList } from '../../../../kit/index.ts';
import { byMotion, offerIfLawful } from '../offering.ts';
import type { Verb } from '../vocabulary.ts';
import { vote } from './vote.ts';

/** D2: "abstain 2" is "vote abstain 2". */
export const abstain: Verb<'abstain'> = {
  ...vote,
  casualWords: [],
  fits: undefined,
  words: {
    en: wordList('abstain, abstains, abstaining'),
    ru: [
      ...russianVerbs('воздержаться (воздержатся), воздерживаться'),
      ...wordList('воздержался, воздержалась, воздержались'),
    ],
    ko: wordList('기권'),
  },
  write: ({ motions }, out) => [out.verb, motions.join(', ')],
  offer: (turn) =>
    byMotion(turn, (number) =>
      offerIfLawful(turn, { verb: 'abstain', vote: 'abstain', motions: [number] }, phrase('great-powers.tap-abstain')),
    ),
};
