import { offerPass, phrase, pass as plainPass } from '../../../../kit/index.ts';
import type { Verb } from '../vocabulary.ts';

export const pass: Verb<'pass'> = {
  ...plainPass,
  words: { en: ['pass'], ru: ['пас', 'пасую', 'пропуск', 'пропустить ход', 'пропускаю ход'], ko: ['패스'] },
  stage: 'any',
  restate: () => phrase('great-powers.order-pass'),
  offer: offerPass,
};
