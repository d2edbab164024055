import { Lexicon, phrase, pickOne, refuse } from '../../../../kit/index.ts';
import { standing } from '../../../axis-allies/index.ts';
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
  offer({ situation: { world, position }, seat }, out) {
    const choices = (['accept', 'decline'] as const).map((choice) => ({
      text: out.keyword(ANSWER_WORDS, choice),
      label: phrase(`aa1914.order-armistice-${choice}`),
    }));
    const isOpen = seat === 'germany' && world.options.revolution === 'armistice' && position.revolution === null;
    return isOpen
      ? [standing(phrase('aa1914.tap-armistice'), [out.verb, pickOne(phrase('aa1914.pick-answer'), choices)])]
      : [];
  },
};
