/** What a scenario's files must agree on, beyond each one's own shape. */

import { countOf, distinct, type Faults, idsOf } from '../../../kit/index.ts';
import { checkCommonFiles, mustBe, mustTouch } from '../../axis-allies/index.ts';
import type { Options } from './options.ts';
import { isDamaged, isShip, isUnarmed, NEUTRAL, SHIPS, SIDES, UNITS, WORKS } from './pieces.ts';
import type { Objective, ScenarioFiles, Space } from './scenario.ts';
import { checkSpecialRules, mustBePowers } from './special-faults.ts';

export function checkScenario(files: ScenarioFiles, { board }: Options, faults: Faults): void {
  const { map, objectives } = files;
  const hasPacific = map.spaces.some((space) => space.board === 'pacific');
  faults.at('map').require(hasPacific === (board === 'global'), `aa1940-faults.not-for-${board}`);
  checkCommonFiles(files, faults);
  for (const [index, space] of map.spaces.entries()) checkSpace(files, space, faults.at('map', 'spaces', index));
  for (const [index, { between, control }] of map.canals.entries()) {
    const canal = faults.at('map', 'canals', index);
    mustBe(canal.at('between'), 'sea', between, map.spaces);
    mustBe(canal.at('control'), 'land', control, map.spaces);
    mustTouch(canal, between, map.spaces);
  }
  checkUnits(files, faults.at('units'));
  checkPowers(files, faults.at('powers'));
  checkSpecialRules(files, faults);
  const aims = faults.at('objectives', 'objectives');
  aims.eachOnce(distinct(idsOf(objectives.objectives)), idsOf(objectives.objectives));
  for (const [index, aim] of objectives.objectives.entries()) checkObjective(files, aim, aims.at(index));
}

function checkSpace(files: ScenarioFiles, space: Space, faults: Faults): void {
  const { type, original, neutral, ipc, victory_city, convoy } = space;
  faults.at('mongolia').require(!space.mongolia || neutral, 'aa1940-faults.mongolia-not-neutral');
  if (type === 'sea') {
    faults.require(!original && !neutral && !victory_city && ipc === 0, 'aa1940-faults.bare-sea');
    return;
  }
  faults.require(!original !== !neutral, 'aa1940-faults.original-or-neutral');
  faults.at('kamikaze').require(!space.kamikaze, 'aa1940-faults.kamikaze-ashore');
  faults.at('convoy').require(!convoy, 'aa1940-faults.convoy-ashore');
  if (!files.powers.exiles.some(({ id }) => id === original)) mustBePowers(files, [original], faults.at('original'));
}

function checkUnits({ units: { units, facilities, loss_order } }: ScenarioFiles, faults: Faults): void {
  faults.at('units').eachOnce(UNITS, idsOf(units));
  for (const [index, { id, attack, defence }] of units.entries()) {
    const unit = faults.at('units', index);
    if (isUnarmed(id)) unit.require(attack + defence === 0, 'aa1940-faults.never-fights', { id });
    else unit.require(defence > 0 && (attack > 0 || isShip(id)), 'aa1940-faults.must-fight', { id });
  }
  faults.at('facilities').eachOnce(WORKS, idsOf(facilities));
  const losable = UNITS.filter((unit) => !isDamaged(unit));
  faults.at('loss_order').eachOnce(losable, loss_order);
}

function checkPowers(files: ScenarioFiles, faults: Faults): void {
  const { spaces } = files.map;
  const { powers, sides, seats } = files.powers;
  faults.at('powers').eachOnce(distinct(idsOf(powers)), idsOf(powers));
  faults.at('powers').require(distinct(powers.map(({ side }) => side)).length > 1, 'aa1940-faults.empty-side');
  faults.at('sides').eachOnce(SIDES, idsOf(sides));
  for (const [index, { id, capital, provoked_by, peace_zones = [], patrol_zones }] of powers.entries()) {
    const power = faults.at('powers', index);
    const isOwn = capital === null || spaces.some((space) => space.id === capital && space.original === id);
    power.at('id').require(id !== NEUTRAL, 'aa1940-faults.reserved-id', { id });
    power.at('capital').require(isOwn, 'aa1940-faults.capital-unmarked', { capital, id });
    mustBe(power.at('provoked_by'), 'land', provoked_by, spaces);
    mustBe(power, 'sea', [...peace_zones, ...patrol_zones], spaces);
  }
  mustBePowers(files, Object.values(seats).flat(2), faults.at('seats'));
}

function checkObjective(files: ScenarioFiles, aim: Objective, faults: Faults): void {
  const {
    power,
    at_war,
    not_at_war,
    each = [],
    side_each = [],
    holds,
    side_holds,
    land_unit_in,
    not_allied,
    muster,
  } = aim;
  mustBePowers(files, [power, not_at_war, ...(at_war === true ? [] : [at_war].flat())], faults);
  mustBe(faults, 'land', [...each, ...side_each, ...holds, ...side_holds, land_unit_in, not_allied], files.map.spaces);
  mustBe(faults, 'sea', [...aim.no_warships, ...aim.no_surface_warships], files.map.spaces);
  mustBe(faults.at('forfeit_by'), 'land', aim.forfeit_by?.attacking ?? [], files.map.spaces);
  mustBePowers(files, aim.forfeit_by?.declaring_on ?? [], faults.at('forfeit_by'));
  faults.require(!aim.each || !aim.side_each, 'aa1940-faults.two-counts');
  const { economy = power } = aim;
  const known = idsOf(files.powers.powers.find(({ id }) => id === power)?.economies ?? [{ id: power }]);
  faults.at('economy').require(known.includes(economy), 'aa1940-faults.not-one-of', { id: economy, known });
  faults.at('muster').require(countOf(muster, SHIPS) === 0, 'aa1940-faults.mustered-ship');
}
