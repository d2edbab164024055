/** C10, Q11, Q12: which units take the hits, once both sides have thrown. */

import {
  countOf,
  groupBy,
  type OrderLine,
  only,
  type Phrase,
  phrase,
  placeName,
  plus,
  refusal,
  refusalsOf,
  refuse,
  sizeOf,
  tally,
} from '../../../../kit/index.ts';
import { type Answered, answerLines, forcesLeft } from '../../../axis-allies/index.ts';
import { troops } from '../../world/names.ts';
import { AIRCRAFT, type Force, type Holder, isAircraft, type Power } from '../../world/pieces.ts';
import type { Hits, TaskOf } from '../../world/written-combat.ts';
import type { Order } from '../order.ts';
import { forceOfPieces } from '../piece.ts';
import { type Battle, type BattleDecision, standstillOf } from './battle.ts';
import { leaderOf, tollOn } from './casualties.ts';
import { ROLES, type Role } from './fire.ts';
import { beyondReach, extremeTolls, hitsIn, namedPart, survivorsOf, type Toll } from './toll.ts';

type LossTask = TaskOf<'losses'>;

/** One side's hits, waiting to be taken. */
export interface Reckoning {
  readonly role: Role;
  /** C11: the power whose order of loss counts. */
  readonly leader: Holder;
  /** The units that the hits may fall on. */
  readonly force: Force;
  readonly hits: Hits;
  /** By the order of loss. */
  readonly byDefault: Toll;
}

export const choosingLosses: BattleDecision<'losses'> = {
  asks({ battle }, task) {
    const { world, choices, place } = battle.field;
    const wishing = ROLES.filter((role) => choices.asksLosses(leaderOf(world, battle.sides[role]), place));
    const choosing = wishing
      .map((role) => reckoningOf(battle, task, role))
      .filter((each) => optionsIn(battle, each).length > 1);
    return choosing.map(({ leader }) => leader);
  },

  question({ battle }, task, seat) {
    const reckoning = reckoningFor(battle, task, seat);
    const values = { place: placeName(battle.state.place), forces: forcesLeft(standstillOf(battle)) };
    return {
      task: phrase('aa1940-questions.losses', { ...values, answers: lossAnswers(reckoning) }),
      fallback: phrase('aa1940-questions.default-losses', { force: troops(namedPart(reckoning.byDefault)) }),
    };
  },

  decide({ battle }, task, answers) {
    const reckonings = ROLES.filter((role) => hitsIn(task.hits[role]) > 0).map((role) =>
      reckoningOf(battle, task, role),
    );
    const refusals = reckonings.flatMap((reckoning) => {
      const { answer, refusals: own } = tollAnswered(battle, reckoning, answers[reckoning.leader]);
      battle.suffer(reckoning.role, answer ?? reckoning.byDefault);
      return own;
    });
    battle.destroyDefenceless();
    return refusals;
  },
};

export function reckoningOf({ field, state, sides }: Battle, task: LossTask, role: Role): Reckoning {
  const exposed = task.isAntiAircraft ? sides[role].filter(({ unit }) => isAircraft(unit)) : sides[role];
  const hits = task.hits[role];
  const byDefault = tollOn(field, exposed, hits, role === 'attack' && state.tactics.keepsLand);
  return { role, leader: leaderOf(field.world, exposed), force: forceOfPieces(exposed), hits, byDefault };
}

/** For a seat that is asked. */
export function reckoningFor(battle: Battle, task: LossTask, seat: Power): Reckoning {
  return reckoningOf(battle, task, battle.sides.attack.some(({ power }) => power === seat) ? 'attack' : 'defence');
}

/** Q11: the default, and other tolls that leave different survivors. There are some exactly when the side has a choice. */
export function optionsIn({ field }: Battle, { force, hits, leader, byDefault }: Reckoning): Toll[] {
  const tolls = [byDefault, ...extremeTolls(force, hits, field.choices.losses(leader, field.place))];
  return [...groupBy(tolls, (toll) => JSON.stringify(survivorsOf(force, toll))).values()].map(([toll]) => toll);
}

/** Q12 */
function lossAnswers({ hits, byDefault, force }: Reckoning): Phrase {
  const named = namedPart(byDefault);
  return phrase('aa1940-questions.loss-answers', {
    count: sizeOf(named),
    example: troops(named),
    absorbed: byDefault.battleship ?? 0,
    bySubmarines: countOf(force, AIRCRAFT) > 0 ? hits.aircraft : 0,
    byAircraft: force.submarine ? hits.submarines : 0,
    hasCarrier: force.carrier !== undefined,
  });
}

/** Q12. The units may be named over several lines. */
function tollAnswered(battle: Battle, reckoning: Reckoning, given?: readonly OrderLine<Order>[]): Answered<Toll> {
  const lines = answerLines(given);
  const last = lines.at(-1);
  if (!last) return { refusals: [] };
  const answers = lossAnswers(reckoning);
  const { place } = battle.state;
  let named: Toll = {};
  const refusals = refusalsOf(lines, ({ order }) => {
    if (order.verb !== 'losses' || (order.place ?? place) !== place) {
      refuse('axis-allies-questions.not-an-answer', { answers }, 'Q12');
    }
    const more = plus(named, 'force' in order ? order.force : tally(order.types));
    checkToll(reckoning, more, answers);
    named = more;
  });
  if (refusals.length > 0) return { refusals };
  const toll = plus(named, only(reckoning.byDefault, ['battleship']));
  if (sizeOf(toll) === sizeOf(reckoning.byDefault)) return { answer: toll, refusals };
  const tooFew = refusal('aa1940-questions.loss-count', { named: sizeOf(named), answers }, 'Q12');
  return { refusals: [{ line: last.number, ...tooFew }] };
}

function checkToll({ force, hits, byDefault }: Reckoning, named: Toll, answers: Phrase): void {
  if (named.battleship) refuse('aa1940-questions.battleships-absorb', {}, 'Q11');
  if (sizeOf(named) > sizeOf(namedPart(byDefault)))
    refuse('aa1940-questions.loss-count', { named: sizeOf(named), answers }, 'Q12');
  const unit = beyondReach(force, hits, named);
  if (unit)
    refuse(
      'aa1940-questions.beyond-reach',
      { force: troops(only(named, [unit])), held: troops(force), answers },
      'Q12',
      'C5',
    );
  if ((named.transport ?? 0) > (byDefault.transport ?? 0)) refuse('aa1940-questions.transports-last', {}, 'C7');
}
