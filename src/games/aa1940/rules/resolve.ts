import type { Dice, Resolution } from '../../../kit/index.ts';
import type { Planned } from '../../axis-allies/index.ts';
import { hasMarks, type Position } from '../position/position.ts';
import { type Facility, isAircraft, type Power, SIDES, targetOf, WORKS } from '../world/pieces.ts';
import type { Choices } from './choices.ts';
import type { Event } from './events.ts';
import type { Order } from './order.ts';
import type { Plan } from './plan/plan.ts';
import { fightBattles, putAshore } from './turn/battles.ts';
import { claimNeutral } from './turn/control.ts';
import { collectIncome } from './turn/economy.ts';
import { meetsVictory } from './turn/objectives.ts';
import { Step } from './turn/step.ts';

export function resolveStep(planned: Planned<Plan, Order>, choices: Choices, dice: Dice): Resolution<Position, Event> {
  const { plan, orders, refusals } = planned;
  if (refusals.length > 0) throw new Error(`Line ${refusals[0]?.line} of these orders was never checked`);
  const step = new Step(plan, choices, dice);
  for (const { number, order } of orders) {
    const verb = order.verb === 'submerge' ? 'dive' : order.verb;
    step.record({ kind: 'order', line: number, verb, place: aimOf(order) });
  }
  rememberProvocations(step);
  if (plan.board.isCombatStep) combatStep(step);
  else noncombatStep(step);
  return { position: step.now.finished, events: step.events };
}

function aimOf(order: Order): string | null {
  if ('from' in order || order.verb === 'ship') return order.to;
  return ('place' in order && order.place) || null;
}

function combatStep(step: Step): void {
  fightBattles(step);
  // K1
  for (const piece of step.pieces.touched) {
    const hasActed = piece.power === step.mover && (piece.line !== undefined || piece.fought);
    if (isAircraft(piece.unit)) piece.flown = hasActed;
    else if (hasActed || piece.landsIn) piece.spent = true;
  }
  step.pieces.writeTo(step.now);
  rememberProvocations(step);
  reviewClaim(step);
  step.now.set({ phase: 'noncombat' });
}

function noncombatStep(step: Step): void {
  const { plan, now } = step;
  for (const landing of plan.landings) putAshore(step, landing);
  for (const place of plan.claimed) claimNeutral(step, place);
  buildFacilities(step);
  step.pieces.writeTo(now);
  for (const enemy of plan.lateEnemies) {
    now.declareOn(enemy);
    step.record({ kind: 'war', enemy });
  }
  collectIncome(step);
  reviewClaim(step);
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

/** P3, P4: a provocation is remembered after the territory is won back. */
function rememberProvocations({ now, world }: Step): void {
  const { provoked, declared = [] } = now.position;
  const isRestrained = (power: Power): boolean => world.home(power).declares_from > 1 && !provoked.includes(power);
  const isRoused = (power: Power): boolean => now.isAffronted(power) || declared.includes(power);
  const roused = world.powers.filter(isRestrained).filter(isRoused);
  if (roused.length > 0) now.set({ provoked: [...provoked, ...roused] });
}

/** V2 */
function reviewClaim(step: Step): void {
  const { now } = step;
  const { claim, round, turn } = now.position;
  if (claim && meetsVictory(now, claim.side)) return;
  if (claim) step.record({ kind: 'claim-lapsed', side: claim.side });
  const side = now.isCombatStep ? SIDES.find((each) => meetsVictory(now, each)) : undefined;
  now.set({ claim: side ? { side, round, turn } : null });
  if (side) step.record({ kind: 'claim', side });
}

function passTurn(step: Step): void {
  const { now, world, mover } = step;
  const { round, claim } = now.position;
  for (const id of now.spacesWhere(hasMarks)) {
    now.change(id, { was: undefined, spent: undefined, spent_cargo: undefined, flying: undefined, trapped: undefined });
  }
  const next = (world.powers.indexOf(mover) + 1) % world.powers.length;
  const turn = world.powers[next] as Power;
  now.set({ round: next === 0 ? round + 1 : round, turn, phase: 'combat', bought: undefined, declared: undefined });
  if (claim?.turn !== turn) return;
  now.set({ winner: claim.side });
  step.record({ kind: 'victory', side: claim.side });
}
