/** A power's balance sheet, the standings and the map. */

import { named, phrase, type Value } from '../../../base/phrase.ts';
import { countOf, minus, sizeOf, sumOf } from '../../../kit/board/counts.ts';
import type { MapMark, MapState, SpaceState, Standings, Table } from '../../../kit/views.ts';
import { citiesOf, objectivePay } from '../board/objectives.ts';
import type { Space } from '../board/scenario.ts';
import type { Situation } from '../board/situation.ts';
import {
  type Force,
  GOODS,
  isDamaged,
  isWork,
  LAND,
  leaningTo,
  NEUTRAL,
  type Power,
  SIDES,
  targetOf,
  WARSHIPS,
} from '../board/units.ts';
import { holderName, troops } from '../board/words.ts';
import { placeName, powerName, sideName, unitName } from '../shared/report-parts.ts';
import { columns, counterSize, forcesTable, priceTable, standingsByIncome, treasuryTable } from '../shared/tables.ts';

function incomeDue(now: Situation, power: Power): number {
  if (now.hasLostCapital(power)) return 0;
  const objectives = now.world.objectives.filter((objective) => objective.power === power);
  return objectives.reduce((sum, objective) => sum + objectivePay(now, objective), now.landIncome(power));
}

function aboard(now: Situation, power: Power, zone: string): Force[] {
  return now
    .at(zone)
    .cargo.map((cargo) => cargo.units[power] ?? {})
    .filter((force) => sizeOf(force) > 0);
}

export function balanceSheet(now: Situation, power: Power): Table[] {
  const { bought } = now.position;
  const waiting = bought && now.mover === power ? [[phrase('aa1940.sheet-bought'), troops(bought)]] : [];
  const tables = [
    treasuryTable(now.moneyOf(power), incomeDue(now, power), waiting),
    forcesTable(now.world.spaces.flatMap(({ id }) => forceRows(now, power, id))),
    facilityTable(now, power),
    objectiveTable(now, power),
    priceTable(priceRows(now, power)),
  ];
  return tables.filter((table) => table.rows.length > 0);
}

function forceRows(now: Situation, power: Power, id: string): Value[][] {
  const place = placeName(id);
  const { spent, flying = [] } = now.mover === power ? now.at(id) : { spent: undefined, flying: [] };
  const ranges = [...new Set(flying.map((flight) => flight.range))];
  const flights = ranges.map((range) => ({
    range,
    force: sumOf(flying.filter((flight) => flight.range === range).map(({ unit }): Force => ({ [unit]: 1 }))),
  }));
  const fresh = minus(now.forceOf(power, id), sumOf([spent, ...flights.map((flight) => flight.force)]));
  return [
    ...(sizeOf(fresh) > 0 ? [[place, troops(fresh)]] : []),
    ...(spent ? [[phrase('aa1940.sheet-spent', { place }), troops(spent)]] : []),
    ...flights.map(({ range, force }) => [phrase('aa1940.sheet-flying', { place, range }), troops(force)]),
    ...aboard(now, power, id).map((cargo) => [phrase('axis-allies.sheet-aboard', { place }), troops(cargo)]),
  ];
}

function facilityTable(now: Situation, power: Power): Table {
  const rows = now.territoriesOf(power).flatMap((id) =>
    now.at(id).facilities.map((facility) => {
      const target = targetOf(facility);
      return [
        placeName(id),
        unitName(facility),
        now.damageOf(id, target),
        target === 'factory' ? now.outputOf(id) : '–',
      ];
    }),
  );
  const headings = columns(
    'axis-allies.column-place',
    'aa1940.column-facility',
    'aa1940.column-damage',
    'aa1940.column-output',
  );
  return { title: phrase('aa1940.sheet-facilities'), columns: headings, rows };
}

