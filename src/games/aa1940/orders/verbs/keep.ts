import { phrase } from '../../../../kit/index.ts';
import { checkTerritory } from '../../../axis-allies/index.ts';
import { checkBattle } from '../../rules/plan/battles.ts';
import { stance } from '../stance.ts';
import type { Verb } from '../vocabulary.ts';

/** C10 */
export const keep: Verb<'keep'> = {
  words: { en: ['keep', 'keep land'], ru: ['беречь наземные'], ko: ['지상군보존', '지상군 보존'] },
  help: phrase('aa1940.help-keep'),
  ...stance('keep', (plan, order) => {
    checkTerritory(plan.world, order.place, 'C1');
    checkBattle(plan, order);
  }),
};
