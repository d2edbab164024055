/** The part of the balance sheet that says what a nation can buy. */

import { named, phrase, unitName } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { strengthOf } from '../rules/battle/points.ts';
import { harvest } from '../rules/turn/economy.ts';
import { goodsList } from '../world/names.ts';
import { listOr, NONE, type Row } from './table.ts';

function regulars({ world }: Situation): string[] {
  return world.unitOrder.filter((unit) => !world.isMercenary(unit));
}

function unitLimit(situation: Situation, seat: string, unit: string): number {
  const { limits, shipsPerTurn } = situation.nation(seat);
  return situation.world.unit(unit).kind === 'land' ? (limits[unit] ?? 0) : shipsPerTurn;
}

export function unitRows(situation: Situation, seat: string): Row[] {
  return regulars(situation).map((unit) => {
    const { abbr, price } = situation.world.unit(unit);
    const name = phrase('melchior.cell-unit', { unit: unitName(unit), abbr, id: unit.replaceAll('_', ' ') });
    const limit = unitLimit(situation, seat, unit) || phrase('melchior.no');
    return [name, strengthOf(situation.world, situation.nation(seat), unit), price, limit];
  });
}

export function needRows(situation: Situation, seat: string): Row[] {
  const available = regulars(situation).filter((unit) => unitLimit(situation, seat, unit) > 0);
  return available.map((id) => {
    const unit = situation.world.unit(id);
    return [unitName(id), listOr(goodsList(unit.goods)), unit.upkeep, unit.manpower];
  });
}

export function offerRows(situation: Situation, seat: string): Row[] {
  return Object.entries(situation.nation(seat).offers).map(([id, count]) => {
    const { strength, price, upkeep } = situation.world.unit(id);
    return [situation.world.listed({ [id]: count }), strength, price, upkeep];
  });
}

export function goodRows(situation: Situation, seat: string): Row[] {
  const yields = harvest(situation, seat);
  const { goods } = situation.nation(seat);
  const listed = Object.entries(situation.world.tables.goods);
  return listed.map(([id, { price }]) => [named('good', id), goods[id] ?? 0, yields[id] ?? 0, price]);
}

export function buildingRows(situation: Situation, seat: string): Row[] {
  return Object.entries(situation.world.tables.buildings)
    .filter(([, { needsTrait }]) => needsTrait === undefined || situation.hasTrait(seat, needsTrait))
    .map(([id, { price, fort, upkeep }]) => [named('building', id), price, fort, upkeep]);
}

export function tacticRows(situation: Situation, seat: string): Row[] {
  const { tactics, xp: earned } = situation.nation(seat);
  return Object.entries(situation.world.tables.tactics).map(([id, { xp }]) => {
    const unlearned = xp <= earned ? phrase('melchior.cell-affordable') : NONE;
    return [named('tactic', id), xp, tactics.includes(id) ? phrase('melchior.cell-learned') : unlearned];
  });
}
