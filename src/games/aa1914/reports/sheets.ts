/** A power's balance sheet. */

import { phrase, placeName, sizeOf, sum, sumOf, type Table, unitName, type Value } from '../../../kit/index.ts';
import { forcesTable, priceTable, treasuryTable } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { troops } from '../world/names.ts';
import { isShip, type Power, UNITS, type Unit } from '../world/pieces.ts';

export function incomeDue(now: Situation, power: Power): number {
  const isOut = now.hasLostCapital(power) || (power === 'russia' && !now.isAtWar(power));
  return isOut ? 0 : sum(now.incomeOf(power).map(({ ipc }) => ipc));
}

export function balanceSheet(now: Situation, power: Power): Table[] {
  return [treasuryOf(now, power), forcesTable(power, forceRows(now, power)), priceTable(priceRows(now, power))];
}

function treasuryOf(now: Situation, power: Power): Table {
  const listed = (ids: readonly string[]): Value =>
    ids.length === 0 || now.hasLostCapital(power) ? phrase('axis-allies.sheet-nowhere') : ids.map(placeName);
  return treasuryTable(now.moneyOf(power), incomeDue(now, power), [
    [phrase('aa1914.sheet-depots'), listed(now.depotsOf(power))],
    [phrase('aa1914.sheet-shipyards'), listed(now.shipyardsOf(power))],
  ]);
}

function forceRows(now: Situation, power: Power): Value[][] {
  const posts = now.spacesWhere(({ units, cargo }) => units[power] || cargo.length > 0);
  return posts.flatMap((id): Value[][] => {
    const { units, cargo, contested } = now.at(id);
    const aboard = sumOf(cargo.map((load) => load.units[power]));
    const place = contested ? phrase('aa1914.sheet-contested', { place: placeName(id) }) : placeName(id);
    return [
      ...(units[power] ? [[place, troops(units[power])]] : []),
      ...(sizeOf(aboard) > 0 ? [[phrase('axis-allies.sheet-aboard', { place }), troops(aboard)]] : []),
    ];
  });
}

function priceRows(now: Situation, power: Power): Value[][] {
  return UNITS.map((unit) => {
    const { cost, attack, defence } = now.world.figures(unit);
    return [unitName(unit), cost, attack ? `${attack}/${defence}` : '–', affordable(now, power, unit)];
  });
}

/** P1, P4, K1 */
function affordable(now: Situation, power: Power, unit: Unit): Value {
  const { cost, first_round: round } = now.world.figures(unit);
  if (now.position.round < round) return phrase('aa1914.sheet-from-round', { round });
  const isBarred = now.hasLostCapital(power) || (isShip(unit) && now.shipyardsOf(power).length === 0);
  return isBarred ? 0 : Math.floor(now.moneyOf(power) / cost);
}
