import { phrase, russianVerbs, wordList } from '../../../../kit/index.ts';
import { VOTES } from '../../rules/order.ts';
import { takeMotions } from '../ballots/numbers.ts';
import { isChoice, splitBallot } from '../ballots/split.ts';
import { isOfSubject } from '../ballots/subjects.ts';
import { byMotion, offerIfLawful } from '../offering.ts';
import { takeKeyword } from '../parts.ts';
import { isKeyword, isMoney, isNumeral } from '../terms/kinds.ts';
import type { Term, Verb } from '../vocabulary.ts';
import { restateMotions } from '../writing.ts';

const VOTE_WORDS = { yes: ['за', '찬성'], no: ['против', '반대'], abstain: ['воздержаться', '기권'] };

/** D2 */
export const vote: Verb<'vote'> = {
  words: {
    en: wordList('vote, votes, voting'),
    ru: [...russianVerbs('голосовать, проголосовать'), ...wordList('голосование, голос')],
    ko: wordList('투표'),
  },
  casualWords: wordList('ballot, cast'),
  stage: 'council',
  fits: isBallot,
  split: splitBallot,
  read(line) {
    const choice = takeKeyword(line, ...VOTES, 'for') ?? line.lack(phrase('great-powers.a-vote'));
    const motions = takeMotions(line);
    return { verb: choice === 'abstain' ? 'abstain' : 'vote', vote: choice === 'for' ? 'yes' : choice, motions };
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

/** «За свободу!» and «За Фабиев!» are toasts, and a lone "yes" may answer anything. */
function isBallot(terms: readonly Term[]): boolean {
  const rest = terms.filter((term) => !isChoice(term) && !isKeyword(term, 'self'));
  const isPlainVote = terms.some(({ typed }) => /^(?:за|против|찬성|반대)/i.test(typed));
  const namesMotion = (term: Term): boolean =>
    isNumeral(term) ||
    (isOfSubject(term) && term.lead === 'по') ||
    isKeyword(term, 'all', 'both', 'rest', 'last', 'motion', 'levy', 'governor');
  const saysWhat =
    rest.filter(isOfSubject).length > 1 &&
    rest.some((term) => ['keyword', 'verb'].includes(term.kind) && isOfSubject(term));
  const isPrice = terms.some((term) => isMoney(term) || term.use === 'count');
  return terms.some(isChoice) && !isPrice && (rest.length === 0 ? isPlainVote : rest.some(namesMotion) || saysWhat);
}
