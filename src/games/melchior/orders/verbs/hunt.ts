import { cruise } from '../../rules/turn/piracy.ts';
import { aboutPlace } from '../forms.ts';
import { spelt, type Verb } from '../vocabulary.ts';

/** P6. */
export const hunt: Verb<'hunt'> = {
  words: spelt('hunt', 'охотиться, охочусь, охоться, ловить, ловлю, лови', '토벌'),
  cues: ['attack', 'pirates', 'pirate', 'fleet'],
  fits: (line) => line.says('hunt') || (line.says('attack') && line.says('pirates', 'pirate')),
  ...aboutPlace('hunt', { en: 'hunt pirates in', ru: 'ловить пиратов:', ko: '해적 토벌' }),
  check: cruise,
};
