/** The first part of `actions`: disbanding, guard recalls and reinforcement (R1 to R6). */

import { armyForce, sizeOf, weakest, withoutUnits } from '../forces.ts';
import { armyName, unitList } from '../mentions.ts';
import type { OrderOf } from '../order.ts';
import { armyOf } from '../position.ts';
import { guardPost } from '../realm.ts';
import { type Given, gainUnits, loseArmy, loseUnits, ordersOf, type Stage, sendGuardHome, tell } from './stage.ts';

export function muster(stage: Stage): void {
  for (const given of ordersOf(stage, 'disband')) disband(stage, given);
  for (const given of ordersOf(stage, 'recall', 'assign')) recallGuard(stage, given);
  const assignments = ordersOf(stage, 'assign').filter((given) => isStillThere(stage, given));
  for (const given of assignments) addRegulars(stage, given);
  for (const given of assignments) addMilitia(stage, given);
  for (const family of Object.values(stage.now.families)) family.hired = 0;
  for (const power of Object.values(stage.now.powers)) power.levies = 0;
}

/** R6: an order for an army that has vanished lapses. */
export function isStillThere(stage: Stage, given: Given<OrderOf<'disband' | 'assign' | 'move'>>): boolean {
  const { army } = given.order;
  if (stage.now.armies[army]) return true;
  tell(stage, given, 'great-powers.fate-army-gone', { army: armyName(army) });
  return false;
}

function disband(stage: Stage, given: Given<OrderOf<'disband'>>): void {
  if (!isStillThere(stage, given)) return;
  const { army, units } = given.order;
  if (units) {
    loseUnits(stage, army, units, 'disbanded');
  } else {
    sendGuardHome(stage, army);
    loseArmy(stage, army, 'disbanded');
  }
  tell(stage, given, 'great-powers.fate-done');
}

/** U4. Assigning a guard that serves in the family's other army recalls it from there. */
function recallGuard(stage: Stage, given: Given<OrderOf<'recall' | 'assign'>>): void {
  const { order, family } = given;
  const post = guardPost(stage.now, family);
  const leaves = order.type === 'recall' || (order.units.guard && order.army !== post);
  if (post && leaves) sendGuardHome(stage, post);
  if (order.type === 'recall') tell(stage, given, 'great-powers.fate-done');
}

/** R3, R5: guard and mercenaries join, and if that makes too many, the weakest go. */
function addRegulars(stage: Stage, given: Given<OrderOf<'assign'>>): void {
  const { army, units } = given.order;
  if (!units.guard && !units.mercenary) return;
  const staying = { militia: units.militia, guard: armyOf(stage.now, army).units.guard };
  gainUnits(stage, army, withoutUnits(units, staying), 'reinforced');
  const force = armyForce(stage.world, stage.now, army);
  const surplus = weakest(force, Math.max(0, sizeOf(force.units) - stage.world.tables.unitsPerArmy));
  loseUnits(stage, army, surplus, 'surplus');
  if (sizeOf(surplus) > 0) tell(stage, given, 'great-powers.fate-surplus', { units: unitList(surplus) });
  else if (!units.militia) tell(stage, given, 'great-powers.fate-done');
}

/** R3: militia join last, and only into free places. */
function addMilitia(stage: Stage, given: Given<OrderOf<'assign'>>): void {
  const { army, units } = given.order;
  if (!units.militia) return;
  const room = stage.world.tables.unitsPerArmy - sizeOf(armyOf(stage.now, army).units);
  const placed = Math.min(room, units.militia);
  gainUnits(stage, army, { militia: placed }, 'reinforced');
  if (placed < units.militia) tell(stage, given, 'great-powers.fate-no-room', { placed, sent: units.militia });
  else tell(stage, given, 'great-powers.fate-done');
}
