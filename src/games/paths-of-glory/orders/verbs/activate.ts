import { distinct, phrase, placeName } from '../../../../kit/index.ts';
import { activateFor, requireSuppliedUnits } from '../../rules/action/activation.ts';
import { readList, readPlace } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** A10 */
export const activate: Verb<'activate'> = {
  words: { en: ['activate'], ru: ['активировать'], ko: ['활성화'] },
  read: (line) => ({ verb: 'activate', spaces: distinct(readList(line, readPlace)) }),
  write: ({ spaces }, out) => [out.verb, spaces.join(', ')],
  restate: ({ spaces }) => phrase('paths-of-glory.order-activate', { where: spaces.map(placeName) }),
  check: (plan, { spaces }, line) =>
    plan.tryParts(line, spaces, (space) => {
      requireSuppliedUnits(plan, space);
      activateFor(plan, 'attack', space, line);
      plan.action.open = distinct([...plan.action.open, space]);
    }),
};