function objectiveTable(now: Situation, power: Power): Table {
  const open = now.world.objectives.filter(
    ({ id, power: whose, muster }) => whose === power && !muster && !now.position.achieved.includes(id),
  );
  const rows = open.map((objective) => [named('objective', objective.id), objective.ipc, objectivePay(now, objective)]);
  return {
    title: phrase('aa1940.sheet-objectives'),
    columns: columns('aa1940.column-objective', 'aa1940.column-worth', 'aa1940.column-paying'),
    rows,
  };
}

function priceRows(now: Situation, power: Power): Value[][] {
  const { world } = now;
  const money = now.hasLostCapital(power) ? 0 : now.moneyOf(power);
  return GOODS.filter((good) => !isDamaged(good)).map((good) => {
    const strength = isWork(good) ? '–' : `${world.figures(good).attack}/${world.figures(good).defence}`;
    return [unitName(good), world.cost(good), strength, Math.floor(money / world.cost(good))];
  });
}

export function standings(now: Situation): Standings {
  const { world } = now;
  const powers = world.powers.map((power) => ({
    power,
    income: incomeDue(now, power),
    money: now.moneyOf(power),
    strength: world.spaces.reduce(
      (size, { id }) => size + sizeOf(now.forceOf(power, id)) + sizeOf(sumOf(aboard(now, power, id))),
      0,
    ),
  }));
  return standingsByIncome(
    powers,
    [cityTable(now), warTable(now), neutralTable(now), trustTable(now)].filter((table) => table.rows.length > 0),
  );
}

function cityTable(now: Situation): Table {
  const rows = SIDES.map((side) => [
    sideName(side),
    citiesOf(now, side).length,
    citiesOf(now, side).map((id) => named('city', id)),
  ]);
  return { title: phrase('aa1940.standings-cities', { needed: now.world.options.victory_cities }), columns: [], rows };
}

function warTable(now: Situation): Table {
  const wars = Object.entries(now.position.wars).filter(([, enemies]) => enemies.length > 0);
  const rows = wars.map(([power, enemies]) => [powerName(power), enemies.map(powerName)]);
  return { title: phrase('aa1940.standings-wars'), columns: [], rows };
}

/** N1. Every other neutral is strict. */
function neutralTable(now: Situation): Table {
  const rows = SIDES.flatMap((side) => {
    const leaning = now.world.territories.filter(({ id }) => now.at(id).neutral === leaningTo(side));
    return leaning.length > 0 ? [[sideName(side), leaning.map(({ id }) => placeName(id))]] : [];
  });
  return { title: phrase('aa1940.standings-neutrals'), columns: [], rows };
}

/** L6 */
function trustTable(now: Situation): Table {
  const rows = now.world.territories.flatMap(({ id }) => {
    const original = now.heldInTrustFor(id);
    return original ? [[placeName(id), holderName(now.at(id).owner ?? NEUTRAL), powerName(original)]] : [];
  });
  const headings = columns('axis-allies.column-place', 'axis-allies.column-owner', 'aa1940.column-original');
  return { title: phrase('aa1940.standings-trust'), columns: headings, rows };
}

export function mapState(now: Situation): MapState {
  const spaces = now.world.spaces.map((space) => [space.id, spaceOnMap(now, space)]);
  return { spaces: Object.fromEntries(spaces), legend: phrase('aa1940.map-legend') };
}

function spaceOnMap(now: Situation, { id, type, victory_city }: Space): SpaceState {
  const { world } = now;
  const { owner, units, facilities } = now.at(id);
  const marks: MapMark[] = [];
  if (world.powers.some((power) => now.capitalOf(power) === id)) marks.push('capital');
  else if (victory_city) marks.push('objective');
  if (now.facilityIn(id, 'factory')) marks.push('factory');
  if (facilities.includes('naval-base')) marks.push('base');
  const forces = world.holders
    .filter((holder) => units[holder])
    .map((holder) => ({
      holder,
      size: counterSize(countOf(units[holder], type === 'sea' ? WARSHIPS : LAND), sizeOf(units[holder])),
    }));
  return { ...(owner ? { owner } : {}), marks, forces };
}
