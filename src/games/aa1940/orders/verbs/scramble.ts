import { phrase } from '../../../../kit/index.ts';
import { sortie } from '../sortie.ts';
import type { Verb } from '../vocabulary.ts';

/** S3 */
export const scramble: Verb<'scramble'> = {
  words: { en: ['scramble'], ru: ['вылет'], ko: ['긴급발진', '긴급 발진'] },
  help: phrase('aa1940.help-scramble'),
  ...sortie('scramble'),
};
