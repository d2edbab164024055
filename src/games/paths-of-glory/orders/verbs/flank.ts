import { phrase, wordList } from '../../../../kit/index.ts';
import type { Verb } from '../vocabulary.ts';
import { attack, offerAttack } from './attack.ts';

/** C8: an attack with a flank attempt. */
export const flank: Verb<'flank'> = {
  ...attack,
  words: {
    en: wordList('flank, flanks, flank attack, flank attacks, outflank'),
    ru: wordList('охват, охватить, фланговая атака'),
    ko: wordList('측면공격, 측면 공격'),
  },
  help: undefined,
  read: (line) => ({ ...attack.read(line), verb: 'flank' }),
  offerAt: (place, turn, out) => offerAttack(place, turn, out, phrase('paths-of-glory.tap-flank'), true),
};
