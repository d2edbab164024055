import { phrase, refuse } from '../../../../kit/index.ts';
import { armyName } from '../../world/names.ts';
import { byArmy, offerIfLawful } from '../offering.ts';
import { takeArmy, takeGuard, writeArmy } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** U4 */
export const recall: Verb<'recall'> = {
  words: { en: ['recall'], ru: ['отозвать', 'отзови', 'отзовите', 'отзываю'], ko: ['소환', '철수'] },
  stage: 'actions',
  read(line) {
    takeGuard(line);
    return line.left.length === 0 ? { verb: 'recall' } : { verb: 'recall', army: takeArmy(line) };
  },
  write: ({ army }, out) => [
    out.verb,
    out.pick({ en: 'guard', ru: 'гвардию', ko: '친위대' }),
    army && writeArmy(out, army),
  ],
  restate: () => phrase('great-powers.order-recall'),
  check(plan, { army }, line) {
    plan.checkHasGuard();
    const post = plan.now.guardPost(plan.family) ?? refuse('great-powers.guard-in-reserve', {}, 'U4');
    if (army && army !== post) refuse('great-powers.guard-elsewhere', { army: armyName(post) }, 'U4');
    plan.claimGuard(line, 'leaves');
  },
  ...byArmy((army, turn) => {
    const title = phrase('great-powers.tap-recall', { army: armyName(army) });
    return offerIfLawful(turn, { verb: 'recall', army }, title);
  }),
};
