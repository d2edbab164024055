/** The part of the balance sheet that says what a nation can buy. */

import { named, phrase } from '../../base/phrase.ts';
import { strengthOf } from './battle-points.ts';
import { harvest } from './economy.ts';
import type { Realm } from './realm.ts';
import { theGoods, theUnits } from './speech.ts';
import { listOr, NONE, type Row } from './table.ts';

function regulars({ world }: Realm): string[] {
  return world.unitOrder.filter((unit) => !world.isMercenary(unit));
}

function unitLimit(realm: Realm, seat: string, unit: string): number {
  const { limits, shipsPerTurn } = realm.nation(seat);
  return realm.world.unit(unit).kind === 'land' ? (limits[unit] ?? 0) : shipsPerTurn;
}

export function unitRows(realm: Realm, seat: string): Row[] {
  return regulars(realm).map((unit) => {
    const { abbr, price } = realm.world.unit(unit);
    const name = phrase('melchior.cell-unit', { unit: named('unit', unit), abbr, id: unit.replaceAll('_', ' ') });
    return [
      name,
      strengthOf(realm.world, realm.nation(seat), unit),
      price,
      unitLimit(realm, seat, unit) || phrase('melchior.no'),
    ];
  });
}

export function needRows(realm: Realm, seat: string): Row[] {
  const available = regulars(realm).filter((unit) => unitLimit(realm, seat, unit) > 0);
  return available.map((id) => {
    const unit = realm.world.unit(id);
    return [named('unit', id), listOr(theGoods(unit.goods)), unit.upkeep, unit.manpower];
  });
}

export function offerRows(realm: Realm, seat: string): Row[] {
  return Object.entries(realm.nation(seat).offers).map(([id, count]) => {
    const { strength, price, upkeep } = realm.world.unit(id);
    return [theUnits(realm.world, { [id]: count }), strength, price, upkeep];
  });
}

export function goodRows(realm: Realm, seat: string): Row[] {
  const yields = harvest(realm, seat);
  const { goods } = realm.nation(seat);
  return Object.entries(realm.world.tables.goods).map(([id, { price }]) => [
    named('good', id),
    goods[id] ?? 0,
    yields[id] ?? 0,
    price,
  ]);
}

export function buildingRows(realm: Realm, seat: string): Row[] {
  return Object.entries(realm.world.tables.buildings)
    .filter(([, { needsTrait }]) => needsTrait === undefined || realm.hasTrait(seat, needsTrait))
    .map(([id, { price, fort, upkeep }]) => [named('building', id), price, fort, upkeep]);
}

export function tacticRows(realm: Realm, seat: string): Row[] {
  const { tactics, xp: earned } = realm.nation(seat);
  return Object.entries(realm.world.tables.tactics).map(([id, { xp }]) => {
    const unlearned = xp <= earned ? phrase('melchior.cell-affordable') : NONE;
    return [named('tactic', id), xp, tactics.includes(id) ? phrase('melchior.cell-learned') : unlearned];
  });
}
