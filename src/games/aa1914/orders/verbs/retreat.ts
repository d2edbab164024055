import { phrase, refuse } from '../../../../kit/index.ts';
import { RETREAT_NOW } from '../../../axis-allies/index.ts';
import type { Verb } from '../vocabulary.ts';

/** Q18: it breaks the battle off, and moves nothing (S6). */
export const retreat: Verb<'retreat'> = {
  ...RETREAT_NOW,
  help: phrase('aa1914.help-retreat'),
  restate: () => phrase('aa1914.order-break-off'),
  check: () => refuse('aa1914.retreat-unasked', {}, 'Q18'),
  offer: ({ asked }, out) =>
    asked === 'retreat' ? [{ title: phrase('aa1914.order-break-off'), parts: [out.verb] }] : [],
};
