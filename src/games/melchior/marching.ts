/** Armies and fleets on the move (M1 to M6, S1, S2, F3, F4). */

import { stepsOf, transportLimit } from './capacity.ts';
import { fight } from './combat.ts';
import { addAll, type Counts, covers, merged, totalOf, without } from './counts.ts';
import { armyTroop, attackOn, fleetTroop } from './engagement.ts';
import type { Setback } from './events.ts';
import { isTakeable, take } from './occupation.ts';
import type { OrderOf } from './order.ts';
import { armyKey, slotOfArmy } from './position.ts';
import { theNation, thePlace, theUnits } from './speech.ts';
import { type Attempt, setback, type Turn } from './turn.ts';

export function missingArmy(turn: Turn, nation: string, army: number): Attempt {
  return turn.position.armies[armyKey(nation, army)] ? undefined : setback('A3', 'melchior.army-gone', { army });
}

/** M2, M5. */
export function lacksSteps(turn: Turn, key: string, needed: number): Attempt {
  const army = slotOfArmy(key);
  const march = turn.march(key);
  if (march.stopped) return setback('M5', 'melchior.stopped', { army });
  const steps = stepsOf(turn.world, turn.army(key).units);
  if (needed === 0 || march.steps + needed <= steps) return undefined;
  return setback('M2', 'melchior.no-steps', { army, steps, used: march.steps, needed });
}

/** S2. */
export function lacksTransport(turn: Turn, nation: string, units: number): Attempt {
  const limit = transportLimit(turn, nation);
  const used = turn.used(nation, 'transport');
  return used + units <= limit ? undefined : setback('S2', 'melchior.no-transport', { units, limit, used });
}

export function closedStrait(turn: Turn, nation: string, from: string, to: string): Attempt {
  if (!turn.isStraitClosed(nation, from, to)) return undefined;
  return setback('M4', 'melchior.strait-closed', { from: thePlace(from), to: thePlace(to) });
}

/** The order must be whole, as the itinerary makes it: with its start, and every space on the way. */
export function move(turn: Turn, nation: string, { armies, from, route }: OrderOf<'move'>): Attempt {
  for (const army of armies) {
    const at = turn.position.armies[armyKey(nation, army)]?.at;
    if (at === undefined) return missingArmy(turn, nation, army);
    if (at !== from)
      return setback('M3', 'melchior.not-at-start', { army, place: thePlace(at), from: thePlace(from ?? at) });
  }
  const column = armies.map((army) => armyKey(nation, army)).sort();
  return travel(turn, nation, from as string, route, (here, next) => {
    const keys = column.filter((key) => turn.position.armies[key]);
    return barToStep(turn, nation, keys, here, next) ?? step(turn, nation, keys, here, next);
  });
}

/** Goes along a route as far as `advance` allows. */
function travel(
  turn: Turn,
  nation: string,
  start: string,
  route: readonly string[],
  advance: (from: string, to: string) => Attempt,
): Attempt {
  const path = [start];
  let halt: Attempt;
  for (const next of route) {
    halt = advance(path.at(-1) as string, next);
    if (halt) break;
    path.push(next);
  }
  if (path.length === 1) return halt;
  turn.record({ type: 'moved', nation, path });
  return halt && { ...halt, haltedAt: path.at(-1) };
}

function beaten(from: string, place: string): Setback {
  return { ...setback('C4', 'melchior.beaten', { place: thePlace(place) }), haltedAt: from };
}

function barToStep(turn: Turn, nation: string, keys: readonly string[], from: string, to: string): Attempt {
  const { world } = turn;
  const isCrossing = world.isSea(from) && world.isSea(to);
  const { seaRange } = turn.nation(nation);
  for (const key of keys) {
    const tired = lacksSteps(turn, key, isCrossing ? 0 : 1);
    if (tired) return tired;
    if (isCrossing && turn.march(key).crossings >= seaRange)
      return setback('S1', 'melchior.no-sea-range', { seaRange });
  }
  if (isCrossing) return undefined;
  if (world.isSea(to)) return lacksTransport(turn, nation, unitTotal(turn, keys));
  if (turn.space(to).razed) return setback('Z5', 'melchior.city-razed', { place: thePlace(to) });
  if (turn.mayEnter(nation, to)) return closedStrait(turn, nation, from, to);
  return setback('M3', 'melchior.closed', { place: thePlace(to), nation: theNation(turn.controller(to) as string) });
}

function unitTotal(turn: Turn, keys: readonly string[]): number {
  return totalOf(merged(keys.map((key) => turn.army(key).units)));
}

function step(turn: Turn, nation: string, keys: readonly string[], from: string, to: string): Attempt {
  const [leavesSea, entersSea] = [turn.world.isSea(from), turn.world.isSea(to)];
  if (entersSea && !leavesSea) turn.use(nation, 'transport', unitTotal(turn, keys));
  const troops = keys.map((key) => armyTroop(turn, key));
  const engagement = attackOn(turn, nation, troops, from, to);
  const isBeaten = engagement !== undefined && fight(turn, engagement).reckoning.winner === 'defender';
  for (const key of keys.filter((each) => turn.position.armies[each])) {
    const march = turn.march(key);
    march[leavesSea && entersSea ? 'crossings' : 'steps'] += 1;
    march.stopped = isBeaten || (leavesSea && !entersSea);
    if (!isBeaten) turn.army(key).at = to;
  }
  if (isBeaten) return beaten(from, to);
  if (isTakeable(turn, nation, to)) take(turn, nation, to, engagement !== undefined);
  return undefined;
}

export function sail(turn: Turn, nation: string, order: OrderOf<'sail'>): Attempt {
  const { world } = turn;
  const sailed = (space: string): Counts => turn.book(nation, `sailed ${space}`);
  const ready = without(turn.warships(nation, order.from), sailed(order.from));
  let ships = order.ships ?? ready;
  if (totalOf(ships) === 0 || !covers(ready, ships)) {
    return setback('F3', 'melchior.no-ships', { place: thePlace(order.from), ships: theUnits(world, ready) });
  }
  let steps = 0;
  let berth = order.from;
  const halt = travel(turn, nation, order.from, order.route, (from, to) => {
    if (steps >= world.figures.sailSteps) return setback('F3', 'melchior.sailed-far', { steps });
    if (!world.isSea(to) && !turn.isHome(nation, to))
      return setback('F3', 'melchior.not-home', { place: thePlace(to) });
    steps += 1;
    const engagement = world.isSea(to)
      ? attackOn(turn, nation, [fleetTroop(turn, nation, ships)], from, to)
      : undefined;
    const battle = engagement && fight(turn, engagement);
    ships = battle?.aftermath.attacker[0]?.left ?? ships;
    if (battle?.reckoning.winner === 'defender') return beaten(from, to);
    turn.withdraw(nation, from, ships);
    turn.station(nation, to, ships);
    berth = to;
    return undefined;
  });
  if (steps > 0) addAll(sailed(berth), ships);
  return halt;
}
