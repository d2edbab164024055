/** The end of one turn (T4) and the opening of the next (T5). */

import { allBest, phrase, placeName } from '../../../../kit/index.ts';
import { causesAttrition, holderOf, type Situation } from '../../position/situation.ts';
import { flagOf } from '../../world/pieces.ts';
import { combatantOf, weakest } from '../combat.ts';
import { incomeOf, scoreOf } from '../economy.ts';
import type { Stage } from '../stage.ts';
import { checkRevolts, secede, suppressRevolts } from './revolts.ts';

export function turnOver(stage: Stage): void {
  sufferAttrition(stage);
  for (const place of stage.world.provinces) settleControl(stage, place);
  suppressRevolts(stage);
  secede(stage);
  if (isLastTurn(stage)) endGame(stage);
  else openTurn(stage);
}

/** O1 */
function sufferAttrition(stage: Stage): void {
  for (const army of stage.armies) {
    if (!causesAttrition(stage.province(stage.army(army).at), flagOf(army))) continue;
    stage.loseUnits(army, weakest(combatantOf(stage, army), stage.tables.attritionUnits), 'attrition');
  }
}

/** O2 to O4, O7 */
function settleControl(stage: Stage, place: string): void {
  const { turnsToTake, influence } = stage.tables;
  const province = stage.province(place);
  const besieger = province.siege;
  if (besieger) delete province.siege;
  const army = stage.armyAt(place);
  if (!army || holderOf(province) === flagOf(army)) return;

  const command = stage.commandOf(army);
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
  stage.shiftInfluence(command.commander, influence.provinceTaken, label);
}

/** G8 */
function isLastTurn(now: Situation): boolean {
  const { turn, order } = now.position;
  const isWon = order.some((power) => now.calmProvincesOf(power).length >= now.tables.provincesToWin);
  return isWon || turn >= now.tables.lastTurn || order.length === 0;
}

function endGame(stage: Stage): void {
  const leaders = allBest(stage.familiesInGame, (family) => scoreOf(stage, family));
  stage.position.winners = allBest(leaders, (family) => stage.family(family).treasury);
  stage.position.stage = 'over';
}

function openTurn(stage: Stage): void {
  const { position, familiesInGame: families } = stage;
  position.turn += 1;
  position.stage = 'decisions';
  position.order = [...position.order.slice(1), ...position.order.slice(0, 1)];
  const powers = position.order.map((power) => stage.power(power));
  for (const power of powers) power.militiaPower = stage.world.militiaPowerAt(power.freedom);
  for (const family of families) stage.family(family).guardPower = stage.guardPowerFor(family);
  recoverNatives(stage);
  checkRevolts(stage);
  for (const family of families) {
    for (const { amount, label } of incomeOf(stage, family)) stage.credit(family, amount, label);
  }
  const ruling = phrase('great-powers.deed-rule');
  for (const { ruler } of powers) stage.shiftInfluence(ruler, stage.tables.influence.ruler, ruling);
}

/** G4 */
function recoverNatives(stage: Stage): void {
  for (const place of stage.provincesWhere(({ owner, occupier }) => !owner && !occupier)) {
    const province = stage.province(place);
    const { host } = stage.world.space(place);
    if (province.natives >= host || stage.armyAt(place)) continue;
    province.natives = Math.min(host, province.natives + stage.tables.natives.recovery);
  }
}
