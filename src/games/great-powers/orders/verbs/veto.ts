import { enforce, phrase } from '../../../../kit/index.ts';
import { byMotion, offerIfLawful } from '../offering.ts';
import { restateMotions, takeNumbers } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** A5, A6 */
export const veto: Verb<'veto'> = {
  words: { en: ['veto'], ru: ['вето', 'наложить вето', 'наложи вето', 'накладываю вето'], ko: ['거부', '거부권'] },
  stage: 'council',
  read: (line) => ({ verb: 'veto', motions: takeNumbers(line) }),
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
