/** C8, C9, Q8 to Q10: whether the attacker retreats, after a round. */

import { placeName, refuse } from '../../../../kit/index.ts';
import {
  type BattleAnswer,
  type Continue,
  ONE_MORE_ROUND,
  type RetreatChoices,
  type RetreatNow,
  refuseAt,
  retreatAnswers,
  retreatQuestion,
  soleAnswer,
} from '../../../axis-allies/index.ts';
import { isAircraft, isLand, isShip, isUnarmed } from '../../world/pieces.ts';
import type { Tactics } from '../../world/written-combat.ts';
import { isSubmergeNow, type Order } from '../order.ts';
import { ofType } from '../piece.ts';
import { type Battle, type BattleDecision, standstillOf } from './battle.ts';
import { leaderOf } from './casualties.ts';
import { weigh } from './fire.ts';

export const retreating: BattleDecision<'retreat'> = {
  asks({ battle }) {
    const isAsked = battle.state.tactics.asks && mayRetreat(battle) && !mustRetreat(battle);
    return isAsked ? [leaderOf(battle.field.world, battle.sides.attack)] : [];
  },

  question: ({ battle }) =>
    retreatQuestion(standstillOf(battle), retreatChoicesIn(battle), unansweredIn(battle).verb === 'retreat'),

  decide({ battle }, _, answers) {
    const { answer, refusals } = soleAnswer(Object.values(answers)[0], (order) => answerOf(battle, order));
    if (mayRetreat(battle) || mustRetreat(battle)) obey(battle, answer ?? unansweredIn(battle));
    return refusals;
  },
};

/** C8. Ships may also draw off from an enemy with which they can't trade blows, as a transport from a transport. */
function mayRetreat(battle: Battle): boolean {
  const leaving = battle.freeToLeave(battle.state.tactics.ways[0]);
  if (!battle.isOver) return leaving.length > 0;
  return battle.sides.defence.length > 0 && leaving.some(({ unit }) => isShip(unit));
}

/** C9: the attackers can be hit, and can't hit back. */
function mustRetreat(battle: Battle): boolean {
  return battle.isHelpless && !battle.isOver;
}

export function retreatChoicesIn(battle: Battle): RetreatChoices {
  const { ways } = battle.state.tactics;
  const marches = battle.freeToLeave(ways[0]).some(({ unit }) => !isAircraft(unit));
  return { ways: marches ? ways : [], hasSubmarines: ofType(battle.sides.attack, 'submarine').length > 0 };
}

/** C9, Q9 */
export function unansweredIn(battle: Battle): Continue | RetreatNow {
  const { field, state, sides } = battle;
  const { retreats, asks } = state.tactics;
  const order = retreats.find((retreat) => isMet(battle, retreat));
  const isOutweighed = (): boolean =>
    weigh(field.world, sides.attack, 'attack') < weigh(field.world, sides.defence, 'defence');
  const retreatsNow = order || mustRetreat(battle) || (asks && retreats.length === 0 && isOutweighed());
  // A force that must leave before any line is met still goes where its lines say.
  const to = (order ?? retreats.find((retreat) => retreat.to))?.to;
  return retreatsNow ? { verb: 'retreat', to } : ONE_MORE_ROUND;
}

/** C9, Q10 */
function isMet({ state, sides: { attack, defence } }: Battle, { when, count }: Tactics['retreats'][number]): boolean {
  if (when === 'rounds') return state.round >= count;
  if (when === 'units') return attack.length < count;
  if (when === 'land-units') return attack.filter(({ unit }) => isLand(unit)).length < count;
  const defenders = defence.filter(({ unit }) => !isUnarmed(unit)).length;
  return when === 'fewer-defenders' ? defenders <= count : defenders >= count;
}

/** Q8 */
function answerOf(battle: Battle, order: Order): BattleAnswer {
  const { place, tactics } = battle.state;
  const choices = retreatChoicesIn(battle);
  if (order.verb === 'continue') return order;
  if (isSubmergeNow(order) && (order.place ?? place) === place) {
    return choices.hasSubmarines ? order : refuseAt('aa1940.no-submarine-there', place, 'Q8');
  }
  if (order.verb !== 'retreat' || 'when' in order || (order.place ?? place) !== place) {
    refuse('axis-allies-questions.not-an-answer', { answers: retreatAnswers(choices) }, 'Q8');
  }
  checkWayBack(order.to, tactics.ways);
  return order;
}

/** C8 */
export function checkWayBack(to: string | undefined, ways: readonly string[]): void {
  if (to && !ways.includes(to)) refuse('aa1940.no-way-back', { to: placeName(to), ways: ways.map(placeName) }, 'C8');
}

function obey(battle: Battle, answer: BattleAnswer): void {
  const { state } = battle;
  if (answer.verb === 'retreat') battle.retreat(answer.to ?? state.tactics.ways[0]);
  else if (answer.verb === 'submerge') state.tactics = { ...state.tactics, diveAfter: 0 };
  else if (answer.always) state.tactics = { ...state.tactics, asks: false };
}
