/** A nation's private баланс. It is drawn from what the nation knows, so it can show nothing else. */

import { holderName, named, phrase, placeName, sizeOf, type Table, type Value } from '../../../kit/index.ts';
import { personName } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { groundName } from '../rules/battle/battle.ts';
import { crossingOf, groundOf } from '../rules/battle/engagement.ts';
import {
  isMusterPlace,
  manpower,
  mayRaid,
  mayRaze,
  stepsFor,
  supplyLimit,
  transportLimit,
  unfitToLead,
  unitsAfloat,
  warshipCount,
} from '../rules/capacity.ts';
import { budget } from '../rules/turn/economy.ts';
import { exactSum, toHundredths } from '../world/exact.ts';
import { slotOfArmy } from '../world/pieces.ts';
import { buildingRows, goodRows, needRows, offerRows, tacticRows, unitRows } from './price-list.ts';
import { type After, listOr, NONE, type Row, table } from './table.ts';

export function balanceSheet(situation: Situation, seat: string): Table[] {
  const tables = [
    table('treasury', ['item', 'money'], treasuryRows(situation, seat)),
    table('state', ['item', 'value'], stateRows(situation, seat)),
    table('armies', ['army', 'place', 'units', 'steps'], armyRows(situation, seat)),
    table('ways', ['army', 'place', 'ground', 'nation'], wayRows(situation, seat)),
    table('stations', ['place', 'units'], stationRows(situation, seat)),
    table('commanders', ['name', 'skill', 'age', 'status'], commanderRows(situation, seat)),
    table('units', ['unit', 'strength', 'price', 'limit'], unitRows(situation, seat)),
    table('needs', ['unit', 'goods', 'upkeep', 'manpower'], needRows(situation, seat)),
    table('offers', ['units', 'strength', 'price', 'upkeep'], offerRows(situation, seat)),
    table('goods', ['good', 'stock', 'yield', 'price'], goodRows(situation, seat)),
    table('places', ['place', 'size', 'levy', 'status'], placeRows(situation, seat)),
    table('treaties', ['nation', 'treaty', 'first', 'last'], treatyRows(situation, seat)),
    table('buildings', ['building', 'price', 'fort', 'upkeep'], buildingRows(situation, seat)),
    table('tactics', ['tactic', 'xp', 'status'], tacticRows(situation, seat)),
  ];
  return tables.flat().map((each) => ({ ...each, listsHolder: seat }));
}

function treasuryRows(situation: Situation, seat: string): Row[] {
  const items = budget(situation, seat);
  return [
    [phrase('melchior.row-treasury'), situation.nation(seat).money],
    ...items.map(({ label, amount }) => [label, amount]),
    [phrase('melchior.row-net'), toHundredths(exactSum(items.map(({ amount }) => amount)))],
  ];
}

function stateRows(situation: Situation, seat: string): Row[] {
  const nation = situation.nation(seat);
  const { ceiling, used } = manpower(situation, seat);
  const share = (taken: number, limit: number): Value => phrase('melchior.share', { taken, limit });
  const answer = (isSo: boolean): Value => (isSo ? phrase('melchior.yes') : phrase('melchior.no'));
  const rows: [After<'row'>, Value][] = [
    ['capital', nation.capital ? placeName(nation.capital) : NONE],
    ['manpower', share(used, ceiling)],
    ['weariness', nation.weariness],
    ['xp', nation.xp],
    ['org', nation.org],
    ['naval-org', nation.navalOrg],
    ['morale', nation.morale],
    ['supply', supplyLimit(situation, seat)],
    ['width', nation.widthBonus],
    ['armies', share(situation.armiesOf(seat).length, nation.armyLimit)],
    ['transport', share(unitsAfloat(situation, seat), transportLimit(situation, seat))],
    ['sea-range', nation.seaRange],
    ['fleet', share(warshipCount(situation, seat), nation.fleetLimit)],
    ['ships', nation.shipsPerTurn],
    ['annex', nation.annexLimit],
    ['lend', nation.lendLimit],
    ['piety', nation.piety],
    ['traits', listOr(nation.traits.map((trait) => phrase(`melchior.trait-${trait}`)))],
    ['raid', answer(mayRaid(situation, seat))],
    ['raze', answer(mayRaze(situation, seat))],
    ['unpaid', answer(nation.unpaid ?? false)],
  ];
  return rows.map(([name, value]) => [phrase(`melchior.row-${name}`), value]);
}

