import { refuseAt } from '../../../axis-allies/index.ts';
import { stance } from '../stance.ts';
import type { Verb } from '../vocabulary.ts';

/** C2 */
export const ignore: Verb<'ignore'> = {
  words: { en: ['ignore'], ru: ['пропустить'], ko: ['무시'] },
  ...stance(
    'ignore',
    ({ world, board }, { place }) => {
      world.checkZone(place, 'C1');
      if (board.isHostile(place)) refuseAt('aa1940.cannot-ignore', place, 'C2');
    },
    (plan, place) => plan.world.isSea(place) && !plan.board.isHostile(place) && plan.fightsIn(place),
  ),
};
