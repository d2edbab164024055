import { offerPass, phrase } from '../../../../kit/index.ts';
import { spelt, type Verb } from '../vocabulary.ts';

export const pass: Verb<'pass'> = {
  words: spelt(
    'pass, skip turn, do nothing',
    'пас, пасую, пропускаю ход, пропустить ход, пропускаем ход, пропускает ход, пропуск хода, ход пропускаю',
    'пропускаю, ничего не делаю, ничего не делаем, ничего не предпринимаю',
    '패스',
  ),
  read: () => ({ verb: 'pass' }),
  write: (_, out) => out.pick({ en: 'pass', ru: 'Пропускаю ход', ko: '패스' }),
  restate: () => phrase('melchior.said-pass'),
  offer: offerPass,
};
