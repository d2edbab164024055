/** What no position of this game can hold. */

import { countOf, type Faults, pooled, sizeOf } from '../../../kit/index.ts';
import { checkCarriers, checkElement, checkStandingOrders, type StandingTest } from '../../axis-allies/index.ts';
import { SHIPS, TROOPS } from '../world/pieces.ts';
import { checkQuestion } from './combat-faults.ts';
import type { Situation } from './situation.ts';

export function checkPosition(now: Situation, isStandingOrder: StandingTest<Situation>, faults: Faults): void {
  for (const { id } of now.world.spaces) checkSpace(now, id, faults.at('spaces', id));
  checkStandingOrders(now, isStandingOrder, faults);
  checkQuestion(now, faults);
  faults.at('turn').require(now.mover !== 'russia' || now.isAtWar('russia'), 'aa1914-faults.russia-is-out');
}

function checkSpace(now: Situation, id: string, faults: Faults): void {
  const { owner, closed, shared, cargo } = now.at(id);
  const isSea = now.world.isSea(id);
  checkElement(now, id, isSea ? TROOPS : SHIPS, faults);
  faults.at('owner').require(!(isSea && owner), 'aa1914-faults.owned-sea');
  faults.at('shared').require(!(closed && shared), 'aa1914-faults.closed-and-shared');
  faults.at('owner').require(!(closed || shared) || owner === 'russia', 'aa1914-faults.not-russian');
  checkCarriers(now, id, 'T4', faults);
  const capacity = now.world.transportCapacity;
  for (const [index, load] of cargo.map(({ units }) => pooled(units)).entries()) {
    const fits = sizeOf(load) <= capacity && countOf(load, SHIPS) === 0;
    faults.at('cargo', index).require(fits, 'aa1914-faults.overloaded', { capacity });
  }
}
