/** A power's balance sheet. */

import {
  groupBy,
  minus,
  named,
  phrase,
  phrases,
  placeName,
  sizeOf,
  sum,
  sumOf,
  type Table,
  tally,
  unitName,
  type Value,
} from '../../../kit/index.ts';
import { forcesTable, priceTable, treasuryTable } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { goodsForSale, isRoadOpen } from '../rules/plan/levies.ts';
import { isClosed, objectivePay, objectivesOf } from '../rules/turn/objectives.ts';
import type { Economy } from '../world/economies.ts';
import { economyName, troops } from '../world/names.ts';
import { isWork, type Power, targetOf } from '../world/pieces.ts';

/** What a treasury would collect now. */
export function incomeDue(now: Situation, treasury: string): number {
  if (now.hasLostCapital(treasury)) return 0;
  const bonuses = objectivesOf(now.world, treasury).map((objective) => objectivePay(now, objective));
  return now.landIncome(treasury) + sum(bonuses);
}

export function balanceSheet(now: Situation, power: Power): Table[] {
  const tables = [
    ...now.world.economiesOf(power).map((economy) => economyTable(now, economy)),
    forcesTable(
      power,
      now.world.spaces.flatMap(({ id }) => forceRows(now, power, id)),
    ),
    facilityTable(now, power),
    objectiveTable(now, power),
    pricesFor(now, power),
  ];
  return tables.filter((table) => table.rows.length > 0);
}

function economyTable(now: Situation, economy: Economy): Table {
  const { id, power, board } = economy;
  const bought = now.mover === power ? now.boughtBy(economy) : undefined;
  const waiting = bought ? [[phrase('aa1940.sheet-bought'), troops(bought)]] : [];
  const table = treasuryTable(now.moneyOf(id), incomeDue(now, id), [...waiting, ...specialRows(now, power)]);
  return board ? { ...table, title: phrase('aa1940-global.sheet-treasury', { economy: economyName(id) }) } : table;
}

/** What stands by a power's own special rules: its pact (G11), its road (G19) and its tokens (G30). */
export function specialRows(now: Situation, power: Power): Value[][] {
  const { pact, road, kamikazes } = now.world.home(power);
  const { mongolia = 'waiting', kamikaze = 0 } = now.position;
  const roadState = isRoadOpen(now, power) ? 'open' : 'cut';
  return [
    ...(pact ? [phrases('aa1940-global.sheet-mongolia', `aa1940-global.sheet-mongolia-${mongolia}`)] : []),
    ...(road ? [phrases('aa1940-global.sheet-road', `aa1940-global.sheet-road-${roadState}`)] : []),
    ...(kamikazes ? [[phrase('aa1940-global.sheet-kamikaze'), kamikaze]] : []),
  ];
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
      const output = target === 'factory' && now.world.home(power).industry ? now.outputOf(id) : '–';
      return [placeName(id), unitName(facility), now.damageOf(id, target), output];
    }),
  );
  const columns = phrases('aa1940.column-facility', 'aa1940.column-damage', 'aa1940.column-output');
  return { title: phrase('aa1940.sheet-facilities'), columns: [phrase('axis-allies.column-place'), ...columns], rows };
}

function objectiveTable(now: Situation, power: Power): Table {
  const own = now.world.objectives.filter((objective) => objective.power === power && !objective.muster);
  const open = own.filter((objective) => !isClosed(now, objective));
  const rows = open.map((objective) => {
    const name = named('objective', objective.id);
    const { id, board } = now.world.economy(objective.economy ?? power);
    const label = board ? phrase('aa1940-global.sheet-objective', { objective: name, economy: economyName(id) }) : name;
    return [label, objective.ipc, objectivePay(now, objective)];
  });
  const columns = phrases('aa1940.column-objective', 'aa1940.column-worth', 'aa1940.column-paying');
  return { title: phrase('aa1940.sheet-objectives'), columns, rows };
}

/** With two economies, the last column has a figure for each. */
function pricesFor(now: Situation, power: Power): Table {
  const { world } = now;
  const economies = world.economiesOf(power);
  const budgets = economies.map(({ id }) => (now.hasLostCapital(id) ? 0 : now.moneyOf(id)));
  const rows = goodsForSale(now, power).map((good) => {
    const strength = isWork(good) ? '–' : `${world.figures(good).attack}/${world.figures(good).defence}`;
    const counts = budgets.map((money) => Math.floor(money / world.cost(good)));
    return [unitName(good), world.cost(good), strength, counts.length > 1 ? counts.join('/') : sum(counts)];
  });
  if (economies.length === 1) return priceTable(rows);
  const title = phrase('aa1940-global.sheet-prices', { economies: economies.map(({ id }) => economyName(id)) });
  return { ...priceTable(rows), title };
}
