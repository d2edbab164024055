import { phrase, wordList } from '../../../../kit/index.ts';
import { sortie } from '../sortie.ts';
import type { Verb } from '../vocabulary.ts';

/** R2 */
export const intercept: Verb<'intercept'> = {
  words: {
    en: wordList('intercept, intercepts, interception, interceptions, interceptors'),
    ru: wordList('перехват, перехватывать, перехватываю'),
    ko: ['요격'],
  },
  help: phrase('aa1940.help-intercept'),
  ...sortie('intercept'),
};
