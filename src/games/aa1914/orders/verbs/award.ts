import { phrase } from '../../../../kit/index.ts';
import { refusalAt } from '../../../axis-allies/index.ts';
import { nomination } from '../nomination.ts';
import type { Verb } from '../vocabulary.ts';

/** D4 */
export const award: Verb<'award'> = {
  words: { en: ['award'], ru: ['отдать'], ko: ['양도'] },
  help: phrase('aa1914.help-award'),
  ...nomination(
    'award',
    (world, id) => (world.isSea(id) ? refusalAt('axis-allies.not-a-territory', id, 'D4') : undefined),
    (situation, id) => situation.at(id).contested && situation.powersIn(id).length > 2,
  ),
};
