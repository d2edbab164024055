import type { Fault } from '../../kit/faults.ts';
import { Faults, type Path } from './faults.ts';
import {
  type Army,
  MOST_ARMIES,
  type Nation,
  nationOfArmy,
  type Position,
  partiesTo,
  relationKey,
  type Space,
  slotOfArmy,
} from './position.ts';
import type { World } from './world.ts';

export function positionFaults(world: World, position: Position): Fault[] {
  const faults = new Faults();
  for (const [id, nation] of Object.entries(position.nations)) checkNation(world, faults, id, nation);
  for (const [id, space] of Object.entries(position.spaces)) checkSpace(world, faults, id, space);
  for (const [key, army] of Object.entries(position.armies)) {
    checkArmy(world, faults, key, army);
    checkCommand(position, faults, key, army);
  }
  for (const [id, { nation, captor, perk }] of Object.entries(position.commanders)) {
    faults.known([nation, captor], world.states, 'nation', ['commanders', id]);
    faults.known([perk], Object.keys(world.tables.perks), 'perk', ['commanders', id, 'perk']);
  }
  for (const key of Object.keys(position.relations)) {
    const [a, b] = partiesTo(key);
    if (!faults.known([a, b], world.states, 'nation', ['relations', key])) continue;
    const isPair = a !== b && key === relationKey(a, b);
    faults.require(isPair, ['relations', key], 'a key is two nations in alphabetical order, such as england-france');
  }
  faults.known(position.order ?? [], world.seats, 'seat', ['order']);
  faults.known(position.winners ?? [], world.seats, 'seat', ['winners']);
  const isOwned = Object.values(position.spaces).some((space) => space.owner);
  faults.require(isOwned, ['base'], 'nobody owns anything; give "base: opening" or "base: empty"');
  return faults.found;
}

function checkNation(world: World, faults: Faults, id: string, nation: Nation): void {
  const path = (field: keyof Nation): Path => ['nations', id, field];
  faults.known([id], world.states, 'nation', ['nations', id]);
  faults.known([nation.capital], world.places, 'place', path('capital'));
  faults.known(Object.keys(nation.goods), Object.keys(world.tables.goods), 'good', path('goods'));
  faults.known(Object.keys(nation.offers), world.mercenaries, 'mercenary unit', path('offers'));
  faults.known(Object.keys(nation.limits), world.unitOrder, 'unit', path('limits'));
  faults.known(Object.keys(nation.strengthBonus), world.unitOrder, 'unit', path('strengthBonus'));
  faults.known(Object.keys(nation.transit), world.states, 'nation', path('transit'));
  faults.known(nation.claims, world.spaces, 'space', path('claims'));
  faults.known(nation.tactics, Object.keys(world.tables.tactics), 'tactic', path('tactics'));
}

function checkSpace(world: World, faults: Faults, id: string, space: Space): void {
  const path = ['spaces', id];
  if (!faults.known([id], world.spaces, 'space', path)) return;
  faults.known([space.owner, space.occupier], world.states, 'nation', path);
  faults.known(space.buildings ?? [], Object.keys(world.tables.buildings), 'building', [...path, 'buildings']);
  const hasOnlyShips = Object.keys(space).every((field) => field === 'units');
  faults.require(!world.isSea(id) || hasOnlyShips, path, 'a sea zone has nothing but "units"');
  for (const [nation, units] of Object.entries(space.units ?? {})) {
    const unitsPath = [...path, 'units', nation];
    faults.known([nation], world.states, 'nation', unitsPath);
    if (!faults.known(Object.keys(units), world.unitOrder, 'unit', unitsPath)) continue;
    for (const unit of Object.keys(units)) {
      const fits = world.isSea(id) ? world.unit(unit).kind !== 'land' : world.isCity(id);
      faults.require(
        fits,
        unitsPath,
        `${unit} can't stand here: only cities have garrisons, and armies go in "armies"`,
      );
    }
  }
}

function checkArmy(world: World, faults: Faults, key: string, army: Army): void {
  const path = ['armies', key];
  const isKey = /^\w+-[1-9]$/.test(key) && slotOfArmy(key) <= MOST_ARMIES;
  if (faults.require(isKey, path, `a key is a nation and a slot from 1 to ${MOST_ARMIES}, such as france-1`)) {
    faults.known([nationOfArmy(key)], world.states, 'nation', path);
  }
  faults.known([army.at], world.spaces, 'space', [...path, 'at']);
  faults.known([army.retreatTo], world.spaces, 'space', [...path, 'retreatTo']);
  const units = Object.keys(army.units);
  if (!faults.known(units, world.unitOrder, 'unit', [...path, 'units'])) return;
  const isLand = units.every((unit) => world.unit(unit).kind === 'land');
  faults.require(isLand, [...path, 'units'], 'an army holds only land units; ships go in "spaces"');
}

function checkCommand({ commanders, armies }: Position, faults: Faults, key: string, { commander }: Army): void {
  const path = ['armies', key, 'commander'];
  if (commander === undefined || !faults.known([commander], Object.keys(commanders), 'commander', path)) return;
  faults.require(commanders[commander]?.nation === nationOfArmy(key), path, `${commander} serves another nation`);
  const first = Object.keys(armies).find((other) => armies[other]?.commander === commander);
  faults.require(first === key, path, `${commander} already leads ${first}`);
}
