/** A power's balance sheet, the standings and the map. */

import {
  byId,
  byKey,
  groupBy,
  holderName,
  type MapMark,
  type MapState,
  minus,
  named,
  phrase,
  phrases,
  placeName,
  type SpaceState,
  type Standings,
  seatName,
  sideName,
  sizeOf,
  sumOf,
  type Table,
  tally,
  unitName,
  type Value,
} from '../../../kit/index.ts';
import { forcesTable, holdingsIn, priceTable, standingsByIncome, treasuryTable } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { citiesOf, objectivePay } from '../rules/turn/objectives.ts';
import { troops } from '../world/names.ts';
import {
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
} from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';

function incomeDue(now: Situation, power: Power): number {
  if (now.hasLostCapital(power)) return 0;
  const objectives = now.world.objectives.filter((objective) => objective.power === power);
  return objectives.reduce((sum, objective) => sum + objectivePay(now, objective), now.landIncome(power));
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
  const flights = [...groupBy(flying, (flight) => flight.range)].map(([range, wing]) => ({
    range,
    force: tally(wing.map(({ unit }) => unit)),
  }));
  const cargoes = now.at(id).cargo.flatMap((cargo) => cargo.units[power] ?? []);
  const fresh = minus(now.forceOf(power, id), sumOf([spent, ...flights.map((flight) => flight.force)]));
  return [
    ...(sizeOf(fresh) > 0 ? [[place, troops(fresh)]] : []),
    ...(spent ? [[phrase('aa1940.sheet-spent', { place }), troops(spent)]] : []),
    ...flights.map(({ range, force }) => [phrase('aa1940.sheet-flying', { place, range }), troops(force)]),
    ...cargoes.map((cargo) => [phrase('axis-allies.sheet-aboard', { place }), troops(cargo)]),
  ];
}

function facilityTable(now: Situation, power: Power): Table {
  const rows = now.territoriesOf(power).flatMap((id) =>
    now.at(id).facilities.map((facility) => {
      const target = targetOf(facility);
      const output = target === 'factory' ? now.outputOf(id) : '–';
      return [placeName(id), unitName(facility), now.damageOf(id, target), output];
    }),
  );
  const columns = phrases('aa1940.column-facility', 'aa1940.column-damage', 'aa1940.column-output');
  return { title: phrase('aa1940.sheet-facilities'), columns: [phrase('axis-allies.column-place'), ...columns], rows };
}

function objectiveTable(now: Situation, power: Power): Table {
  const open = now.world.objectives.filter(
    ({ id, power: whose, muster }) => whose === power && !muster && !now.position.achieved.includes(id),
  );
  const rows = open.map((objective) => [named('objective', objective.id), objective.ipc, objectivePay(now, objective)]);
  const columns = phrases('aa1940.column-objective', 'aa1940.column-worth', 'aa1940.column-paying');
  return { title: phrase('aa1940.sheet-objectives'), columns, rows };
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
  const incomes = byKey(now.world.powers, (power) => incomeDue(now, power));
  return standingsByIncome(now, incomes, [cityTable(now), warTable(now), neutralTable(now), trustTable(now)]);
}

function cityTable(now: Situation): Table {
  const rows = SIDES.map((side) => {
    const cities = citiesOf(now, side).map((id) => named('city', id));
    return [sideName(side), cities.length, cities];
  });
  return { title: phrase('aa1940.standings-cities', { needed: now.world.options.victory_cities }), columns: [], rows };
}

function warTable(now: Situation): Table {
  const wars = Object.entries(now.position.wars).filter(([, enemies]) => enemies.length > 0);
  const rows = wars.map(([power, enemies]) => [seatName(power), enemies.map(seatName)]);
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
    return original ? [[placeName(id), holderName(now.at(id).owner ?? NEUTRAL), seatName(original)]] : [];
  });
  const headings = phrases('axis-allies.column-place', 'axis-allies.column-owner', 'aa1940.column-original');
  return { title: phrase('aa1940.standings-trust'), columns: headings, rows };
}

export function mapState(now: Situation): MapState {
  return { spaces: byId(now.world.spaces, (space) => spaceOnMap(now, space)), legend: phrase('aa1940.map-legend') };
}

function spaceOnMap(now: Situation, { id, type, victory_city }: Space): SpaceState {
  const marks: MapMark[] = [];
  if (now.world.powers.some((power) => now.capitalOf(power) === id)) marks.push('capital');
  else if (victory_city) marks.push('objective');
  if (now.facilityIn(id, 'factory')) marks.push('factory');
  if (now.facilityIn(id, 'naval-base')) marks.push('base');
  return { marks, ...holdingsIn(now, id, type === 'sea' ? WARSHIPS : LAND) };
}
