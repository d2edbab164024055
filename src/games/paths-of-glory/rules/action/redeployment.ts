/** Strategic redeployment (D1 to D4). */

import { once, placeName, type Refusal, refusal, shortestRoutes, unitName } from '../../../../kit/index.ts';
import type { Fighter } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { counterName, locationName } from '../../world/phrases.ts';
import { type Counter, isBox, unitId, without } from '../../world/pieces.ts';
import { type Transfer, transferRefusal } from '../quotas.ts';

/** Whether a unit has a land route to a space. */
type Railway = (to: string) => boolean;

/** One search answers for every goal, for as long as nothing moves. */
export function railwayOf(situation: Situation, { counter, space: from }: Fighter): Railway {
  const { world } = situation;
  const { id, side } = world.nationOf(counter);
  const mayEnter = (last: string, next: string): boolean =>
    (id !== 'ru' || world.space(next).nation === 'ru') &&
    situation.isPassable(side, next) &&
    situation.mayStep(counter, last, next);
  const routes = once(() => shortestRoutes({ from, exits: (last) => world.neighbours(last), mayEnter }));
  return (to) => routes().has(to);
}

/** D2. */
function hasSeaRoute(situation: Situation, counter: Counter, from: string, to: string): boolean {
  const ports = situation.portsFor(counter);
  const { type, nation } = situation.world.unit(counter);
  return type === 'corps' && nation !== 'ru' && ports.includes(from) && ports.includes(to);
}

/** D3: whether a corps from the reserve has a reason to appear in a space. */
function isDepot(situation: Situation, counter: Counter, id: string): boolean {
  const { world } = situation;
  const nation = world.nationOf(counter);
  const space = world.space(id);
  const isHost = (other: Counter): boolean => {
    const hasSupply =
      world.unit(other).nation === 'sb' ? situation.tracesSupply(other, id) : situation.isSupplied(other, id);
    return hasSupply && !['ana', 'sn'].includes(unitId(other)) && world.nationOf(other).counts_as === nation.counts_as;
  };
  if (situation.ownUnits(nation.side, id).some(isHost)) return true;
  const homeland = world.nation(nation.counts_as);
  const isOwnBase = space.nation === homeland.id && (space.source === true || homeland.capitals.includes(id));
  const isLanding = (nation.id === 'us' && nation.home.includes(id)) || (nation.id === 'sb' && id === 'salonika');
  return situation.controls(nation.side, id) && (isOwnBase || isLanding);
}

function departureRefusal(situation: Situation, { counter, space }: Fighter, to: string): Refusal | undefined {
  const { world } = situation;
  const { id, nation, type } = world.unit(counter);
  const onMap = [space, to].filter((place) => place !== 'reserve');
  if (space === to)
    return refusal('paths-of-glory.already-there', { unit: unitName(id), place: locationName(to) }, 'D1');
  if (id === 'mnc' && onMap.join() !== 'cetinje') return refusal('paths-of-glory.montenegro-only', {}, 'D3');
  if (id === 'ana' && to === 'reserve') return refusal('paths-of-glory.arabs-stay', {}, 'D3');
  const isAbroad = onMap.some((place) => world.space(place).nation !== nation);
  if (nation === 'ru' && isAbroad) return refusal('paths-of-glory.russia-only', {}, 'D1');
  const isBesieger = space !== 'reserve' && situation.isBesieged(space);
  const isNeeded = isBesieger && !world.areBesiegers(space, without(situation.unitsIn(space), [counter]));
  if (isNeeded) return refusal('paths-of-glory.lifts-siege', { place: placeName(space) }, 'D1');
  if (onMap.length > 1) return undefined;
  return type === 'army' ? refusal('paths-of-glory.army-to-reserve', {}, 'D3') : situation.capitalRefusal(counter);
}

/** H1. */
function reserveRefusal(situation: Situation, unit: Fighter, to: string): Refusal | undefined {
  if (to === 'reserve') return situation.homeRefusal(unit);
  return unit.space === 'reserve' ? situation.homeRefusal({ ...unit, space: to }) : undefined;
}

function arrivalRefusal(
  situation: Situation,
  { counter, space }: Fighter,
  to: string,
  hasRail: Railway,
): Refusal | undefined {
  const values = { unit: counterName(counter), from: locationName(space), place: placeName(to) };
  const barred = situation.entryRefusal(counter, to) ?? situation.haltRefusal(counter, to);
  if (barred) return barred;
  if (!situation.isPassable(situation.active, to)) return refusal('paths-of-glory.not-friendly', values, 'D1');
  if (space !== 'reserve' && hasSeaRoute(situation, counter, space, to)) return undefined;
  if (!situation.isSupplied(counter, to)) return refusal('paths-of-glory.would-be-unsupplied', values, 'D1');
  if (space !== 'reserve') {
    return hasRail(to) ? undefined : refusal('paths-of-glory.no-route', values, 'D1');
  }
  const hasDepot = unitId(counter) === 'mnc' || isDepot(situation, counter, to);
  return hasDepot ? undefined : refusal('paths-of-glory.no-depot', values, 'D3');
}

/** N1: the referee takes an overland route if there is one. */
export function transferOf(
  situation: Situation,
  unit: Fighter,
  to: string,
  hasRail = railwayOf(situation, unit),
): Transfer {
  const { counter, space } = unit;
  const isOverland = (): boolean => !isBox(space) && !isBox(to) && situation.isSupplied(counter, to) && hasRail(to);
  return { ...unit, to, isOverland };
}

/** `start` is the position before any unit went (S4). */
export function redeploymentRefusal(
  now: Situation,
  start: Situation,
  unit: Fighter,
  to: string,
  hasRail = railwayOf(now, unit),
): Refusal | undefined {
  if (isBox(to) && to !== 'reserve') return refusal('paths-of-glory.sr-box', {}, 'D1');
  const cutOff = unit.space === 'reserve' ? undefined : (start.supplyRefusal(unit) ?? now.supplyRefusal(unit));
  return (
    cutOff ??
    departureRefusal(now, unit, to) ??
    (to === 'reserve' ? undefined : arrivalRefusal(now, unit, to, hasRail)) ??
    reserveRefusal(now, unit, to) ??
    transferRefusal(now, transferOf(now, unit, to, hasRail))
  );
}
