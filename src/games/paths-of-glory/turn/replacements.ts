/** One side's replacements and discards (E6, E7). */

import type { Line } from '../../../base/lines.ts';
import { checkActionAdjustments, onlyVerbs } from '../action/action.ts';
import { adjust } from '../action/adjustments.ts';
import { isHeldForEvent } from '../action/card-play.ts';
import { placesForRebuilding, setDown } from '../action/placement.ts';
import { capitalObjection } from '../action/redeployment.ts';
import { missingUnit, unitsOnMap } from '../action/stock.ts';
import { type Counter, isReduced, unitId, without } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { type LineOf, type Lines, linesOf, type UnitRef } from '../orders/order.ts';
import { foreignUnitObjection, pick, written } from '../orders/picking.ts';
import type { Scene } from '../position.ts';
import { cardName, forceName, type Objection, object, placeName, poolName, unitName } from '../speech.ts';

export function stepCost({ game }: Scene, counter: Counter): number {
  return game.isArmy(counter) ? 1 : 0.5;
}

/** Why RP can't buy so many steps of a unit. */
export function spendingObjection(scene: Scene, counter: Counter, steps: number): Objection | undefined {
  const { side, rp: pool } = scene.game.nationOf(counter);
  const unit = unitName(counter);
  if (scene.game.unit(counter).irreplaceable || pool === null) return object('E6', 'irreplaceable', { unit });
  const held = scene.position[side].rp[pool] ?? 0;
  const cost = steps * stepCost(scene, counter);
  const isShort = cost > held;
  return (
    capitalObjection(scene, counter) ??
    (isShort ? object('E6', 'too-few-rp', { unit, cost, held, pool: poolName(pool) }) : undefined)
  );
}

function spend(draft: Draft, counter: Counter, steps: number): void {
  const { side, rp } = draft.game.nationOf(counter);
  draft.addRp(side, rp ?? '', -steps * stepCost(draft, counter), 'spent');
}

function restore(draft: Draft, refs: readonly UnitRef[]): Objection | undefined {
  const side = draft.position.active;
  const whole = unitsOnMap(draft, side).set('reserve', draft.position[side].reserve);
  const worn = new Map([...whole].map(([place, counters]) => [place, counters.filter(isReduced)]));
  const wanted = refs.map((ref) => ({ ...ref, reduced: true }));
  const picked = pick(draft.game, wanted, worn, (ref) => missingUnit(whole, ref, { rule: 'E6', key: 'not-reduced' }));
  if (!picked.ok) return picked.error;
  for (const { counter, space } of picked.value) {
    const objection = spendingObjection(draft, counter, 1);
    if (objection) return objection;
    if (space !== 'reserve' && !draft.supply.reaches(counter, space)) {
      return object('S4', 'unsupplied', { force: forceName([counter]), place: placeName(space) });
    }
    spend(draft, counter, 1);
    draft.lift(counter, space);
    draft.put(unitId(counter), space);
    draft.tell({ kind: 'replaced', side, how: 'restore', counter: unitId(counter), place: space });
  }
  return undefined;
}

function rebuild(draft: Draft, counter: Counter, wanted: string | undefined): Objection | undefined {
  const side = draft.position.active;
  const { eliminated, removed } = draft.position[side];
  const steps = isReduced(counter) ? 1 : 2;
  const places = placesForRebuilding(draft, counter);
  const place = wanted ?? places[0];
  const values = { unit: unitName(counter), where: places.map(placeName) };
  if (!eliminated.includes(unitId(counter))) {
    return object('L6', removed.includes(unitId(counter)) ? 'removed-for-good' : 'not-eliminated', values);
  }
  const objection = spendingObjection(draft, counter, steps);
  if (objection) return objection;
  if (place === undefined || places.length === 0) return object('E6', 'no-place', values);
  if (!places.includes(place)) return object('E6', 'bad-place', { ...values, place: placeName(place) });
  spend(draft, counter, steps);
  draft.exhume(counter, 'eliminated');
  setDown(draft, counter, place);
  draft.tell({ kind: 'replaced', side, how: 'rebuild', counter, place });
  return undefined;
}

function replace(draft: Draft, line: LineOf<'restore' | 'rebuild'>): void {
  const { order } = line;
  if (draft.refuses(line, foreignUnitObjection(draft.game, draft.position.active, order.units))) return;
  if (order.verb === 'restore') draft.refuses(line, restore(draft, order.units));
  else order.units.some((ref) => draft.refuses(line, rebuild(draft, written(ref), order.to)));
}

export function mayDiscard(scene: Scene, card: string): boolean {
  return scene.game.card(card).combat === true || isHeldForEvent(scene, card);
}

function discard(draft: Draft, line: Line, card: string): void {
  const side = draft.position.active;
  const camp = draft.position[side];
  const values = { card: cardName(card), hand: camp.hand.toSorted() };
  if (!camp.hand.includes(card)) draft.refuses(line, object('E7', 'not-in-hand', values));
  else if (!mayDiscard(draft, card)) draft.refuses(line, object('E7', 'cannot-discard', values));
  else {
    camp.hand = without(camp.hand, [card]);
    camp.discard = [...camp.discard, card];
    draft.tell({ kind: 'discarded', side, cards: [card] });
  }
}

export function takeReplacements(draft: Draft, given: Lines): void {
  const side = draft.position.active;
  const verbs = ['pass', 'adjust', 'restore', 'rebuild', 'discard'] as const;
  const lines = onlyVerbs(draft, given, verbs, () => object('E6', 'only-replacements'));
  checkActionAdjustments(draft, lines, false, false);
  adjust(draft, lines);
  for (const line of linesOf(lines, 'restore', 'rebuild')) replace(draft, line);
  for (const line of linesOf(lines, 'discard')) {
    for (const card of line.order.cards) discard(draft, line, card);
  }
  for (const [pool, points] of Object.entries(draft.position[side].rp)) {
    draft.warn(undefined, object('E6', 'rp-unspent', { pool: poolName(pool), points }));
    draft.addRp(side, pool, -points, 'lost');
  }
}
