/** Strategic redeployment (D1 to D4). */

import { sum } from '../../../base/collections.ts';
import { type Counter, unitId, without } from '../counters.ts';
import { Draft } from '../draft.ts';
import { areBesiegers, controls, isBesieged, isPassable, ownUnits, unitsIn } from '../ground.ts';
import { type LineOf, type Lines, linesOf, type UnitRef } from '../orders/order.ts';
import { foreignUnitObjection, pick } from '../orders/picking.ts';
import { entryObjection, haltObjection, mayStep } from '../passage.ts';
import type { Fighter, Scene } from '../position.ts';
import { enemyOf } from '../sides.ts';
import { forceName, isBox, nationName, type Objection, object, placeName, unitName } from '../speech.ts';
import { portsFor } from '../supply.ts';
import { missingUnit, Traffic, takeFrom, unitsOnMap } from './stock.ts';

const ARMY_COST = 4;
const GONE_ALREADY = { rule: 'D1', key: 'moves-twice' };

/** D4. */
export function capitalObjection(scene: Scene, counter: Counter): Objection | undefined {
  const { id, side, capitals } = scene.game.nationOf(counter);
  if (id === 'be' || id === 'sb') return undefined;
  const lost = capitals.find((space) => controls(scene, enemyOf(side), space) || isBesieged(scene, space));
  return lost ? object('D4', 'capital-lost', { nation: nationName(id), place: placeName(lost) }) : undefined;
}

function hasLandRoute(scene: Scene, counter: Counter, from: string, to: string): boolean {
  const { game } = scene;
  const { id, side } = game.nationOf(counter);
  const reached = new Set([from]);
  for (const space of reached) {
    for (const next of game.neighbours(space)) {
      if (reached.has(next) || (id === 'ru' && game.space(next).nation !== 'ru')) continue;
      if (isPassable(scene, side, next) && mayStep(scene, counter, space, next)) reached.add(next);
    }
    if (reached.has(to)) return true;
  }
  return false;
}

/** D2. */
function hasSeaRoute(scene: Scene, counter: Counter, from: string, to: string): boolean {
  const ports = portsFor(scene, counter);
  const { type, nation } = scene.game.unit(counter);
  return type === 'corps' && nation !== 'ru' && ports.includes(from) && ports.includes(to);
}

/** D3: whether a corps from the reserve has a reason to appear in a space. */
function isDepot(draft: Draft, counter: Counter, id: string): boolean {
  const { game, supply } = draft;
  const nation = game.nationOf(counter);
  const space = game.space(id);
  const isHost = (other: Counter): boolean => {
    const isSupplied = game.unit(other).nation === 'sb' ? supply.traces(other, id) : supply.reaches(other, id);
    return isSupplied && !['ana', 'sn'].includes(unitId(other)) && game.nationOf(other).counts_as === nation.counts_as;
  };
  if (ownUnits(draft, nation.side, id).some(isHost)) return true;
  const homeland = game.nation(nation.counts_as);
  const isOwnBase = space.nation === homeland.id && (space.source === true || homeland.capitals.includes(id));
  const isLanding = (nation.id === 'us' && nation.home.includes(id)) || (nation.id === 'sb' && id === 'salonika');
  return controls(draft, nation.side, id) && (isOwnBase || isLanding);
}

function reserveObjection(draft: Draft, counter: Counter): Objection | undefined {
  return draft.game.isArmy(counter) ? object('D3', 'army-to-reserve') : capitalObjection(draft, counter);
}

