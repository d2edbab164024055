import { placeName, refuse } from '../../../../kit/index.ts';
import { aboutPlace } from '../forms.ts';
import { spelt, type Verb } from '../vocabulary.ts';

/** P4. It shares its verb with `rebuild`, and is told by the word "order". */
export const restore: Verb<'restore'> = {
  words: spelt('order', 'порядок, порядке', '질서'),
  isNoun: true,
  cues: ['rebuild'],
  fits: (line) => line.says('rebuild') && line.says('restore'),
  lists: ['place'],
  ...aboutPlace('restore', { en: 'restore order in', ru: 'восстановить порядок в', ko: '질서 회복' }),
  check({ turn, nation }, { place }) {
    turn.checkHome(nation, place, 'P4');
    if (!turn.space(place).raided) refuse('melchior.not-raided', { place: placeName(place) }, 'P4');
    if (turn.armiesOf(nation, place).length === 0) refuse('melchior.no-army-there', { place: placeName(place) }, 'P4');
    delete turn.space(place).raided;
    turn.record({ type: 'restored', nation, place });
  },
};
