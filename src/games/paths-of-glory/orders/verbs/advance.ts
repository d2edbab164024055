import { type Offer, optionalPlace, phrase, pickOne, refuse, wordList } from '../../../../kit/index.ts';
import type { Fighter } from '../../position/action.ts';
import { eligible, secondSpaces } from '../../rules/combat/advance.ts';
import { FARTHEST } from '../../rules/order.ts';
import { fightersNamed } from '../../rules/stock.ts';
import { isReduced, STACKING_LIMIT, without } from '../../world/pieces.ts';
import { hasChosen, pickFighters, placeChoice } from '../offering.ts';
import { accepts, hasMore, isAtUnits, readGoal, readLocatedUnits, readPlace, readPlaceAfter } from '../parts.ts';
import type { Offering, Verb } from '../vocabulary.ts';
import { type Out, restateChoice, restateUnits, writeAfter, writeUnits, writeWord } from '../writing.ts';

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
  offer(turn, out) {
    const { stage, situation, attack, ahead, mayStand } = turn;
    if (mayStand)
      return [{ title: phrase('paths-of-glory.tap-advance-always'), parts: [out.verb, writeWord(out, 'always')] }];
    const force = ahead.includes('advance') ? situation.combat.attack.fighters : attack?.force;
    const isFirst = !hasChosen(turn, 'advance');
    const stay = { title: phrase('paths-of-glory.order-no-advance'), parts: [out.verb, writeWord(out, 'none')] };
    if (force) return isFirst ? [offerAfterWin(force, out), stay] : [];
    return stage === 'advance' ? [offerNow(turn, out), ...(isFirst ? [stay] : [])] : [];
  },
};

function offerAfterWin(force: readonly Fighter[], out: Out): Offer {
  const full = force.filter(({ counter }) => !isReduced(counter));
  const reach = pickOne(phrase('paths-of-glory-combat.pick-reach'), [
    { text: '', label: phrase('paths-of-glory-combat.reach-one') },
    {
      text: `${writeWord(out, 'to')} ${writeWord(out, FARTHEST)}`,
      label: phrase('paths-of-glory-combat.reach-farthest'),
    },
  ]);
  const parts = [out.verb, pickFighters(out, full, 'from', STACKING_LIMIT), reach];
  return { title: phrase('paths-of-glory.tap-advance-after'), parts };
}

function offerNow({ situation, draft }: Offering, out: Out): Offer {
  const { combat, world } = situation;
  const able = eligible(situation, combat);
  const named = draft.flatMap(({ order }) => ('units' in order ? order.units : []));
  const left = without(able, fightersNamed(world, named, able));
  const choices = [combat.space, ...secondSpaces(situation, combat, left)].map((goal) => ({
    ...placeChoice(goal, writeAfter(out, 'to', goal)),
    most: situation.roomIn(goal),
  }));
  const parts = [out.verb, pickFighters(out, left, 'from'), pickOne(phrase('kit.pick-place'), choices)];
  return { title: phrase('paths-of-glory.tap-advance'), parts };
}
