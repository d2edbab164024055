import { phrase, placeName, refusal } from '../../../../kit/index.ts';
import { nomination } from '../nomination.ts';
import type { Verb } from '../vocabulary.ts';

/** D4 */
export const award: Verb<'award'> = {
  words: { en: ['award'], ru: ['отдать'], ko: ['양도'] },
  help: phrase('aa1914.help-award'),
  ...nomination('award', (world, id) =>
    world.isSea(id) ? refusal('axis-allies.not-a-territory', { place: placeName(id) }, 'D4') : undefined,
  ),
};
