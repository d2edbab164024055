import { cruise } from '../../rules/turn/piracy.ts';
import { aboutPlace } from '../forms.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';

/** P6. */
export const hunt: Verb<'hunt'> = {
  words: conjugated('hunt', 'охотиться, ловить, искать (ищут) пиратов', '토벌'),
  nouns: spelt('', 'охота, борьба с пиратами, борьба с пиратством', ''),
  cues: ['attack', 'pirates', 'pirate', 'fleet'],
  fits: (line) => line.says('hunt') || (line.says('attack') && line.says('pirates', 'pirate')),
  lists: ['place'],
  ...aboutPlace('hunt', { en: 'hunt pirates in', ru: 'ловить пиратов:', ko: '해적 토벌' }),
  check: cruise,
};
