/** Attrition and sieges (E1 to E3). */

import type { Dice } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { alphabetically, type Counter, enemyOf } from '../../world/pieces.ts';
import type { Space } from '../../world/scenario.ts';
import type { Draft } from '../draft.ts';

/** E1: the units of a space that attrition would destroy. */
function starving(situation: Situation, space: string): Counter[] {
  if (situation.isDormant(space)) return [];
  const isSpared = (counter: Counter): boolean => space === 'medina' && situation.world.unit(counter).nation === 'tu';
  return situation.unitsIn(space).filter((counter) => !situation.isSupplied(counter, space) && !isSpared(counter));
}

/** E2. */
function isCutOff(situation: Situation, { id, nation, beach }: Space): boolean {
  const side = situation.at(id).control;
  if (beach || situation.isClosed(id)) return false;
  if (situation.isSpaceSupplied(side, id) || situation.fortOf(side, id) > 0) return false;
  if (starving(situation, id).length < situation.unitsIn(id).length) return false;
  return !(side === 'ap' && (nation === 'sb' || (nation === 'al' && situation.reachesNeutralTaranto(id))));
}

/** Both rules are judged on one position, before anything is taken off it. */
export function applyAttrition(draft: Draft): void {
  const { world } = draft;
  const starved = world.spaces.map(({ id }) => ({ space: id, units: starving(draft, id) }));
  const cutOff = world.spaces
    .filter((space) => isCutOff(draft, space))
    .map(({ id }) => ({ id, side: enemyOf(draft.at(id).control) }));
  for (const { space, units } of starved) {
    if (units[0]) draft.tell({ kind: 'starved', side: world.sideOf(units[0]), space, units });
    for (const counter of units) {
      draft.lift(counter, space);
      draft.bury(counter, world.isArmy(counter) || world.unit(counter).irreplaceable ? 'removed' : 'eliminated');
    }
  }
  for (const { id, side } of cutOff) {
    draft.capture(side, id, true);
    draft.takeTrench(side, id);
  }
}

/** E3. */
export function rollSieges(draft: Draft, dice: Dice): void {
  const besieged = draft.world.spaces.filter(({ id }) => draft.isBesieged(id));
  for (const { id, side: owner, fort = 0 } of besieged.sort((a, b) => alphabetically(a.id, b.id))) {
    const side = enemyOf(owner);
    const needed = fort + 1 + (draft.position.turn <= 2 ? 2 : 0);
    const die = dice.rollOne({ kind: 'siege', place: id, by: side, sides: 6, target: { atLeast: needed } });
    draft.tell({ kind: 'siege', side, space: id, die, needed });
    if (die >= needed) draft.destroyFort(id);
  }
}
