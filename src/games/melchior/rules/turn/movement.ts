/** What holds for armies and fleets on the move (M1 to M5, S2). */

import { endOf, placeName, type Route, refuse } from '../../../../kit/index.ts';
import { slotOfArmy } from '../../world/pieces.ts';
import { stepsFor, transportLimit } from '../capacity.ts';
import type { Action, Turn } from './turn.ts';

/** M2, M5. */
export function checkSteps(turn: Turn, key: string, needed: number): void {
  const army = slotOfArmy(key);
  const { stopped, steps: used } = turn.march(key);
  if (stopped) refuse('melchior.stopped', { army }, 'M5');
  const steps = stepsFor(turn.world, turn.army(key).units);
  if (needed > 0 && used + needed > steps) refuse('melchior.no-steps', { army, steps, used, needed }, 'M2');
}

/** S2. */
export function checkTransport(turn: Turn, nation: string, units: number): void {
  const limit = transportLimit(turn, nation);
  const used = turn.used(nation, 'transport');
  if (used + units > limit) refuse('melchior.no-transport', { units, limit, used }, 'S2');
}

export function checkOpenStrait(turn: Turn, nation: string, from: string, to: string): void {
  if (!turn.isStraitClosed(nation, from, to)) return;
  refuse('melchior.strait-closed', { from: placeName(from), to: placeName(to) }, 'M4');
}

/** Goes along a route until `advance` refuses a step. */
export function travel(action: Action, route: Route, advance: (from: string, to: string) => void): void {
  const path = route.slice(0, 1);
  try {
    for (const to of route.slice(1)) {
      advance(endOf(path), to);
      path.push(to);
      action.haltedAt = to;
    }
  } finally {
    if (path.length > 1) action.turn.record({ type: 'moved', nation: action.nation, path });
  }
}

export function beatenBack(action: Action, from: string, place: string, rule = 'C4'): never {
  action.haltedAt = from;
  return refuse('melchior.beaten', { place: placeName(place) }, rule);
}