function armyRows(situation: Situation, seat: string): Row[] {
  return situation.armiesOf(seat).map((key) => {
    const { at, units, commander, losses } = situation.army(key);
    const person = commander ? personName(commander, situation.commander(commander)) : null;
    return [
      phrase('melchior.cell-army', { army: slotOfArmy(key), person }),
      placeName(at),
      phrase('melchior.cell-units', { units: situation.world.listed(units), losses }),
      stepsFor(situation.world, units),
    ];
  });
}

function spaceCell({ world }: Situation, space: string): Value {
  const place = placeName(space);
  if (world.isSea(space)) return phrase('melchior.cell-zone', { place, number: world.zoneNumber(space) });
  return world.isCity(space) ? phrase('melchior.cell-city', { place }) : place;
}

/** Where each army can step next, with the terrain and the rivers that the map doesn't show. */
function wayRows(situation: Situation, seat: string): Row[] {
  const { world } = situation;
  return situation.armiesOf(seat).flatMap((key) => {
    const { at } = situation.army(key);
    return world.neighbours(at).map((next) => {
      const ground = groundOf(world, next, situation.sizeOf(next));
      const crossing = crossingOf(world, at, next);
      const holder = situation.controller(next);
      const cell = [groundName(ground), ...(crossing && !ground.atSea ? [phrase(`melchior.term-${crossing}`)] : [])];
      return [slotOfArmy(key), spaceCell(situation, next), cell, holder ? holderName(holder) : NONE];
    });
  });
}

function stationRows(situation: Situation, seat: string): Row[] {
  const { world } = situation;
  const manned = [...world.places, ...world.seas].filter((space) => sizeOf(situation.stationed(seat, space)) > 0);
  return manned.map((space) => [spaceCell(situation, space), world.listed(situation.stationed(seat, space))]);
}

function commanderRows(situation: Situation, seat: string): Row[] {
  const own = Object.entries(situation.position.commanders).filter(([, { nation }]) => nation === seat);
  return own.map(([id, commander]) => {
    const led = situation.armiesOf(seat).find((key) => situation.army(key).commander === id);
    const idle = unfitToLead(situation, id)?.reason ?? phrase('melchior.cell-free');
    const perk = commander.perk ? named('perk', commander.perk) : null;
    return [
      phrase('melchior.cell-person', { person: personName(id, commander), isRuler: commander.ruler ?? false, perk }),
      commander.skill,
      commander.age,
      led ? phrase('melchior.army', { army: slotOfArmy(led) }) : idle,
    ];
  });
}

function placeStatus(situation: Situation, seat: string, place: string): Value[] {
  const { owner, occupier, held, raided, razed, buildings = [] } = situation.space(place);
  const { capital, holdTurns } = situation.nation(seat);
  const marks = [
    capital === place && phrase('melchior.cell-capital'),
    razed && phrase('melchior.cell-razed'),
    raided && phrase('melchior.cell-raided'),
    owner === undefined && phrase('melchior.cell-held', { held: held ?? 0, holdTurns }),
    owner !== undefined && occupier !== undefined && phrase('melchior.cell-occupied', { nation: holderName(occupier) }),
  ];
  return [...marks.flatMap((mark) => mark || []), ...buildings.map((id) => named('building', id))];
}

function placeRows(situation: Situation, seat: string): Row[] {
  const { world } = situation;
  const places = world.provinces.flatMap((province) => world.withCity(province));
  return places
    .filter((place) => situation.space(place).owner === seat || situation.space(place).occupier === seat)
    .map((place) => [
      spaceCell(situation, place),
      situation.sizeOf(place),
      isMusterPlace(situation, seat, place) ? situation.sizeOf(place) : NONE,
      listOr(placeStatus(situation, seat, place)),
    ]);
}

function treatyRows(situation: Situation, seat: string): Row[] {
  const { warTurns, truceTurns, transitTurns } = situation.world.figures;
  return situation.world.states.flatMap((other) => {
    const rows: Row[] = [];
    const term = (treaty: Value, last: number | undefined, turns: number): void => {
      if (last !== undefined) rows.push([holderName(other), treaty, Math.max(1, last - turns + 1), last]);
    };
    const relation = situation.relation(seat, other);
    if (relation?.state === 'alliance') rows.push([holderName(other), phrase('melchior.cell-alliance'), NONE, NONE]);
    if (relation?.state === 'war') term(phrase('melchior.cell-war'), relation.since + warTurns - 1, warTurns);
    if (relation?.state === 'truce') term(phrase('melchior.cell-truce'), relation.until, truceTurns);
    term(phrase('melchior.cell-transit-given'), situation.nation(seat).transit[other], transitTurns);
    term(phrase('melchior.cell-transit-got'), situation.nation(other).transit[seat], transitTurns);
    return rows;
  });
}
