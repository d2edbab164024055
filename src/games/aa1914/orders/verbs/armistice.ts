import { Lexicon, phrase, refuse } from '../../../../kit/index.ts';
import type { Verb } from '../vocabulary.ts';

const ANSWER_WORDS = { accept: ['принять', '수락'], decline: ['отклонить', '거절'] };
const ANSWERS = Lexicon.ofKeywords(ANSWER_WORDS);

/** R2 */
export const armistice: Verb<'armistice'> = {
  words: { en: ['armistice'], ru: ['перемирие'], ko: ['휴전'] },
  help: phrase('aa1914.help-armistice'),
  read: (line) => ({ verb: 'armistice', choice: line.expect(ANSWERS, phrase('aa1914.an-answer')) }),
  write: ({ choice }, out) => [out.verb, out.keyword(ANSWER_WORDS, choice)],
  restate: ({ choice }) => phrase(`aa1914.order-armistice-${choice}`),
  topics: () => ['armistice'],
  stand: ({ position }, _, seat) => (seat === 'germany' ? position : refuse('aa1914.only-germany-treats', {})),
};
