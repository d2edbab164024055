/** One power's turn, in the order of G2. */

import {
  byKey,
  type Dice,
  existing,
  type OrderLine,
  type Remark,
  type Resolution,
  type Seat,
  type Submissions,
} from '../../../kit/index.ts';
import type { Planned } from '../../axis-allies/index.ts';
import { NO_DICE, requireChecked } from '../../axis-allies/index.ts';
import { isolationIsOver, type Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Power } from '../world/pieces.ts';
import type { Task } from '../world/written-combat.ts';
import { Choices } from './choices.ts';
import type { Event } from './events.ts';
import type { Order } from './order.ts';
import type { Plan } from './plan/plan.ts';
import { settleControl } from './turn/control.ts';
import { collectIncome, payForPurchases, placeNewUnits } from './turn/economy.ts';
import { fightAshore, mobiliseMinors } from './turn/land-battle.ts';
import { callOff, goAshore, regroup } from './turn/landings.ts';
import { march, sailFleets, stowCargo } from './turn/movement.ts';
import { pause, resume } from './turn/pause.ts';
import { AGENDA } from './turn/questions.ts';
import { internStragglers, testRevolution } from './turn/revolution.ts';
import { SeaCombat } from './turn/sea-battle.ts';
import { Turn } from './turn/turn.ts';
import { winnerAfter } from './turn/victory.ts';

type Step = Resolution<Position, Event>;

export function resolveTurn(planned: Planned<Plan, Order>, choices: Choices, dice: Dice): Step {
  const { plan, orders, refusals } = planned;
  requireChecked(refusals);
  const turn = new Turn(plan, choices, dice);
  turn.record({ kind: 'orders', power: turn.mover, lines: orders.map((order) => order.number) });
  recordPrelude(turn);
  payForPurchases(turn);
  march(turn);
  mobiliseMinors(turn);
  const intended = plan.landings();
  // X1: a landing's sea battle is fought even if mines then sink its transports, or it is called off (M4).
  const battles = plan.seaBattles().map((zone): Task => ({ task: 'battle', zone, tactics: plan.tacticsIn(zone) }));
  callOff(turn, intended, sailFleets(turn));
  return carryOn(new SeaCombat(turn, battles));
}

/** Q18, Q19: goes on with a turn from its open question. */
export function resolveAnswers(paused: Situation, submissions: Submissions<Order>, choices: Choices, dice: Dice): Step {
  const { seats } = existing(paused.position.question, 'question');
  const combat = resume(paused, choices, dice);
  recordPrelude(combat.turn);
  const answers = byKey(seats, (seat) => submissions[seat] ?? []);
  requireChecked(AGENDA.answer(combat, combat, answers));
  return carryOn(combat);
}

export function answerFaults(paused: Situation, seat: Seat, lines: readonly OrderLine<Order>[]): readonly Remark[] {
  const combat = resume(paused, Choices.DEFAULTS, NO_DICE);
  return AGENDA.answer(combat, combat, { [seat]: lines });
}

/** The sea battles as far as a question, or else those and the rest of the turn. */
function carryOn(combat: SeaCombat): Step {
  const { turn } = combat;
  const asked = AGENDA.run(combat, combat, turn.dice, turn.now.asks);
  if (asked.length > 0) return { position: pause(combat, asked), events: turn.events };

  const landings = goAshore(turn);
  stowCargo(turn);
  fightAshore(turn, landings);
  settleControl(turn);
  placeNewUnits(turn);
  // X8: the new infantry that some guns were waiting for may have been forfeited (K2).
  for (const place of turn.places) regroup(turn, place);
  collectIncome(turn);
  internStragglers(turn);
  testRevolution(turn);
  endTurn(turn);
  return { position: turn.now.position, events: turn.events };
}

function recordPrelude(turn: Turn): void {
  const { repairs, provokesAmerica } = turn.plan.prelude;
  if (turn.start.position.just_declared) {
    turn.now.set({ just_declared: false });
    turn.record({ kind: 'submarine-warfare' });
  }
  if (provokesAmerica) turn.record({ kind: 'america-joins', cause: 'attacked' });
  for (const repair of repairs) turn.record({ kind: 'repaired', ...repair });
}

function endTurn(turn: Turn): void {
  const { now, world, mover } = turn;
  const winner = winnerAfter(now, mover);
  if (winner) {
    now.set({ winner });
    turn.record({ kind: 'victory', side: winner });
    return;
  }
  // R3: Russia has no more turns.
  const playing = (power: Power): boolean => power !== 'russia' || now.isAtWar(power);
  const later = world.powers.slice(world.powers.indexOf(mover) + 1).find(playing);
  const next = later ?? (world.powers.find(playing) as Power);
  const round = now.position.round + (later ? 0 : 1);
  now.set({ turn: next, round });
  if (!now.isAtWar('usa') && isolationIsOver(world, round, next)) {
    now.set({ usa_at_war: true });
    turn.record({ kind: 'america-joins', cause: 'time' });
  }
}
