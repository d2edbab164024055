/** What no position of this game can hold. */

import type { Faults } from '../../../kit/index.ts';
import { MOST_ARMIES, nationOfArmy, partiesTo, relationKey, slotOfArmy } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { Army, Nation, Position, Space } from './position.ts';

export function checkPosition(world: World, position: Position, faults: Faults): void {
  for (const [id, nation] of Object.entries(position.nations)) checkNation(world, id, nation, faults.at('nations', id));
  for (const [id, space] of Object.entries(position.spaces)) checkSpace(world, id, space, faults.at('spaces', id));
  for (const [key, army] of Object.entries(position.armies)) {
    checkArmy(world, key, army, faults.at('armies', key));
    if (army.commander !== undefined)
      checkCommand(position, key, army.commander, faults.at('armies', key, 'commander'));
  }
  for (const [id, { nation, captor, perk }] of Object.entries(position.commanders)) {
    faults.at('commanders', id).known([nation, captor], world.states, 'faults.a-nation');
    faults.at('commanders', id, 'perk').known([perk], Object.keys(world.tables.perks), 'melchior-faults.a-perk');
  }
  for (const key of Object.keys(position.relations)) {
    const [a, b] = partiesTo(key);
    if (!faults.at('relations', key).known([a, b], world.states, 'faults.a-nation')) continue;
    faults.at('relations', key).require(a !== b && key === relationKey(a, b), 'melchior-faults.relation-key');
  }
  faults.at('order').known(position.order ?? [], world.seats, 'melchior-faults.a-seat');
  faults.at('winners').known(position.winners ?? [], world.seats, 'melchior-faults.a-seat');
  const isOwned = Object.values(position.spaces).some((space) => space.owner);
  faults.at('base').require(isOwned, 'melchior-faults.nothing-owned');
}

function checkNation(world: World, id: string, nation: Nation, faults: Faults): void {
  faults.known([id], world.states, 'faults.a-nation');
  faults.at('capital').known([nation.capital], world.places, 'melchior-faults.a-place');
  faults.at('goods').known(Object.keys(nation.goods), Object.keys(world.tables.goods), 'melchior-faults.a-good');
  faults.at('offers').known(Object.keys(nation.offers), world.mercenaries, 'melchior-faults.a-mercenary');
  faults.at('limits').known(Object.keys(nation.limits), world.unitOrder, 'faults.a-unit');
  faults.at('strengthBonus').known(Object.keys(nation.strengthBonus), world.unitOrder, 'faults.a-unit');
  faults.at('transit').known(Object.keys(nation.transit), world.states, 'faults.a-nation');
  faults.at('claims').known(nation.claims, world.spaces, 'faults.a-space');
  faults.at('tactics').known(nation.tactics, Object.keys(world.tables.tactics), 'melchior-faults.a-tactic');
}

function checkSpace(world: World, id: string, space: Space, faults: Faults): void {
  if (!faults.known([id], world.spaces, 'faults.a-space')) return;
  faults.known([space.owner, space.occupier], world.states, 'faults.a-nation');
  const buildings = Object.keys(world.tables.buildings);
  faults.at('buildings').known(space.buildings ?? [], buildings, 'melchior-faults.a-building');
  const hasOnlyShips = Object.keys(space).every((field) => field === 'units');
  faults.require(!world.isSea(id) || hasOnlyShips, 'melchior-faults.bare-sea');
  for (const [nation, units] of Object.entries(space.units ?? {})) {
    const holder = faults.at('units', nation);
    holder.known([nation], world.states, 'faults.a-nation');
    if (!holder.known(Object.keys(units), world.unitOrder, 'faults.a-unit')) continue;
    for (const unit of Object.keys(units)) {
      const fits = world.isSea(id) ? world.unit(unit).kind !== 'land' : world.isCity(id);
      holder.require(fits, 'melchior-faults.misplaced-unit', { unit });
    }
  }
}

function checkArmy(world: World, key: string, army: Army, faults: Faults): void {
  const isKey = /^\w+-[1-9]$/.test(key) && slotOfArmy(key) <= MOST_ARMIES;
  if (isKey) faults.known([nationOfArmy(key)], world.states, 'faults.a-nation');
  else faults.add('melchior-faults.army-key', { most: MOST_ARMIES });
  faults.at('at').known([army.at], world.spaces, 'faults.a-space');
  faults.at('retreatTo').known([army.retreatTo], world.spaces, 'faults.a-space');
  const units = Object.keys(army.units);
  if (!faults.at('units').known(units, world.unitOrder, 'faults.a-unit')) return;
  const isLand = units.every((unit) => world.unit(unit).kind === 'land');
  faults.at('units').require(isLand, 'melchior-faults.ships-in-army');
}

function checkCommand({ commanders, armies }: Position, key: string, id: string, faults: Faults): void {
  if (!faults.known([id], Object.keys(commanders), 'melchior-faults.a-commander')) return;
  faults.require(commanders[id]?.nation === nationOfArmy(key), 'melchior-faults.foreign-commander', { id });
  const first = Object.keys(armies).find((other) => armies[other]?.commander === id) ?? key;
  faults.require(first === key, 'melchior-faults.leads-already', { id, first });
}
