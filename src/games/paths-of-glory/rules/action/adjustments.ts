/** Declared effects (X1). The referee checks only that the position stays possible. */

import { placeName, refuse } from '../../../../kit/index.ts';
import type { Fighter } from '../../position/position.ts';
import { counterName, forceName } from '../../world/phrases.ts';
import { type Counter, enemyOf, isBox, reduced, unitId } from '../../world/pieces.ts';
import { eventOf } from '../cards/index.ts';
import type { Draft } from '../draft.ts';
import type { Adjustment, UnitRef } from '../order.ts';
import type { Plan } from '../plan.ts';
import { Stock, withoutArmysPlace } from '../stock.ts';

export function applyAdjustment(plan: Plan, change: Adjustment): void {
  const { what } = change;
  if (what === 'vp') plan.position.vp += change.amount;
  if (what === 'ops') addOps(plan, change.amount);
  if (what === 'rp') plan.addRp(plan.world.pools.get(change.pool) ?? plan.active, change.pool, change.amount, 'adjust');
  if (what === 'unit') for (const ref of change.units) transferUnit(plan, ref, change.to);
  if (what === 'flip') for (const ref of change.units) flipUnit(plan, ref);
  if (what === 'control') plan.capture(change.side, change.space);
  if (what === 'trench') setTrench(plan, change.space, change.level);
  if (what === 'fort') setFort(plan, change.space, change.state);
  if (what === 'mo') plan.camp.mo = 'none';
  if (what === 'reveal') spy(plan);
}

function addOps(plan: Plan, amount: number): void {
  if (!plan.mayOperate()) refuse('paths-of-glory.adjust-ops-misplaced', {}, 'X1');
  plan.action.ops += amount;
}

function spy(plan: Plan): void {
  plan.isSpying = plan.play?.mode === 'event' && eventOf(plan.play.card?.id ?? '')?.mayDeferOps === true;
  if (!plan.isSpying) refuse('paths-of-glory.reveal-misplaced', {}, 'X1');
}

function setTrench(draft: Draft, space: string, level: number): void {
  const others = level === 0 ? draft.at(space).trench : {};
  draft.change(space, { trench: { ...others, [draft.active]: level } });
}

function setFort(draft: Draft, space: string, state: 'destroyed' | 'intact'): void {
  if (!draft.world.space(space).fort) refuse('paths-of-glory.no-fort', { place: placeName(space) }, 'X1');
  if (state === 'intact') draft.change(space, { fort: state });
  else if (draft.at(space).fort !== 'destroyed') draft.destroyFort(space);
}

/** A counter in a box has no face, so it comes out as the order writes it. */
function withBoxes(draft: Draft, ref: UnitRef): Map<string, readonly Counter[]> {
  const side = draft.world.sideOf(ref.unit);
  const { eliminated, removed } = draft.position[side];
  const faced = (counters: readonly Counter[]): readonly Counter[] => (ref.reduced ? counters.map(reduced) : counters);
  const places = draft.unitsInPlay(side).set('eliminated', faced(eliminated)).set('removed', faced(removed));
  const isInUse = [...places.values()].flat().some((counter) => unitId(counter) === ref.unit);
  const wantsUnused = ref.from === 'unused' || (ref.from === undefined && !isInUse);
  if (wantsUnused && draft.unusedCounters(ref.unit) > 0) return places.set('unused', faced([ref.unit]));
  return ref.from === 'unused' ? refuse('paths-of-glory.no-counter', { unit: counterName(ref.unit) }, 'X1') : places;
}

function transferUnit(draft: Draft, written: UnitRef, to: string): void {
  const { world } = draft;
  const ref = withoutArmysPlace(world, written);
  const [{ counter, space: from }] = new Stock(world, withBoxes(draft, ref)).pick([ref]) as [Fighter];
  if (to === 'reserve' && world.isArmy(counter)) refuse('paths-of-glory.army-to-reserve', {}, 'X1');
  const foes = isBox(to) ? [] : draft.ownUnits(enemyOf(world.sideOf(counter)), to);
  if (foes.length > 0) refuse('paths-of-glory.mixed-stack', { place: placeName(to), there: forceName(foes) }, 'X1');
  if (from === 'eliminated' || from === 'removed') draft.exhume(counter, from);
  else if (from !== 'unused') draft.lift(counter, from);
  if (to === 'eliminated' || to === 'removed') draft.bury(counter, to);
  else if (to !== 'unused') draft.enter(counter, to);
}

function flipUnit(draft: Draft, written: UnitRef): void {
  const { world } = draft;
  const ref = withoutArmysPlace(world, written);
  if (ref.from === 'unused') refuse('paths-of-glory.no-counter', { unit: counterName(ref.unit) }, 'X1');
  const [{ counter, space }] = new Stock(world, draft.unitsInPlay(world.sideOf(ref.unit))).pick([ref]) as [Fighter];
  draft.flip(counter, space);
}
