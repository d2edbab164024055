import { phrase, refuse } from '../../../../kit/index.ts';
import { checkMotion, motionText } from '../../rules/politics/motions.ts';
import { offerMotions, offerMotionsAt } from '../motions/offer.ts';
import { readMotion } from '../motions/read.ts';
import { writeMotion } from '../motions/write.ts';
import type { Verb } from '../vocabulary.ts';

/** D1 */
export const propose: Verb<'propose'> = {
  words: {
    en: ['propose'],
    ru: ['предложить', 'предложи', 'предложите', 'предлагаю', 'предлагаем'],
    ko: ['제안', '발의'],
  },
  stage: 'decisions',
  read: (line) => ({ verb: 'propose', motion: readMotion(line) }),
  write: ({ motion }, out) => [out.verb, out.pick(writeMotion(out, motion))],
  restate: ({ motion }) => phrase('great-powers.order-propose', { motion: motionText(motion) }),
  check(plan, { motion }, line) {
    const most = plan.tables.motionsPerFamily;
    const count = plan.orders.filter(({ verb }) => verb === 'propose').length;
    if (count > most) refuse('great-powers.too-many-motions', { most }, 'D1');
    checkMotion(plan.now, motion);
    plan.claim(line, phrase('great-powers.claim-motion', { motion: motionText(motion) }));
  },
  offer: offerMotions,
  offerAt: offerMotionsAt,
};
