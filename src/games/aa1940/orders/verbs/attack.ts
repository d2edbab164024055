import { phrase } from '../../../../kit/index.ts';
import { SHIPS } from '../../world/pieces.ts';
import { stance } from '../stance.ts';
import type { Verb } from '../vocabulary.ts';

/** C2 */
export const attack: Verb<'attack'> = {
  words: { en: ['attack'], ru: ['атака', 'атаковать'], ko: ['공격'] },
  help: phrase('aa1940.help-attack'),
  ...stance(
    'attack',
    (plan, order) => plan.checkBattle(order),
    (plan, place) =>
      plan.hasBattleIn(place) && plan.world.isSea(place) && plan.board.enemyHas(place, SHIPS) && !plan.fightsIn(place),
  ),
};
