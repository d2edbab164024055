/** The balance sheet, the standings and the map's contents. */

import {
  countOf,
  type MapMark,
  type MapState,
  phrase,
  phrases,
  placeName,
  type SpaceState,
  type Standings,
  seatName,
  sizeOf,
  sumOf,
  type Table,
  unitName,
  type Value,
} from '../../../kit/index.ts';
import {
  counterSize,
  forcesTable,
  placesOrNowhere,
  priceTable,
  standingsByIncome,
  treasuryTable,
} from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { troops } from '../world/names.ts';
import { type Force, isShip, type Power, UNITS, type Unit, WARSHIPS } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';

function aboard(now: Situation, power: Power, zone: string): Force {
  return sumOf(now.at(zone).cargo.map((cargo) => cargo.units[power]));
}

function mayBeIn(now: Situation, power: Power, id: string): boolean {
  const { units, cargo } = now.at(id);
  return units[power] !== undefined || cargo.length > 0;
}

function incomeDue(now: Situation, power: Power): number {
  const isOut = now.hasLostCapital(power) || (power === 'russia' && !now.isAtWar(power));
  return isOut ? 0 : now.totalIncome(power);
}

export function balanceSheet(now: Situation, power: Power): Table[] {
  return [treasuryOf(now, power), forcesTable(forceRows(now, power)), priceTable(priceRows(now, power))];
}

function treasuryOf(now: Situation, power: Power): Table {
  const { world } = now;
  const depots = world.depotsOf(power).filter((id) => now.at(id).owner === power);
  const shipyards = [...new Set(now.shipyardsOf(power))];
  const listed = (ids: readonly string[]): Value => placesOrNowhere(now.hasLostCapital(power) ? [] : ids);
  return treasuryTable(now.position.treasury[power], incomeDue(now, power), [
    [phrase('aa1914.sheet-depots'), listed(depots)],
    [phrase('aa1914.sheet-shipyards'), listed(shipyards)],
  ]);
}

function forceRows(now: Situation, power: Power): Value[][] {
  return now.world.spaces
    .filter(({ id }) => mayBeIn(now, power, id))
    .flatMap(({ id }): Value[][] => {
      const [force, cargo] = [now.forceOf(power, id), aboard(now, power, id)];
      const place = now.at(id).contested ? phrase('aa1914.sheet-contested', { place: placeName(id) }) : placeName(id);
      return [
        ...(sizeOf(force) > 0 ? [[place, troops(force)]] : []),
        ...(sizeOf(cargo) > 0 ? [[phrase('axis-allies.sheet-aboard', { place }), troops(cargo)]] : []),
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
  return isBarred ? 0 : Math.floor(now.position.treasury[power] / cost);
}

export function standings(now: Situation): Standings {
  const { world, position } = now;
  const strength = (power: Power): number =>
    world.spaces
      .filter(({ id }) => mayBeIn(now, power, id))
      .reduce((size, { id }) => size + sizeOf(now.forceOf(power, id)) + sizeOf(aboard(now, power, id)), 0);
  const powers = world.powers.map((power) => ({
    power,
    income: incomeDue(now, power),
    money: position.treasury[power],
    strength: strength(power),
  }));
  return standingsByIncome(powers, capitalsInDanger(now));
}

function capitalsInDanger(now: Situation): Table[] {
  const rows = now.world.powers.flatMap((power): Value[][] => {
    const capital = now.world.capitalOf(power);
    const { owner, contested } = now.at(capital);
    if (owner === power && !contested) return [];
    const holder = owner ? seatName(owner) : phrase('aa1914.sheet-nobody');
    return [[placeName(capital), contested ? phrase('aa1914.sheet-contested', { place: holder }) : holder]];
  });
  const headings = phrases('axis-allies.column-place', 'axis-allies.column-owner');
  return rows.length > 0 ? [{ title: phrase('aa1914.standings-capitals'), columns: headings, rows }] : [];
}

export function mapState(now: Situation): MapState {
  const spaces = now.world.spaces.map((space) => [space.id, spaceOnMap(now, space)]);
  return { spaces: Object.fromEntries(spaces), legend: phrase('aa1914.map-legend') };
}

function spaceOnMap(now: Situation, { id, type, capital }: Space): SpaceState {
  const { owner, contested, closed, shared } = now.at(id);
  const bases = now.world.bases.filter((base) => (base.territory === id || base.zone === id) && now.works(base));
  const marks: MapMark[] = [];
  if (capital) marks.push('capital');
  if (bases.length > 0) marks.push(type === 'sea' ? 'mines' : 'base');
  if (closed || shared) marks.push('closed');
  const forces = now.powersIn(id).map((holder) => {
    const force = now.forceOf(holder, id);
    const main = countOf(force, type === 'sea' ? WARSHIPS : ['infantry']);
    return { holder, size: counterSize(main, sizeOf(force)) };
  });
  return { ...(owner ? { owner } : {}), contested, marks, forces };
}
