/** What the scenario files of either game must agree on. */

import { checkMap, distinct, type Faults, type HasStandingOrders } from '../../../kit/index.ts';
import type { ChartedSpace, SeatPlans } from './scenario.ts';

type Ids = readonly (string | undefined)[];
type Spaces = readonly ChartedSpace[];

interface CommonFiles {
  readonly map: { readonly spaces: Spaces };
  readonly powers: { readonly seats: SeatPlans<string> };
  readonly opening: { readonly standing?: HasStandingOrders['standing'] | null };
}

export function checkCommonFiles({ map, powers, opening }: CommonFiles, faults: Faults): void {
  const listed = map.spaces.map((space, index) => ({ ...space, faults: faults.at('map', 'spaces', index) }));
  checkMap(listed, 'neighbours');
  for (const [players, groups] of Object.entries(powers.seats)) {
    const plan = faults.at('powers', 'seats', players);
    const listed = groups.length;
    plan.require(listed === Number(players), 'axis-allies-faults.seat-count', { players, listed });
    plan.eachOnce(distinct(groups.flat()), groups.flat());
  }
  for (const [power, lines] of Object.entries(opening.standing ?? {})) {
    faults.at('opening', 'standing', power).require(!lines?.length, 'axis-allies-faults.opening-has-standing-orders');
  }
}

/** Requires each id that is given to be a territory, or a sea zone, of the map. */
export function mustBe(faults: Faults, type: ChartedSpace['type'], ids: Ids, spaces: Spaces): void {
  for (const id of ids.filter((each) => each !== undefined)) {
    const isOfType = spaces.some((space) => space.id === id && space.type === type);
    faults.require(isOfType, `axis-allies-faults.not-${type}`, { id });
  }
}

export function mustTouch(faults: Faults, [one, other]: readonly [string, string], spaces: Spaces): void {
  const touches = spaces.find(({ id }) => id === one)?.neighbours.includes(other) ?? true;
  faults.require(touches, 'axis-allies-faults.not-touching', { one, other });
}
