/** A family's own `actions`, played out with no dice, as if all others stood still and it won every battle. */

import type { OrderLine } from '../../kit/contract.ts';
import type { Standpoint } from './checks/objection.ts';
import { battleEnds, type WeightedEnd } from './combat.ts';
import { type Troops, weakest, withoutUnits } from './forces.ts';
import type { Order, OrderOf } from './order.ts';
import { armyOf, provinceOf } from './position.ts';
import { endOf, type Route, shortOfAllies } from './routes.ts';
import { type Encounter, encounter } from './stages/battle.ts';
import { muster } from './stages/muster.ts';
import { type Given, openStage, ordersOf, type Stage } from './stages/stage.ts';
import { isSea } from './world.ts';

export interface PlannedMarch {
  readonly given: Given<OrderOf<'move'>>;
  /** After M2's correction. */
  readonly route: Route;
  readonly encounters: readonly Encounter[];
}

export interface Rehearsal {
  readonly stage: Stage;
  readonly marches: readonly PlannedMarch[];
}

export function rehearse({ world, position, family }: Standpoint, lines: readonly OrderLine<Order>[]): Rehearsal {
  const stage = openStage(world, position, { [family]: lines });
  muster(stage);
  const moves = ordersOf(stage, 'move').filter(({ order }) => stage.now.armies[order.army]);
  return { stage, marches: moves.map((given) => planMarch(stage, given)) };
}

function planMarch({ world, now }: Stage, given: Given<OrderOf<'move'>>): PlannedMarch {
  const { army } = given.order;
  const route = shortOfAllies(world, now, given.power, given.order.route);
  const encounters: Encounter[] = [];
  for (let length = 2; length <= route.length; length += 1) {
    const path = route.slice(0, length);
    const place = endOf(path);
    armyOf(now, army).at = place;
    const met = isSea(world, place) ? undefined : encounter(world, now, army, path);
    if (!met) continue;
    encounters.push(met);
    if (met.enemy) delete now.armies[met.enemy];
    else provinceOf(now, place).natives = 0;
  }
  return { given, route, encounters };
}

/**
 * Every end of each battle of a march, weighted by its chance from the march's start.
 * A later battle is fought only by what each victory before it leaves.
 */
export function endsAlong({ world }: Standpoint, encounters: readonly Encounter[]): WeightedEnd[][] {
  let arrivals: { units?: Troops; weight: number }[] = [{ weight: 1 }];
  return encounters.map(({ engagement }) => {
    const ends: WeightedEnd[] = [];
    const onward = new Map<string, { units: Troops; weight: number }>();
    for (const arrival of arrivals) {
      const attacker = { ...engagement.attacker, units: arrival.units ?? engagement.attacker.units };
      const possible = battleEnds(world.tables, { ...engagement, attacker });
      for (const end of possible) {
        const weight = arrival.weight / possible.length;
        ends.push({ end, weight });
        if (end.winner !== 'attacker') continue;
        const units = withoutUnits(attacker.units, weakest(attacker, end.losses.attacker));
        const key = JSON.stringify(units);
        onward.set(key, { units, weight: weight + (onward.get(key)?.weight ?? 0) });
      }
    }
    arrivals = [...onward.values()];
    return ends;
  });
}
