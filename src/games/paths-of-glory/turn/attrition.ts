/** Attrition and sieges (E1 to E3). */

import type { Dice } from '../../../dice/dice.ts';
import { byId, type Counter } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { fortOf, isBesieged, isClosed, stateOf, unitsIn } from '../ground.ts';
import type { Scene } from '../position.ts';
import type { Space } from '../scenario.ts';
import { enemyOf } from '../sides.ts';
import type { Supply } from '../supply.ts';

/** E1: the units of a space that attrition would destroy. */
export function starving(scene: Scene, supply: Supply, space: string): Counter[] {
  const isSpared = (counter: Counter): boolean => space === 'medina' && scene.game.unit(counter).nation === 'tu';
  return unitsIn(scene, space).filter((counter) => !supply.reaches(counter, space) && !isSpared(counter));
}

/** E2. */
function isCutOff(scene: Scene, supply: Supply, { id, nation, beach }: Space): boolean {
  const side = stateOf(scene, id).control;
  if (beach || isClosed(scene, id) || supply.reachesSpace(side, id) || fortOf(scene, side, id) > 0) return false;
  if (starving(scene, supply, id).length < unitsIn(scene, id).length) return false;
  return !(side === 'ap' && (nation === 'sb' || (nation === 'al' && supply.reachesNeutralTaranto(id))));
}

/** Both rules are judged on one position, before anything is taken off it. */
export function applyAttrition(draft: Draft): void {
  const { game, supply } = draft;
  const starved = game.spaces.map(({ id }) => ({ space: id, units: starving(draft, supply, id) }));
  const cutOff = game.spaces.filter((space) => isCutOff(draft, supply, space));
  for (const { space, units } of starved) {
    if (units[0]) draft.tell({ kind: 'starved', side: game.sideOf(units[0]), space, units });
    for (const counter of units) {
      draft.lift(counter, space);
      draft.bury(counter, game.isArmy(counter) || game.unit(counter).irreplaceable ? 'removed' : 'eliminated');
    }
  }
  for (const { id } of cutOff) {
    const side = enemyOf(stateOf(draft, id).control);
    draft.capture(side, id, true);
    draft.takeTrench(side, id);
  }
}

/** E3. */
export function rollSieges(draft: Draft, dice: Dice): void {
  const besieged = draft.game.spaces.filter(({ id }) => isBesieged(draft, id)).sort((a, b) => byId(a.id, b.id));
  for (const { id, side: owner, fort = 0 } of besieged) {
    const side = enemyOf(owner);
    const needed = fort + 1 + (draft.position.turn <= 2 ? 2 : 0);
    const die = dice.rollOne({ kind: 'siege', place: id, by: side, sides: 6, target: { atLeast: needed } });
    draft.tell({ kind: 'siege', side, space: id, die, needed });
    if (die >= needed) draft.destroyFort(id);
  }
}
