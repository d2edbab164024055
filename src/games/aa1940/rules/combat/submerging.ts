/** C6, Q13: whether the defending submarines submerge, at the start of a round. */

import { mapValues } from '../../../../kit/index.ts';
import { answersSubmerge, soleAnswer, submergeQuestion } from '../../../axis-allies/index.ts';
import type { Holder } from '../../world/pieces.ts';
import { isSubmergeNow } from '../order.ts';
import { ofType, type Piece } from '../piece.ts';
import { type Battle, type BattleDecision, standstillOf } from './battle.ts';
import { byHolder } from './casualties.ts';

export const submerging: BattleDecision<'submerge'> = {
  asks({ battle }) {
    const { world, choices, place } = battle.field;
    // Attackers that have all submerged leave nothing to hide from.
    if (battle.sides.attack.length === 0) return [];
    const powers = byHolder(world, freeToDive(battle)).map(([power]) => power);
    return powers.filter((power) => choices.submerging(power, place) === 'ask');
  },

  question: ({ battle }, _, seat) =>
    submergeQuestion({ ...standstillOf(battle), rounds: battle.state.round - 1 }, divesUnasked(battle, seat)),

  decide({ battle }, _, answers) {
    const { world, place } = battle.field;
    const answered = mapValues(answers, (lines) =>
      soleAnswer(lines, (order) => answersSubmerge(order, isSubmergeNow(order) ? order : undefined, place)),
    );
    const divers = byHolder(world, freeToDive(battle)).filter(
      ([power]) => answered[power]?.answer ?? divesUnasked(battle, power),
    );
    battle.submerge(
      'defence',
      divers.flatMap(([, submarines]) => submarines),
    );
    battle.destroyDefenceless();
    return Object.values(answered).flatMap(({ refusals }) => refusals);
  },
};

function freeToDive({ state, sides }: Battle): Piece[] {
  return state.unhunted.includes('defence') ? ofType(sides.defence, 'submarine') : [];
}

/** By the power's standing order. One that asks has the default of `alone`. */
export function divesUnasked({ field, sides }: Battle, power: Holder): boolean {
  const choice = field.choices.submerging(power, field.place);
  if (choice === 'always' || choice === 'never') return choice === 'always';
  return sides.defence.every(({ unit }) => unit === 'submarine');
}
