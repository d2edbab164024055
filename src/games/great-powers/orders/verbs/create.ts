import { phrase, refuse } from '../../../../kit/index.ts';
import { offerIfLawful } from '../offering.ts';
import { takeGuard } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** U4, U5 */
export const create: Verb<'create'> = {
  words: { en: ['create'], ru: ['создать', 'создай', 'создайте', 'создаю'], ko: ['창설'] },
  stage: 'decisions',
  read(line) {
    takeGuard(line);
    return { verb: 'create' };
  },
  write: (_, out) => [out.verb, out.pick({ en: 'guard', ru: 'личную гвардию', ko: '친위대' })],
  restate: (_, { tables }) => phrase('great-powers.order-create', { cost: tables.costs.guard }),
  cost: (_, { costs }) => costs.guard,
  check(plan, _, line) {
    if (plan.now.family(plan.family).guard) refuse('great-powers.has-guard', {}, 'U4');
    plan.claimGuard(line, 'leaves');
  },
  offer(turn) {
    const order = { verb: 'create' } as const;
    const title = phrase('great-powers.tap-create', { cost: turn.plan.tables.costs.guard });
    return offerIfLawful(turn, order, title);
  },
};
