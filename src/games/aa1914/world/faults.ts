/** What a scenario's files must agree on, beyond each one's own shape. */

import { type Faults, idsOf } from '../../../kit/index.ts';
import { checkCommonFiles, mustBe, mustTouch } from '../../axis-allies/index.ts';
import { isShip, POWERS, SIDES, UNITS, type Unit } from './pieces.ts';
import type { ScenarioFiles, Space, UnitFigures } from './scenario.ts';

const NEEDED_FIGURES: Readonly<Record<Unit, readonly (keyof UnitFigures)[]>> = {
  infantry: ['attack', 'defence', 'attack_supported'],
  artillery: ['attack', 'defence', 'with_air_supremacy', 'coastal_fire'],
  tank: ['attack', 'defence', 'attack_supported'],
  fighter: ['attack', 'defence', 'air_battle'],
  battleship: ['attack', 'defence', 'bombard'],
  cruiser: ['attack', 'defence'],
  submarine: ['attack', 'defence'],
  transport: ['capacity'],
};

export function checkScenario(files: ScenarioFiles, faults: Faults): void {
  const { map, units } = files;
  for (const [index, space] of map.spaces.entries()) checkSpace(space, map.spaces, faults.at('map', 'spaces', index));
  checkCommonFiles(files, faults);
  checkSeas(map, faults.at('map'));
  faults.at('units', 'units').eachOnce(UNITS, idsOf(units.units));
  for (const [index, unit] of units.units.entries()) checkUnit(unit, faults.at('units', 'units', index));
  checkPowers(files, faults.at('powers'));
}

function checkSpace({ type, owner, minor, capital, ipc }: Space, spaces: readonly Space[], faults: Faults): void {
  faults.require(type === 'land' || (!owner && !minor && !capital && ipc === 0), 'aa1914-faults.bare-sea');
  faults.at('owner').require(!(minor && owner), 'aa1914-faults.owned-minor');
  if (minor?.status === 'colony') mustBe(faults.at('minor', 'of'), 'land', [minor.of], spaces);
}

function checkSeas(map: ScenarioFiles['map'], faults: Faults): void {
  const { spaces } = map;
  for (const [index, { territory, zone }] of map.naval_bases.entries()) {
    const base = faults.at('naval_bases', index);
    mustBe(base.at('territory'), 'land', [territory], spaces);
    mustBe(base.at('zone'), 'sea', [zone], spaces);
    mustTouch(base, [territory, zone], spaces);
  }
  for (const [index, { between, territory }] of map.canals.entries()) {
    const canal = faults.at('canals', index);
    mustBe(canal.at('between'), 'sea', between, spaces);
    mustBe(canal.at('territory'), 'land', [territory], spaces);
    mustTouch(canal, between, spaces);
  }
  for (const [index, zone] of map.submarine_warfare_zones.entries()) {
    mustBe(faults.at('submarine_warfare_zones', index), 'sea', [zone], spaces);
  }
}

function checkUnit(unit: UnitFigures, faults: Faults): void {
  const { id } = unit;
  const troopClass = id === 'fighter' ? 'air' : 'land';
  const kind = isShip(id) ? 'sea' : troopClass;
  faults.at('class').require(unit.class === kind, 'aa1914-faults.wrong-class', { id, kind });
  faults.at('move').require(kind !== 'land' || unit.move === 1, 'aa1914-faults.land-move');
  for (const key of NEEDED_FIGURES[id]) faults.at(key).require(unit[key], 'aa1914-faults.figure-missing', { id });
}

function checkPowers({ map, powers: { turn_order, sides, powers } }: ScenarioFiles, faults: Faults): void {
  faults.at('turn_order').eachOnce(POWERS, turn_order);
  faults.at('powers').eachOnce(POWERS, idsOf(powers));
  faults.at('sides').eachOnce(SIDES, idsOf(sides));
  for (const [index, { id, capital, places_in }] of powers.entries()) {
    const isMarked = map.spaces.some((space) => space.id === capital && space.capital === id && space.owner === id);
    faults.at('powers', index, 'capital').require(isMarked, 'aa1914-faults.capital-unmarked', { capital, id });
    const depots = faults.at('powers', index, 'places_in');
    depots.require(places_in.includes(capital), 'aa1914-faults.capital-not-a-depot', { capital });
    mustBe(depots, 'land', places_in, map.spaces);
  }
}
