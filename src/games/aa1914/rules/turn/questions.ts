/** Q18, Q19: the choices in a sea battle, and who is asked for them. */

import {
  Agenda,
  type Decision,
  mapValues,
  placeName,
  pooled,
  refuse,
  type Submissions,
} from '../../../../kit/index.ts';
import {
  answersSubmerge,
  type BattleAnswer,
  ONE_MORE_ROUND,
  type RetreatChoices,
  retreatAnswers,
  retreatQuestion,
  type Standstill,
  soleAnswer,
  submergeQuestion,
} from '../../../axis-allies/index.ts';
import { troops } from '../../world/names.ts';
import type { Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { BattleState, Task, TaskOf } from '../../world/written-combat.ts';
import { breaksOff, dives, fleetWeight, warshipCount } from '../combat/sea.ts';
import { isSubmergeNow, type Order } from '../order.ts';
import type { SeaCombat } from './sea-battle.ts';

/** All that a question's wording and its default turn on. It is public. */
export interface Standoff {
  readonly world: World;
  readonly battle: BattleState;
}

type SeaDecision = Decision<Standoff, SeaCombat, Task, Order>;

/** Q18: after each round. */
const retreating: SeaDecision = {
  asks: ({ battle, isUndecided, turn }) => (battle.tactics.asks && isUndecided ? [turn.mover] : []),

  question: (standoff) =>
    retreatQuestion(standstillOf(standoff), retreatChoices(standoff), attackersDefault(standoff).verb === 'retreat'),

  decide(combat, _, answers) {
    const { battle, turn } = combat;
    const { answer, refusals } = soleAnswer(answers[turn.mover], (order) => attackersAnswer(combat, order));
    // With `ask`, a limit only sets the default of a question, so S7 comes first.
    const isSettled = battle.tactics.asks && !combat.isUndecided;
    obey(combat, isSettled ? ONE_MORE_ROUND : (answer ?? attackersDefault(combat)));
    return refusals;
  },
};

/** D5, Q19: before each round. */
const submerging: SeaDecision = {
  asks: ({ world, battle, turn }) =>
    submariners({ world, battle }).filter((power) => turn.choices.submerging(power, battle.zone) === 'ask'),

  question: (standoff) => submergeQuestion(standstillOf(standoff), defendersDefault(standoff).verb === 'submerge'),

  decide(combat, _, answers: Submissions<Order>) {
    const { battle, turn } = combat;
    const answered = mapValues(answers, (lines) =>
      soleAnswer(lines, (order) => answersSubmerge(order, isSubmergeNow(order) ? order : undefined, battle.zone)),
    );
    const policyOf = (power: Power) => (power in answers ? 'ask' : turn.choices.submerging(power, battle.zone));
    const diving = submariners(combat).filter(
      (power) => answered[power]?.answer ?? dives(policyOf(power), battle.defenders),
    );
    combat.agenda.unshift({ task: 'round', diving });
    return Object.values(answered).flatMap(({ refusals }) => refusals);
  },
};

export const AGENDA = new Agenda<Standoff, SeaCombat, Task, Order>({
  battle: { run: (combat, { zone, tactics }: TaskOf<'battle'>) => combat.open(zone, tactics) },
  submerge: submerging,
  round: { run: (combat, { diving }: TaskOf<'round'>) => combat.fightRound(diving) },
  retreat: retreating,
});

function submariners({ world, battle: { defenders } }: Standoff): Power[] {
  return world.holdersOf(defenders).filter((power) => defenders[power]?.submarine);
}

function standstillOf({ battle: { zone, rounds, attackers, defenders } }: Standoff): Standstill {
  return { place: zone, rounds, attackers: troops(pooled(attackers)), defenders: troops(pooled(defenders)) };
}

/** S6: nobody retreats, so there is no way to name. */
export function retreatChoices({ battle }: Standoff): RetreatChoices {
  return { ways: [], hasSubmarines: Boolean(pooled(battle.attackers).submarine) };
}

/** S6, Q18: by the attack's limits. One that asks and has none goes by the weights (Q3). */
export function attackersDefault({ world, battle: { tactics, rounds, attackers, defenders } }: Standoff): BattleAnswer {
  const goesByWeight = tactics.asks && tactics.rounds === undefined && tactics.until === undefined;
  const leaves = goesByWeight
    ? fleetWeight(world, attackers, 'attack') < fleetWeight(world, defenders, 'defence')
    : breaksOff(tactics, rounds, warshipCount(attackers));
  return leaves ? { verb: 'retreat' } : ONE_MORE_ROUND;
}

/** Q19 */
export function defendersDefault({ battle }: Standoff): BattleAnswer {
  return dives('ask', battle.defenders) ? { verb: 'submerge' } : ONE_MORE_ROUND;
}

function attackersAnswer(standoff: Standoff, order: Order): BattleAnswer {
  const { zone } = standoff.battle;
  const choices = retreatChoices(standoff);
  if (order.verb === 'continue') return order;
  if (!(order.verb === 'retreat' || isSubmergeNow(order)) || (order.place ?? zone) !== zone) {
    refuse('axis-allies-questions.not-an-answer', { answers: retreatAnswers(choices) }, 'Q18');
  }
  if (order.verb === 'retreat' && order.to) refuse('aa1914.retreat-moves-nothing', {}, 'Q18', 'S6');
  if (order.verb === 'submerge' && !choices.hasSubmarines)
    refuse('aa1914.no-submarine', { zone: placeName(zone) }, 'Q18');
  return order;
}

function obey(combat: SeaCombat, answer: BattleAnswer): void {
  const { battle } = combat;
  if (answer.verb === 'retreat') {
    combat.close();
    return;
  }
  if (answer.verb === 'submerge') battle.tactics = { ...battle.tactics, submerge: true };
  else if (answer.always) battle.tactics = { ...battle.tactics, asks: false };
  combat.fightOn();
}
