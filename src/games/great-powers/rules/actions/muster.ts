/** The first part of `actions`: disbanding, guard recalls and reinforcement (R1 to R6). */

import { only, sizeOf } from '../../../../kit/index.ts';
import { armyName, troops } from '../../world/names.ts';
import { combatantOf, weakest } from '../combat.ts';
import type { Given, Stage } from '../stage.ts';

export function muster(stage: Stage): void {
  for (const given of stage.given('disband')) if (isStillThere(stage, given)) disband(stage, given);
  for (const given of stage.given('recall', 'assign')) recallGuard(stage, given);
  const assignments = stage.given('assign').filter((given) => isStillThere(stage, given));
  for (const given of assignments) addRegulars(stage, given);
  for (const given of assignments) addMilitia(stage, given);
  for (const family of stage.world.families) stage.family(family).hired = 0;
  for (const power of stage.world.powers) stage.power(power).levies = 0;
}

/** R6: an order for an army that has vanished lapses. */
export function isStillThere(stage: Stage, given: Given<'disband' | 'assign' | 'move'>): boolean {
  const { army } = given.order;
  if (!stage.hasArmy(army)) stage.tell(given, 'great-powers.fate-army-gone', { army: armyName(army) });
  return stage.hasArmy(army);
}

function disband(stage: Stage, given: Given<'disband'>): void {
  const { army, units } = given.order;
  if (units) {
    stage.loseUnits(army, units, 'disbanded');
  } else {
    stage.sendGuardHome(army);
    stage.loseArmy(army, 'disbanded');
  }
  stage.tell(given, 'great-powers.fate-done');
}

/** U4. Assigning a guard that serves in the family's other army recalls it from there. */
function recallGuard(stage: Stage, given: Given<'recall' | 'assign'>): void {
  const { order, family } = given;
  const post = stage.guardPost(family);
  const leaves = order.verb === 'recall' || (order.units.guard && order.army !== post);
  if (post && leaves) stage.sendGuardHome(post);
  if (order.verb === 'recall') stage.tell(given, 'great-powers.fate-done');
}

/** R3, R5: guard and mercenaries join, and if that makes too many, the weakest go. */
function addRegulars(stage: Stage, given: Given<'assign'>): void {
  const { army, units } = given.order;
  if (!units.guard && !units.mercenary) return;
  const joining = only(units, stage.army(army).units.guard ? ['mercenary'] : ['mercenary', 'guard']);
  stage.gainUnits(army, joining, 'reinforced');
  const swollen = combatantOf(stage, army);
  const surplus = weakest(swollen, Math.max(0, sizeOf(swollen.units) - stage.tables.unitsPerArmy));
  stage.loseUnits(army, surplus, 'surplus');
  if (sizeOf(surplus) > 0) stage.tell(given, 'great-powers.fate-surplus', { units: troops(surplus) });
  else if (!units.militia) stage.tell(given, 'great-powers.fate-done');
}

/** R3: militia join last, and only into free places. */
function addMilitia(stage: Stage, given: Given<'assign'>): void {
  const { army, units } = given.order;
  if (!units.militia) return;
  const placed = Math.min(units.militia, stage.tables.unitsPerArmy - sizeOf(stage.army(army).units));
  stage.gainUnits(army, { militia: placed }, 'reinforced');
  if (placed < units.militia) stage.tell(given, 'great-powers.fate-no-room', { placed, sent: units.militia });
  else stage.tell(given, 'great-powers.fate-done');
}
