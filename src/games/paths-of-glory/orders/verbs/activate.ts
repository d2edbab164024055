import { distinct, phrase, placeName, wordList } from '../../../../kit/index.ts';
import { activateFor, requireActivated, requireSuppliedUnits } from '../../rules/action/activation.ts';
import { freeIn } from '../offering.ts';
import { readList, readPlace } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** A10 */
export const activate: Verb<'activate'> = {
  words: {
    en: wordList('activate, activates'),
    ru: wordList('активировать, активирую'),
    ko: wordList('활성화'),
  },
  read: (line) => ({ verb: 'activate', spaces: distinct(readList(line, readPlace)) }),
  write: ({ spaces }, out) => [out.verb, spaces.join(', ')],
  restate: ({ spaces }) => phrase('paths-of-glory.order-activate', { where: spaces.map(placeName) }),
  check: (plan, { spaces }, line) =>
    plan.tryParts(line, spaces, (space) => {
      requireSuppliedUnits(plan, space);
      if (plan.isPaidFor) requireActivated(plan, space);
      else activateFor(plan, 'attack', space, line);
      plan.action.open = distinct([...plan.action.open, space]);
    }),
  offerAt(place, turn, out) {
    const isChosen = turn.plan?.activations.has(place) || turn.plan?.position.action?.open.includes(place);
    const mayActivate = turn.stage === 'ops' || (turn.stage === 'attack' && !turn.due?.question);
    const isAble = mayActivate && freeIn(turn, place, 'attack').length > 0 && !isChosen;
    const isFacing = turn.situation.facesEnemy(turn.seat, place);
    return isAble && isFacing ? [{ title: phrase('paths-of-glory.tap-activate'), parts: [out.verb, place] }] : [];
  },
};
