import { cruise } from '../../rules/turn/piracy.ts';
import { aboutPlace } from '../forms.ts';
import { also, conjugated, spelt, type Verb } from '../vocabulary.ts';

/** P5. */
export const pirate: Verb<'pirate'> = {
  words: also(spelt('pirate', '', '해적질'), conjugated('', 'пиратствовать, каперствовать', '')),
  nouns: spelt('piracy', 'пиратство, каперство, пиратить', ''),
  cues: ['fleet'],
  lists: ['place'],
  ...aboutPlace('pirate', { en: 'pirate in', ru: 'пиратствовать:', ko: '해적질' }),
  check: cruise,
};
