import { phrase, refuse, russianVerbs, wordList } from '../../../../kit/index.ts';
import { armyName } from '../../world/names.ts';
import { namesArmy, takeArmy } from '../armies.ts';
import { byArmy, offerIfLawful } from '../offering.ts';
import { takeGuard, takeKeyword } from '../parts.ts';
import { hasKeyword, isArmy, isGuard, isLocative, isPlace } from '../terms/kinds.ts';
import type { Verb } from '../vocabulary.ts';
import { writeArmy } from '../writing.ts';

/** U4 */
export const recall: Verb<'recall'> = {
  words: {
    en: wordList('recall, recalls, withdraw, detach'),
    ru: [...russianVerbs('отозвать (отзовут), отзывать'), ...wordList('отзыв')],
    ko: wordList('소환, 철수'),
  },
  casualWords: [
    ...wordList('return, pull, bring, send, remove, take'),
    ...russianVerbs('вернуть, возвращать, забрать, забирать, вывести, выводить, отправить, отправлять'),
  ],
  stage: 'actions',
  fits: (terms) => terms.some(isGuard) && hasKeyword(terms, 'reserve'),
  read(line) {
    takeGuard(line);
    // «Вернуть гвардию в Рим-1» assigns it.
    const goal = line.left.find((term) => (isArmy(term) || isPlace(term)) && term.role === 'to' && !isLocative(term));
    if (goal) refuse('great-powers.stray', { word: goal.typed });
    takeKeyword(line, 'reserve');
    takeKeyword(line, 'army');
    return namesArmy(line) ? { verb: 'recall', army: takeArmy(line) } : { verb: 'recall' };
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
