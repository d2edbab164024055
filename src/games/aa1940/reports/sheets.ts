/** A power's balance sheet. */

import {
  groupBy,
  minus,
  named,
  phrase,
  phrases,
  placeName,
  sizeOf,
  sumOf,
  type Table,
  tally,
  unitName,
  type Value,
} from '../../../kit/index.ts';
import { forcesTable, priceTable, treasuryTable } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { objectivePay } from '../rules/turn/objectives.ts';
import { troops } from '../world/names.ts';
import { GOODS, isDamaged, isWork, type Power, targetOf } from '../world/pieces.ts';

export function incomeDue(now: Situation, power: Power): number {
  if (now.hasLostCapital(power)) return 0;
  const objectives = now.world.objectives.filter((objective) => objective.power === power);
  return objectives.reduce((sum, objective) => sum + objectivePay(now, objective), now.landIncome(power));
}

export function balanceSheet(now: Situation, power: Power): Table[] {
  const { bought } = now.position;
  const waiting = bought && now.mover === power ? [[phrase('aa1940.sheet-bought'), troops(bought)]] : [];
  const tables = [
    treasuryTable(now.moneyOf(power), incomeDue(now, power), waiting),
    forcesTable(
      power,
      now.world.spaces.flatMap(({ id }) => forceRows(now, power, id)),
    ),
    facilityTable(now, power),
    objectiveTable(now, power),
    priceTable(priceRows(now, power)),
  ];
  return tables.filter((table) => table.rows.length > 0);
}

function forceRows(now: Situation, power: Power, id: string): Value[][] {
  const place = placeName(id);
  const { spent, flying = [] } = now.mover === power ? now.at(id) : { spent: undefined, flying: [] };
  const wings = [...groupBy(flying, (flight) => flight.range)];
  const flights = wings.map(([range, wing]) => ({ range, force: tally(wing.map(({ unit }) => unit)) }));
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
  const own = now.world.objectives.filter((objective) => objective.power === power && !objective.muster);
  const open = own.filter(({ id }) => !now.position.achieved.includes(id));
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
