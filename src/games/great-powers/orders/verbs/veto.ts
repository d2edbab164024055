import { enforce, phrase, russianVerbs, wordList } from '../../../../kit/index.ts';
import { takeMotions } from '../ballots/numbers.ts';
import { splitBallot } from '../ballots/split.ts';
import { byMotion, offerIfLawful } from '../offering.ts';
import { takeKeyword } from '../parts.ts';
import { Plan } from '../plan.ts';
import type { Verb } from '../vocabulary.ts';
import { restateMotions } from '../writing.ts';

/** A5, A6 */
export const veto: Verb<'veto'> = {
  words: {
    en: wordList('veto, vetoes'),
    ru: wordList('вето, ветирую, ветировать'),
    ko: wordList('거부, 거부권'),
  },
  casualWords: [
    ...wordList('use, impose, право'),
    ...russianVerbs('наложить, накладывать, налагать, использовать, применить, применять'),
  ],
  stage: 'council',
  split: splitBallot,
  read(line) {
    const plan = new Plan(line.vocabulary.now, line.vocabulary.family);
    takeKeyword(line, 'veto');
    return { verb: 'veto', motions: takeMotions(line, (number) => !plan.vetoRefusal(number)) };
  },
  write: ({ motions }, out) => [out.verb, motions.join(', ')],
  restate: ({ motions }, now, seat) =>
    phrase('great-powers.order-veto', { motions: restateMotions(now, seat, motions) }),
  check(plan, { motions }, line) {
    plan.checkTabled(motions);
    for (const number of motions) enforce(plan.vetoRefusal(number));
    plan.claim(line, ...motions.map((number) => phrase('great-powers.claim-veto', { number })));
  },
  offer: (turn) =>
    byMotion(turn, (number) =>
      offerIfLawful(turn, { verb: 'veto', motions: [number] }, phrase('great-powers.tap-veto')),
    ),
};
