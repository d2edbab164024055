import { phrase } from '../../../../kit/index.ts';
import { byMotion, offerIfLawful } from '../offering.ts';
import { takeNumbers } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { vote } from './vote.ts';

/** D2: "abstain 2" is "vote abstain 2". */
export const abstain: Verb<'abstain'> = {
  ...vote,
  words: { en: ['abstain'], ru: ['воздержаться', 'воздержись', 'воздержитесь', 'воздерживаюсь'], ko: ['기권'] },
  read: (line) => ({ verb: 'abstain', vote: 'abstain', motions: takeNumbers(line) }),
  write: ({ motions }, out) => [out.verb, motions.join(', ')],
  offer: (turn) =>
    byMotion(turn, (number) =>
      offerIfLawful(turn, { verb: 'abstain', vote: 'abstain', motions: [number] }, phrase('great-powers.tap-abstain')),
    ),
};
