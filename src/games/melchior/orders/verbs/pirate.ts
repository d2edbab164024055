import { cruise } from '../../rules/turn/piracy.ts';
import { aboutPlace } from '../forms.ts';
import { spelt, type Verb } from '../vocabulary.ts';

/** P5. */
export const pirate: Verb<'pirate'> = {
  words: spelt('pirate, piracy', 'пиратствовать, пиратствую, пиратствуй, пиратствуйте, пиратство, пиратить', '해적질'),
  cues: ['fleet'],
  ...aboutPlace('pirate', { en: 'pirate in', ru: 'пиратствовать:', ko: '해적질' }),
  check: cruise,
};
