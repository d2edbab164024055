import { phrase } from '../../../../kit/index.ts';
import { VOTES } from '../../rules/order.ts';
import { byMotion, offerIfLawful } from '../offering.ts';
import { restateMotions, takeKeyword, takeNumbers } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

const VOTE_WORDS = { yes: ['за', '찬성'], no: ['против', '반대'], abstain: ['воздержаться', '기권'] };

/** D2 */
export const vote: Verb<'vote'> = {
  words: {
    en: ['vote'],
    ru: ['голосовать', 'голосуй', 'голосуйте', 'голосую', 'голосуем', 'проголосовать', 'проголосуй'],
    ko: ['투표'],
  },
  stage: 'council',
  read(line) {
    const isVoteFor = line.left[0]?.role === 'for';
    const choice = takeKeyword(line, ...VOTES) ?? (isVoteFor ? 'yes' : line.lack(phrase('great-powers.a-vote')));
    return { verb: choice === 'abstain' ? 'abstain' : 'vote', vote: choice, motions: takeNumbers(line) };
  },
  write: (order, out) => [out.verb, out.keyword(VOTE_WORDS, order.vote), order.motions.join(', ')],
  restate: (order, now, family) =>
    phrase('great-powers.order-vote', {
      vote: phrase(`great-powers.vote-${order.vote}`),
      abstains: order.vote === 'abstain',
      motions: restateMotions(now, family, order.motions),
    }),
  check(plan, { motions }, line) {
    plan.checkTabled(motions);
    plan.claim(line, ...motions.map((number) => phrase('great-powers.claim-vote', { number })));
  },
  offer: (turn) =>
    byMotion(turn, (number) =>
      (['yes', 'no'] as const).flatMap((choice) =>
        offerIfLawful(turn, { verb: 'vote', vote: choice, motions: [number] }, phrase(`great-powers.tap-${choice}`)),
      ),
    ),
};
