import { phrase } from '../../../../kit/index.ts';
import { stance } from '../stance.ts';
import type { Verb } from '../vocabulary.ts';

/** C2 */
export const attack: Verb<'attack'> = {
  words: { en: ['attack'], ru: ['атака', 'атаковать'], ko: ['공격'] },
  help: phrase('aa1940.help-attack'),
  ...stance('attack', (plan, order) => plan.checkBattle(order)),
};
