import { optionalPlace, phrase, pickOne, refuse, wordList } from '../../../../kit/index.ts';
import { eligible, secondSpaces } from '../../rules/combat/advance.ts';
import { FARTHEST } from '../../rules/order.ts';
import { fightersNamed } from '../../rules/stock.ts';
import { isReduced, STACKING_LIMIT, without } from '../../world/pieces.ts';
import { pickFighters, placeChoice } from '../offering.ts';
import { accepts, hasMore, isAtUnits, readGoal, readLocatedUnits, readPlace, readPlaceAfter } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, restateUnits, writeAfter, writeUnits, writeWord } from '../writing.ts';

/** V1, Q7 */
export const advance: Verb<'advance'> = {
  words: {
    en: wordList('advance, advances'),
    ru: wordList('продвинуться, продвигаюсь, продвигается, занять'),
    ko: wordList('전진'),
  },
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
  offer({ stage, situation, draft, attack, mayStand }, out) {
    if (mayStand)
      return [{ title: phrase('paths-of-glory.tap-advance-always'), parts: [out.verb, writeWord(out, 'always')] }];
    const title = phrase(attack ? 'paths-of-glory.tap-advance-after' : 'paths-of-glory.tap-advance');
    if (attack)
      return [
        {
          title,
          parts: [
            out.verb,
            pickFighters(
              out,
              attack.filter(({ counter }) => !isReduced(counter)),
              'from',
              STACKING_LIMIT,
            ),
          ],
        },
      ];
    if (stage !== 'advance') return [];
    const { combat, world } = situation;
    const able = eligible(situation, combat);
    const left = without(
      able,
      fightersNamed(
        world,
        draft.flatMap(({ order }) => ('units' in order ? order.units : [])),
        able,
      ),
    );
    const goals = [combat.space, ...secondSpaces(situation, combat, left)];
    const choices = goals.map((goal) => ({
      ...placeChoice(goal, writeAfter(out, 'to', goal)),
      most: situation.roomIn(goal),
    }));
    return [{ title, parts: [out.verb, pickFighters(out, left, 'from'), pickOne(phrase('kit.pick-place'), choices)] }];
  },
};
