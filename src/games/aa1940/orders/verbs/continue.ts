import { refuse } from '../../../../kit/index.ts';
import { CONTINUE, offerAnswer } from '../../../axis-allies/index.ts';
import type { Verb } from '../vocabulary.ts';

/** Q8, Q13: only an answer. */
export const continueVerb: Verb<'continue'> = {
  ...CONTINUE,
  check: () => refuse('axis-allies-questions.not-asked', {}, 'Q1'),
  offer({ asked }, out) {
    const choices = { retreat: [false, true], submerge: [false], defence: [], losses: [] };
    return (asked ? choices[asked.kind] : []).map((always) => offerAnswer(CONTINUE, { verb: 'continue', always }, out));
  },
};
