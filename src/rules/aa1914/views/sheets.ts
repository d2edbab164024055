/** The balance sheet, the standings and the map's contents. */

import { type Phrase, phrase, type Value } from '../../../orders/phrase.ts';
import { countOf, sizeOf, sumOf } from '../../axis-allies/force.ts';
import { placeName, powerName } from '../../axis-allies/report-parts.ts';
import type { MapMark, MapState, SpaceState, Standings, Table } from '../../views.ts';
import { type Force, isShip, type Power, UNITS, type Unit, WARSHIPS } from '../board/pieces.ts';
import type { Space } from '../board/scenario.ts';
import type { Situation } from '../board/situation.ts';
import { pieceName, troops } from './words.ts';

function columns(...codes: string[]): Phrase[] {
  return codes.map((code) => phrase(code));
}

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
  return [treasuryTable(now, power), forcesTable(now, power), priceTable(now, power)];
}

function treasuryTable(now: Situation, power: Power): Table {
  const { world } = now;
  const depots = world.depotsOf(power).filter((id) => now.at(id).owner === power);
  const shipyards = [...new Set(now.shipyardsOf(power))];
  const listed = (ids: readonly string[]): Value =>
    ids.length > 0 ? ids.map(placeName) : phrase('axis-allies.sheet-nowhere');
  return {
    title: phrase('axis-allies.sheet-treasury'),
    columns: [],
    rows: [
      [phrase('axis-allies.sheet-in-hand'), now.position.treasury[power]],
      [phrase('axis-allies.sheet-income'), incomeDue(now, power)],
      [phrase('aa1914.sheet-depots'), listed(now.hasLostCapital(power) ? [] : depots)],
      [phrase('aa1914.sheet-shipyards'), listed(now.hasLostCapital(power) ? [] : shipyards)],
    ],
  };
}

function forcesTable(now: Situation, power: Power): Table {
  const rows = now.world.spaces
    .filter(({ id }) => mayBeIn(now, power, id))
    .flatMap(({ id }): Value[][] => {
      const [force, cargo] = [now.forceOf(power, id), aboard(now, power, id)];
      const place = now.at(id).contested ? phrase('aa1914.sheet-contested', { place: placeName(id) }) : placeName(id);
      return [
        ...(sizeOf(force) > 0 ? [[place, troops(force)]] : []),
        ...(sizeOf(cargo) > 0 ? [[phrase('axis-allies.sheet-aboard', { place }), troops(cargo)]] : []),
      ];
    });
  return {
    title: phrase('axis-allies.sheet-forces'),
    columns: columns('axis-allies.column-place', 'axis-allies.column-units'),
    rows,
  };
}

function priceTable(now: Situation, power: Power): Table {
  return {
    title: phrase('axis-allies.sheet-prices'),
    columns: columns(
      'axis-allies.column-unit',
      'axis-allies.column-price',
      'axis-allies.column-strength',
      'axis-allies.column-affordable',
    ),
    rows: UNITS.map((unit) => {
      const { cost, attack, defence } = now.world.figures(unit);
      return [pieceName(unit), cost, attack ? `${attack}/${defence}` : '–', affordable(now, power, unit)];
    }),
  };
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
  const scores = Object.fromEntries(world.powers.map((power) => [power, incomeDue(now, power)]));
  const ranked = world.powers.toSorted((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  const powers: Table = {
    title: phrase('axis-allies.standings-powers'),
    columns: columns(
      'axis-allies.column-power',
      'axis-allies.column-income',
      'axis-allies.column-treasury',
      'axis-allies.column-units',
    ),
    rows: ranked.map((power) => [powerName(power), scores[power] ?? 0, position.treasury[power], strength(power)]),
  };
  return { tables: [powers, ...capitalsInDanger(now)], measure: phrase('axis-allies.standings-measure'), scores };
}

function capitalsInDanger(now: Situation): Table[] {
  const rows = now.world.powers.flatMap((power): Value[][] => {
    const capital = now.world.capitalOf(power);
    const { owner, contested } = now.at(capital);
    if (owner === power && !contested) return [];
    const holder = owner ? powerName(owner) : phrase('aa1914.sheet-nobody');
    return [[placeName(capital), contested ? phrase('aa1914.sheet-contested', { place: holder }) : holder]];
  });
  const headings = columns('axis-allies.column-place', 'axis-allies.column-owner');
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
    return { holder, size: sizeOf(force) > main ? `${main}+${sizeOf(force) - main}` : `${main}` };
  });
  return { ...(owner ? { owner } : {}), contested, marks, forces };
}
