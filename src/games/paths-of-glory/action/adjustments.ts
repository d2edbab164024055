/** Declared effects (X1). The referee checks only that the position stays possible. */

import { failure, type Result, success } from '../../../base/result.ts';
import { type Counter, flipped, reduced, unitId } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { hasEnemy, stateOf, unitsIn, unusedCounters } from '../ground.ts';
import { type Adjustment, type LineOf, type Lines, linesOf, type UnitRef } from '../orders/order.ts';
import { pick, type Stock } from '../orders/picking.ts';
import { restateAdjustment } from '../orders/restate.ts';
import type { Fighter } from '../position.ts';
import type { Side } from '../sides.ts';
import { forceName, isBox, type Objection, object, placeName, unitName } from '../speech.ts';
import { setDown } from './placement.ts';
import { missingUnit, Traffic, unitsOnMap } from './stock.ts';

/** Applies the adjustments in the order written. `ops` and `reveal` are only reported here: the action acts on them. */
export function adjust(draft: Draft, lines: Lines): void {
  const side = draft.position.active;
  const traffic = new Traffic();
  for (const line of linesOf(lines, 'adjust')) {
    const { change, comment = '' } = line.order;
    draft.tell({ kind: 'adjusted', side, change: restateAdjustment(change), reason: comment });
    if (draft.refuses(line, apply(draft, side, change))) continue;
    if (change.what === 'unit' && !isBox(change.to)) traffic.note(line, [change.to]);
  }
  traffic.checkStacking(draft);
}

export function adjustmentsOf(lines: Lines, what: Adjustment['what']): LineOf<'adjust'>[] {
  return linesOf(lines, 'adjust').filter((line) => line.order.change.what === what);
}

function apply(draft: Draft, side: Side, change: Adjustment): Objection | undefined {
  switch (change.what) {
    case 'unit':
      return transfer(draft, change.units, change.to);
    case 'flip':
      return flip(draft, change.units);
    case 'fort':
      return setFort(draft, change.space, change.state);
    case 'vp':
      draft.position.vp += change.amount;
      break;
    case 'rp':
      draft.addRp(draft.game.pools.get(change.pool) ?? side, change.pool, change.amount, 'adjust');
      break;
    case 'control':
      draft.capture(change.side, change.space);
      break;
    case 'trench': {
      const others = change.level === 0 ? stateOf(draft, change.space).trench : {};
      draft.change(change.space, { trench: { ...others, [side]: change.level } });
      break;
    }
    case 'mo':
      draft.position[side].mo = 'none';
      break;
  }
  return undefined;
}

function setFort(draft: Draft, space: string, state: 'destroyed' | 'intact'): Objection | undefined {
  if (!draft.game.space(space).fort) return object('X1', 'no-fort', { place: placeName(space) });
  if (state === 'intact') draft.change(space, { fort: state });
  else if (stateOf(draft, space).fort !== 'destroyed') draft.destroyFort(space);
  return undefined;
}

/** Where a unit's counters are. A counter in a box has no face, so it comes out as the order writes it. */
function whereabouts(draft: Draft, ref: UnitRef, withBoxes: boolean): Stock {
  const side = draft.game.sideOf(ref.unit);
  const { reserve, eliminated, removed } = draft.position[side];
  const stock = unitsOnMap(draft, side).set('reserve', reserve);
  if (!withBoxes) return stock;
  const faced = (counters: readonly Counter[]): Counter[] =>
    counters.map((each) => (ref.reduced ? reduced(each) : each));
  stock.set('eliminated', faced(eliminated)).set('removed', faced(removed));
  const isInPlay = [...stock.values()].flat().some((counter) => unitId(counter) === ref.unit);
  const isWanted = ref.from === 'unused' || (ref.from === undefined && !isInPlay);
  return isWanted && unusedCounters(draft, ref.unit) > 0 ? stock.set('unused', faced([ref.unit])) : stock;
}

function locate(draft: Draft, written: UnitRef, withBoxes: boolean): Result<Fighter, Objection> {
  const ref = draft.game.isArmy(written.unit) ? { ...written, from: undefined } : written;
  const stock = whereabouts(draft, ref, withBoxes);
  if (ref.from === 'unused' && !stock.has('unused'))
    return failure(object('X1', 'no-counter', { unit: unitName(ref.unit) }));
  const picked = pick(draft.game, [ref], stock, () => missingUnit(stock, ref));
  return picked.ok ? success(picked.value[0] as Fighter) : picked;
}

function transfer(draft: Draft, refs: readonly UnitRef[], to: string): Objection | undefined {
  for (const ref of refs) {
    const found = locate(draft, ref, true);
    if (!found.ok) return found.error;
    const { counter, space: from } = found.value;
    if (to === 'reserve' && draft.game.isArmy(counter)) return object('X1', 'army-to-reserve');
    if (!isBox(to) && hasEnemy(draft, draft.game.sideOf(counter), to)) {
      return object('X1', 'mixed-stack', { place: placeName(to), there: forceName(unitsIn(draft, to)) });
    }
    relocate(draft, counter, from, to);
  }
  return undefined;
}

function relocate(draft: Draft, counter: Counter, from: string, to: string): void {
  if (from === 'eliminated' || from === 'removed') draft.exhume(counter, from);
  else if (from !== 'unused') draft.lift(counter, from);
  if (to === 'eliminated' || to === 'removed') draft.bury(counter, to);
  else if (to !== 'unused') setDown(draft, counter, to);
}

function flip(draft: Draft, refs: readonly UnitRef[]): Objection | undefined {
  for (const ref of refs) {
    const found = locate(draft, ref, false);
    if (!found.ok) return found.error;
    draft.lift(found.value.counter, found.value.space);
    draft.put(flipped(found.value.counter), found.value.space);
  }
  return undefined;
}
