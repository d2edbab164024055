import { offerPass, phrase } from '../../../../kit/index.ts';
import { spelt, type Verb } from '../vocabulary.ts';

export const pass: Verb<'pass'> = {
  words: spelt('pass', 'пас, пропускаю ход, пропустить ход, пропускаю', '패스'),
  read: () => ({ verb: 'pass' }),
  write: (_, out) => out.pick({ en: 'pass', ru: 'Пропускаю ход', ko: '패스' }),
  restate: () => phrase('melchior.said-pass'),
  offer: offerPass,
};
