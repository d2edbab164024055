import { phrase, refuse, russianVerbs, wordList } from '../../../../kit/index.ts';
import { offerIfLawful } from '../offering.ts';
import { takeGuard, takePrice } from '../parts.ts';
import { isArmy, isFamily, isFigure, isGuard, isKeyword } from '../terms/kinds.ts';
import type { Verb } from '../vocabulary.ts';

/** U4, U5 */
export const create: Verb<'create'> = {
  words: {
    en: wordList('create, creates'),
    ru: [...russianVerbs('создать, создавать'), ...wordList('создание')],
    ko: wordList('창설'),
  },
  casualWords: [
    ...wordList('form, raise, found, buy, hire, recruit, purchase, формирование, покупка, найм, 구매, 고용, 편성'),
    ...russianVerbs(
      'сформировать, формировать, купить, покупать, нанять (наймут), нанимать, набрать, набирать, собрать, собирать',
      'завести, заводить, учредить, учреждать',
    ),
  ],
  stage: 'decisions',
  fits: (terms) => terms.some(isGuard) && terms.some(isFigure) && !terms.some(isArmy),
  read(line) {
    takeGuard(line);
    takePrice(line, line.vocabulary.now.tables.costs.guard);
    line.takeAll((term) => isKeyword(term, 'new', 'motion') || (isFamily(term) && term.id === line.vocabulary.family));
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
