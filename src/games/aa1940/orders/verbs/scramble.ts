import { phrase, wordList } from '../../../../kit/index.ts';
import { sortie } from '../sortie.ts';
import type { Verb } from '../vocabulary.ts';

/** S3 */
export const scramble: Verb<'scramble'> = {
  words: {
    en: wordList('scramble, scrambles, scrambling'),
    ru: wordList('вылет, вылетать, вылетаю, скрамбл'),
    ko: wordList('긴급발진, 긴급 발진, 스크램블, 긴급 출격'),
  },
  help: phrase('aa1940.help-scramble'),
  ...sortie('scramble'),
};
