import type { Verb } from '../vocabulary.ts';
import { attack } from './attack.ts';

/** C8: an attack with a flank attempt. */
export const flank: Verb<'flank'> = {
  ...attack,
  words: { en: ['flank'], ru: ['охват'], ko: ['측면공격', '측면 공격'] },
  help: undefined,
  read: (line) => ({ ...attack.read(line), verb: 'flank' }),
};
