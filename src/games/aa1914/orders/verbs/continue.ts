import { phrase, refuse } from '../../../../kit/index.ts';
import { CONTINUE, offerAnswer } from '../../../axis-allies/index.ts';
import type { Verb } from '../vocabulary.ts';

/** Q18, Q19. An answer is checked by its question, so a plan meets one only where nothing was asked. */
export const goOn: Verb<'continue'> = {
  ...CONTINUE,
  help: phrase('aa1914.help-continue'),
  restate: (order, { position }) =>
    position.question?.kind === 'submerge' ? phrase('aa1914.order-stay-up') : CONTINUE.restate(order),
  check: () => refuse('axis-allies-questions.not-asked', {}, 'Q18'),
  offer({ asked }, out) {
    if (asked === 'submerge') return [{ title: phrase('aa1914.order-stay-up'), parts: [out.verb] }];
    return asked ? [false, true].map((always) => offerAnswer(CONTINUE, { verb: 'continue', always }, out)) : [];
  },
};
