import { optionalPlace, phrase, refuse } from '../../../../kit/index.ts';
import { FARTHEST } from '../../rules/order.ts';
import { accepts, hasMore, isAtUnits, readGoal, readLocatedUnits, readPlace, readPlaceAfter } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, restateUnits, writeAfter, writeUnits, writeWord } from '../writing.ts';

/** V1, Q7 */
export const advance: Verb<'advance'> = {
  words: { en: ['advance'], ru: ['продвинуться'], ko: ['전진'] },
  help: phrase('paths-of-glory.help-advance'),
  read(line) {
    const habit = (['always', 'none'] as const).find((word) => accepts(line, word));
    if (habit) return { verb: 'advance', units: [], habit, place: readPlaceAfter(line, 'at') };
    const units = !accepts(line, 'all') && isAtUnits(line) ? readLocatedUnits(line) : [];
    if (!hasMore(line)) return { verb: 'advance', units };
    accepts(line, 'to');
    if (accepts(line, 'farthest')) return { verb: 'advance', units, goal: FARTHEST };
    // The defending space may be spelled out on the way.
    const first = readPlace(line);
    return { verb: 'advance', units, goal: hasMore(line) ? readGoal(line) : first };
  },
  write({ units, goal, habit, place }, out) {
    if (habit) return [out.verb, writeWord(out, habit), writeAfter(out, 'at', place)];
    return [out.verb, writeUnits(out, units), writeAfter(out, 'to', goal === FARTHEST ? writeWord(out, goal) : goal)];
  },
  restate({ units, goal, habit, place }) {
    if (habit === 'none') return restateChoice(phrase('paths-of-glory.order-no-advance'), place);
    const isFarthest = goal === FARTHEST;
    const values = { force: restateUnits(units), isFarthest, goal: isFarthest ? null : optionalPlace(goal) };
    return restateChoice(phrase('paths-of-glory.order-advance', values), place);
  },
  topics: () => ['advance'],
  stand: ({ position }, { order }) =>
    order.habit ? position : refuse('paths-of-glory.advance-not-standing', {}, 'Q7'),
};
