import { phrase } from '../../../../kit/index.ts';
import type { Verb } from '../vocabulary.ts';

/** Q1 */
export const clear: Verb<'clear'> = {
  words: { en: ['clear'], ru: ['сбросить'], ko: ['초기화'] },
  read: () => ({ verb: 'clear' }),
  write: (_, out) => out.verb,
  restate: () => phrase('paths-of-glory.order-clear'),
  clears: () => true,
};