function departureObjection(draft: Draft, { counter, space }: Fighter, to: string): Objection | undefined {
  const { game } = draft;
  const onMap = [space, to].filter((place) => place !== 'reserve');
  if (space === to) return object('D1', 'already-there', { unit: unitName(counter), place: placeName(to) });
  if (unitId(counter) === 'mnc' && onMap.join() !== 'cetinje') return object('D3', 'montenegro-only');
  if (unitId(counter) === 'ana' && to === 'reserve') return object('D3', 'arabs-stay');
  if (game.unit(counter).nation === 'ru' && onMap.some((id) => game.space(id).nation !== 'ru')) {
    return object('D1', 'russia-only');
  }
  if (
    space !== 'reserve' &&
    isBesieged(draft, space) &&
    !areBesiegers(game, space, without(unitsIn(draft, space), [counter]))
  ) {
    return object('D1', 'lifts-siege', { place: placeName(space) });
  }
  return onMap.length === 1 ? reserveObjection(draft, counter) : undefined;
}

function arrivalObjection(draft: Draft, { counter, space }: Fighter, to: string): Objection | undefined {
  const values = { unit: unitName(counter), from: placeName(space), place: placeName(to) };
  const barred = entryObjection(draft, counter, to) ?? haltObjection(draft, counter, to);
  if (barred) return barred;
  if (!isPassable(draft, draft.position.active, to)) return object('D1', 'not-friendly', values);
  if (space !== 'reserve' && hasSeaRoute(draft, counter, space, to)) return undefined;
  if (!draft.supply.reaches(counter, to)) return object('D1', 'would-be-unsupplied', values);
  if (space !== 'reserve')
    return hasLandRoute(draft, counter, space, to) ? undefined : object('D1', 'no-route', values);
  return unitId(counter) === 'mnc' || isDepot(draft, counter, to) ? undefined : object('D3', 'no-depot', values);
}

/** `start` is the position before any unit went (S4). */
export function redeploymentObjection(draft: Draft, start: Draft, unit: Fighter, to: string): Objection | undefined {
  const { counter, space } = unit;
  if (isBox(to) && to !== 'reserve') return object('D1', 'sr-box');
  if (space !== 'reserve' && ![start, draft].every(({ supply }) => supply.reaches(counter, space))) {
    return object('S4', 'unsupplied', { force: forceName([counter]), place: placeName(space) });
  }
  return departureObjection(draft, unit, to) ?? (to === 'reserve' ? undefined : arrivalObjection(draft, unit, to));
}

export function redeploy(draft: Draft, lines: Lines, points: number): void {
  const { game, position } = draft;
  const side = position.active;
  const start = new Draft(draft);
  const whole = unitsOnMap(draft, side).set('reserve', position[side].reserve);
  const free = new Map(whole);
  const traffic = new Traffic();
  let spent = 0;

  const send = (line: LineOf<'redeploy'>, unit: Fighter): void => {
    const { to } = line.order;
    draft.tell({ kind: 'went', side, how: 'redeploy', units: [unit.counter], path: [unit.space, to] });
    draft.lift(unit.counter, unit.space);
    if (to === 'reserve') draft.put(unit.counter, to);
    else draft.enter(unit.counter, to);
    traffic.note(line, [unit.space, to]);
  };
  for (const line of linesOf(lines, 'redeploy')) {
    if (draft.refuses(line, foreignUnitObjection(game, side, line.order.units))) continue;
    const picked = pick(game, line.order.units, free, (ref: UnitRef) => missingUnit(whole, ref, GONE_ALREADY));
    if (!picked.ok) {
      draft.refuses(line, picked.error);
      continue;
    }
    takeFrom(free, picked.value);
    spent += sum(picked.value.map(({ counter }) => (game.isArmy(counter) ? ARMY_COST : 1)));
    if (spent > points && draft.refuses(line, object('D1', 'too-few-sr', { points, spent }))) continue;
    for (const unit of picked.value) {
      if (draft.refuses(line, redeploymentObjection(draft, start, unit, line.order.to))) break;
      send(line, unit);
    }
  }
  traffic.checkStacking(draft);
  traffic.checkSieges(draft, side);
  if (spent < points) draft.warn(undefined, object('D1', 'sr-unspent', { points, spent }));
}
