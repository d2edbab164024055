import { checkOtherPlayer } from '../conditions.ts';
import { aboutNation } from '../forms.ts';
import { conjugated, type Verb } from '../vocabulary.ts';

/** H4. The other party's `lend` does the work. */
export const accept: Verb<'accept'> = {
  words: conjugated('accept mercenaries', 'принять (примут) наёмников, принимать наёмников', '용병 수락'),
  everyday: conjugated('accept', 'принять (примут), принимать', '수락'),
  cues: ['mercenaries'],
  lists: ['nation'],
  ...aboutNation('accept', { en: 'accept mercenaries from', ru: 'принять наёмников:', ko: '용병 수락' }, [
    'none',
    'from',
  ]),
  check: ({ turn, nation }, order) => checkOtherPlayer(turn, nation, order.nation, 'H4'),
};
