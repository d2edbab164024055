import { phrase } from '../../../../kit/index.ts';
import { unrestOf } from '../../rules/turn/quiet.ts';
import type { Verb } from '../vocabulary.ts';

/** Q14. It parts a mail in two, so it is checked in orders/quiet-turn.ts. */
export const noncombat: Verb<'noncombat'> = {
  words: { en: ['noncombat', 'non combat'], ru: ['небоевой'], ko: ['비전투'] },
  help: phrase('aa1940-quiet.help'),
  read: () => ({ verb: 'noncombat' }),
  write: (_, out) => out.verb,
  restate: () => phrase('aa1940-quiet.order'),
  offer: ({ plan }, out) =>
    plan?.board.isCombatStep && !unrestOf(plan)
      ? [{ title: phrase('aa1940-quiet.tap'), parts: [out.verb], opens: true }]
      : [],
};
