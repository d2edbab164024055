import { offerPass, phrase, pass as plainPass, wordList } from '../../../../kit/index.ts';
import type { Verb } from '../vocabulary.ts';

export const pass: Verb<'pass'> = {
  ...plainPass,
  words: {
    en: wordList('pass'),
    ru: wordList(
      'пас, пасую, пасуем, пасуют, пропуск, пропуск хода, пропустить ход, пропускаю ход, пропускаем ход, ход пропускаю',
    ),
    ko: wordList('패스'),
  },
  casualWords: wordList('пропускаю, пропускаем, пропускаю стадию, skip my turn, skip turn'),
  stage: 'any',
  restate: () => phrase('great-powers.order-pass'),
  offer: offerPass,
};
