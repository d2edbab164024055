import { phrase } from '../../../../kit/index.ts';
import type { Verb } from '../vocabulary.ts';

/** Q1 */
export const clear: Verb<'clear'> = {
  words: { en: ['clear'], ru: ['сбросить'], ko: ['초기화'] },
  read: () => ({ verb: 'clear' }),
  write: (_, out) => out.verb,
  restate: () => phrase('paths-of-glory.order-clear'),
  clears: () => true,
  offer: ({ situation, seat }, out) =>
    situation.position[seat].standing.length > 0
      ? [{ title: phrase('paths-of-glory.order-clear'), parts: [out.verb] }]
      : [],
};
