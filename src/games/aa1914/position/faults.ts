/** What no position of this game can hold. */

import { countOf, type Faults, only, pooled, sizeOf } from '../../../kit/index.ts';
import { POWERS, type Power, SHIPS, TROOPS } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { SpaceState } from './position.ts';
import type { Situation } from './situation.ts';

export type StandingTest = (situation: Situation, power: Power, text: string) => boolean;

export function checkPosition(situation: Situation, isStandingOrder: StandingTest, faults: Faults): void {
  const { world, position } = situation;
  for (const { id } of world.spaces) checkSpace(world, id, situation.at(id), faults.at('spaces', id));
  for (const power of POWERS) {
    for (const [index, text] of (position.standing[power] ?? []).entries()) {
      const isLawful = isStandingOrder(situation, power, text);
      faults.at('standing', power, index).require(isLawful, 'aa1914-faults.not-standing', { text, power });
    }
  }
  faults.at('turn').require(position.turn !== 'russia' || situation.isAtWar('russia'), 'aa1914-faults.russia-is-out');
}

function checkSpace(world: World, id: string, state: SpaceState, faults: Faults): void {
  const { owner, closed, shared } = state;
  const isSea = world.isSea(id);
  const units = Object.keys(only(pooled(state.units), isSea ? TROOPS : SHIPS));
  faults
    .at('units')
    .require(units.length === 0, `aa1914-faults.${isSea ? 'troops-afloat' : 'ships-ashore'}`, { units });
  faults.at('owner').require(!(isSea && owner), 'aa1914-faults.owned-sea');
  faults.at('shared').require(!(closed && shared), 'aa1914-faults.closed-and-shared');
  faults.at('owner').require(!(closed || shared) || owner === 'russia', 'aa1914-faults.not-russian');
  checkCargo(world, state, faults.at('cargo'));
}

function checkCargo(world: World, { cargo, units }: SpaceState, faults: Faults): void {
  const capacity = world.transportCapacity;
  for (const [index, { transport: power, units: aboard }] of cargo.entries()) {
    const loaded = cargo.slice(0, index + 1).filter((each) => each.transport === power).length;
    const load = pooled(aboard);
    const isFriendly = POWERS.every((other) => !aboard[other] || world.sideOf(other) === world.sideOf(power));
    const entry = faults.at(index);
    entry.require(loaded <= (units[power]?.transport ?? 0), 'aa1914-faults.no-transport', { power });
    entry.require(sizeOf(load) <= capacity && countOf(load, SHIPS) === 0, 'aa1914-faults.overloaded', { capacity });
    entry.require(isFriendly, 'aa1914-faults.enemy-cargo');
  }
}
