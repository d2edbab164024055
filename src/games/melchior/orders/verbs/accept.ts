import { checkOtherPlayer } from '../conditions.ts';
import { aboutNation } from '../forms.ts';
import { spelt, type Verb } from '../vocabulary.ts';

/** H4. The other party's `lend` does the work. */
export const accept: Verb<'accept'> = {
  words: spelt('accept', 'принять, принимать, принимаю, приму, прими, примите', '수락'),
  ...aboutNation('accept', { en: 'accept mercenaries from', ru: 'принять наёмников:', ko: '용병 수락' }),
  check: ({ turn, nation }, order) => checkOtherPlayer(turn, nation, order.nation, 'H4'),
};
