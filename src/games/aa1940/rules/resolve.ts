import type { Dice, Resolution, Submissions } from '../../../kit/index.ts';
import type { Planned } from '../../axis-allies/index.ts';
import { requireChecked } from '../../axis-allies/index.ts';
import { hasMarks, type Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { type Facility, isAircraft, type Power, targetOf, WORKS } from '../world/pieces.ts';
import type { Choices } from './choices.ts';
import type { Event } from './events.ts';
import type { Order } from './order.ts';
import type { Plan } from './plan/plan.ts';
import { declareWar, rememberProvocations } from './politics/declarations.ts';
import { beginCombat, COMBAT } from './turn/battles.ts';
import { Combat } from './turn/combat.ts';
import { collectIncome } from './turn/economy.ts';
import { putAshore } from './turn/landings.ts';
import { enlistNeutral } from './turn/neutrals.ts';
import { relieveExiles } from './turn/repercussions.ts';
import { Step } from './turn/step.ts';
import { awardVictory, reviewClaims } from './turn/victory.ts';

export function resolveStep(planned: Planned<Plan, Order>, choices: Choices, dice: Dice): Resolution<Position, Event> {
  const { plan, orders, refusals } = planned;
  requireChecked(refusals);
  const step = new Step(plan, choices, dice);
  for (const { number, order } of orders) {
    const verb = order.verb === 'submerge' ? 'dive' : order.verb;
    step.record({ kind: 'order', line: number, verb, place: aimOf(order) });
  }
  rememberProvocations(step.now);
  if (plan.board.isCombatStep) combatStep(beginCombat(step));
  else noncombatStep(step);
  return { position: step.now.finished, events: step.events };
}

/** Q1: the answers to a question are a step of their own, which takes the combat on from where it stopped. */
export function resolveAnswers(
  before: Situation,
  answers: Submissions<Order>,
  choices: Choices,
  dice: Dice,
): Resolution<Position, Event> {
  const combat = Combat.resumed(before, choices, dice);
  requireChecked(COMBAT.answer(combat, combat, answers));
  combatStep(combat);
  return { position: combat.step.now.finished, events: combat.step.events };
}

function aimOf(order: Order): string | null {
  if ('from' in order || order.verb === 'ship') return order.to;
  return ('place' in order && order.place) || null;
}

/** Fights the battles, to their end or to the next question. */
function combatStep(combat: Combat): void {
  const { step } = combat;
  const asked = COMBAT.run(combat, combat, step.dice, step.now.asks);
  const paused = asked.length > 0 ? combat.pause(asked) : undefined;
  // K1
  for (const piece of step.pieces.touched) {
    const hasActed = piece.power === step.mover && (piece.line !== undefined || piece.fought);
    if (isAircraft(piece.unit)) piece.flown = hasActed;
    else if (hasActed || piece.landsIn) piece.spent = true;
  }
  step.pieces.writeTo(step.now);
  step.now.set({ question: paused?.question, combat: paused?.combat });
  if (paused) return;
  rememberProvocations(step.now);
  reviewClaims(step);
  step.now.set({ phase: 'noncombat' });
}

function noncombatStep(step: Step): void {
  const { plan, now } = step;
  for (const landing of plan.landings) putAshore(step, landing);
  for (const place of plan.claimed) enlistNeutral(step, place, step.mover, 'N2');
  relieveExiles(step);
  buildFacilities(step);
  step.pieces.writeTo(now);
  for (const enemy of plan.lateEnemies) step.events.push(...declareWar(now, enemy));
  collectIncome(step);
  reviewClaims(step);
  passTurn(step);
}

/** U3 */
function buildFacilities({ now, plan }: Step): void {
  for (const { place, goods } of plan.events.filter((event) => event.kind === 'placed')) {
    for (const work of WORKS.filter((each) => goods[each])) {
      const facility: Facility = work === 'upgrade' ? 'major-factory' : work;
      const others = now.at(place).facilities.filter((each) => targetOf(each) !== targetOf(work));
      now.change(place, { facilities: [...others, facility] });
    }
  }
}

function passTurn(step: Step): void {
  const { now, world, mover } = step;
  const { round } = now.position;
  for (const id of now.spacesWhere(hasMarks)) {
    now.change(id, { was: undefined, spent: undefined, spent_cargo: undefined, flying: undefined, trapped: undefined });
  }
  const next = (world.powers.indexOf(mover) + 1) % world.powers.length;
  const turn = world.powers[next] as Power;
  now.set({ round: next === 0 ? round + 1 : round, turn, phase: 'combat' });
  now.set({ bought: undefined, bought_pacific: undefined, declared: undefined });
  awardVictory(step);
}
