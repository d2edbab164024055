import { phrase } from '../../../../kit/index.ts';
import { refusalAt } from '../../../axis-allies/index.ts';
import { nomination } from '../nomination.ts';
import type { Verb } from '../vocabulary.ts';

/** D3 */
export const sponsor: Verb<'sponsor'> = {
  words: { en: ['sponsor'], ru: ['покровитель'], ko: ['후원'] },
  help: phrase('aa1914.help-sponsor'),
  ...nomination(
    'sponsor',
    (world, id) => (world.isMinorCapital(id) ? undefined : refusalAt('aa1914.raises-no-army', id, 'D3')),
    (situation, id) => situation.isDormant(id) && situation.patronOf(id) === null,
  ),
};
