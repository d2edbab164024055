/** The end of one turn (T4) and the opening of the next (T5). */

import { phrase } from '../../../base/phrase.ts';
import type { Dice } from '../../../dice/dice.ts';
import { incomeOf, scoreOf } from '../economy.ts';
import { armyForce, guardPowerFor, militiaPowerAt, weakest } from '../forces.ts';
import { placeName } from '../mentions.ts';
import { armyOf, familyOf, flagOf, powerOf, provinceOf } from '../position.ts';
import { armyAt, armyIds, calmProvincesOf, causesAttrition, holderOf, isInGame, provincesWhere } from '../realm.ts';
import { spaceOf } from '../world.ts';
import { checkRevolts, secede, suppressRevolts } from './revolts.ts';
import { commandOf, credit, loseUnits, type Stage, shiftInfluence } from './stage.ts';

export function turnOver(stage: Stage, dice: Dice): void {
  sufferAttrition(stage);
  for (const place of stage.world.provinces) settleControl(stage, place);
  suppressRevolts(stage);
  secede(stage);
  if (isLastTurn(stage)) endGame(stage);
  else openTurn(stage, dice);
}

/** O1 */
function sufferAttrition(stage: Stage): void {
  const { world, now } = stage;
  for (const army of armyIds(now)) {
    if (!causesAttrition(provinceOf(now, armyOf(now, army).at), flagOf(army))) continue;
    loseUnits(stage, army, weakest(armyForce(world, now, army), world.tables.attritionUnits), 'attrition');
  }
}

/** O2 to O4, O7 */
function settleControl(stage: Stage, place: string): void {
  const { turnsToTake, influence } = stage.world.tables;
  const province = provinceOf(stage.now, place);
  const besieger = province.siege;
  if (besieger) delete province.siege;
  const army = armyAt(stage.now, place);
  if (!army || holderOf(province) === flagOf(army)) return;

  const command = commandOf(stage.now, army);
  if (besieger !== army && turnsToTake[province.kind] > 1) {
    province.siege = army;
    stage.events.push({ kind: 'besieged', ...command, place });
    return;
  }
  const isFreed = (province.owner ?? province.patron) === flagOf(army);
  if (isFreed) delete province.occupier;
  else province.occupier = flagOf(army);
  stage.events.push({ kind: isFreed ? 'freed' : 'occupied', ...command, place });
  const label = phrase('great-powers.deed-province', { place: placeName(place) });
  shiftInfluence(stage, command.commander, influence.provinceTaken, label);
}

/** G8 */
function isLastTurn({ world, now }: Stage): boolean {
  const { lastTurn, provincesToWin } = world.tables;
  if (now.turn >= lastTurn || now.order.length === 0) return true;
  return now.order.some((power) => calmProvincesOf(world, now, power).length >= provincesToWin);
}

function endGame({ world, now }: Stage): void {
  const contenders = world.families.filter((family) => isInGame(world, now, family));
  const leaders = best(contenders, (family) => scoreOf(world, now, family));
  now.winners = best(leaders, (family) => familyOf(now, family).treasury);
  now.stage = 'over';
}

function best(families: readonly string[], measure: (family: string) => number): string[] {
  const highest = Math.max(...families.map(measure));
  return families.filter((family) => measure(family) === highest);
}

function openTurn(stage: Stage, dice: Dice): void {
  const { world, now } = stage;
  const families = world.families.filter((family) => isInGame(world, now, family));
  now.turn += 1;
  now.stage = 'decisions';
  now.order = [...now.order.slice(1), ...now.order.slice(0, 1)];
  const powers = now.order.map((power) => powerOf(now, power));
  for (const power of powers) power.militiaPower = militiaPowerAt(world, power.freedom);
  for (const family of families) familyOf(now, family).guardPower = guardPowerFor(world, now, family);
  recoverNatives(stage);
  checkRevolts(stage, dice);
  for (const family of families) {
    for (const { amount, label } of incomeOf(world, now, family)) credit(stage, family, amount, label);
  }
  for (const { ruler } of powers)
    shiftInfluence(stage, ruler, world.tables.influence.ruler, phrase('great-powers.deed-rule'));
}

/** G4 */
function recoverNatives({ world, now }: Stage): void {
  for (const place of provincesWhere(world, now, ({ owner, occupier }) => !owner && !occupier)) {
    const province = provinceOf(now, place);
    const { host } = spaceOf(world, place);
    if (province.natives >= host || armyAt(now, place)) continue;
    province.natives = Math.min(host, province.natives + world.tables.natives.recovery);
  }
}
