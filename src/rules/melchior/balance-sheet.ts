/** A nation's private баланс. It is drawn from what the nation knows, so it can show nothing else. */

import { named, type Phrase, phrase, type Value } from '../../orders/phrase.ts';
import type { Table } from '../views.ts';
import { strengthOf } from './battle-points.ts';
import {
  isMusterPlace,
  manpower,
  stepsOf,
  supplyLimit,
  transportLimit,
  unitsAfloat,
  warshipCount,
} from './capacity.ts';
import { totalOf } from './counts.ts';
import { budget, harvest } from './economy.ts';
import { sumOf, toHundredths } from './exact.ts';
import { slotOfArmy } from './position.ts';
import { mayRaid } from './raiding.ts';
import type { Realm } from './realm.ts';
import { unfitToLead } from './regrouping.ts';
import { theGoods, theNation, thePerson, thePlace, theUnits } from './speech.ts';
import type { View } from './view.ts';
import { mayRaze } from './works.ts';

type Row = readonly Value[];

const NONE = '—';

/** The title is the message `sheet-` and the name, and each column is `column-` and its name. */
export function table(name: string, columns: readonly string[], rows: readonly Row[]): Table {
  return {
    title: phrase(`melchior.sheet-${name}`),
    columns: columns.map((column) => phrase(`melchior.column-${column}`)),
    rows,
  };
}

function listOr(values: readonly Value[]): Value {
  return values.length > 0 ? values : NONE;
}

export function balanceSheet(realm: Realm, sightings: View['sightings'], seat: string): Table[] {
  const tables = [
    table('treasury', ['item', 'money'], treasuryRows(realm, seat)),
    table('state', ['item', 'value'], stateRows(realm, seat)),
    table('armies', ['army', 'place', 'units', 'steps'], armyRows(realm, seat)),
    table('stations', ['place', 'units'], stationRows(realm, seat)),
    table('commanders', ['name', 'skill', 'age', 'status'], commanderRows(realm, seat)),
    table('sightings', ['place', 'nation', 'total'], sightingRows(sightings)),
    table('units', ['unit', 'strength', 'price', 'limit'], unitRows(realm, seat)),
    table('needs', ['unit', 'goods', 'upkeep', 'manpower'], needRows(realm, seat)),
    table('offers', ['units', 'strength', 'price', 'upkeep'], offerRows(realm, seat)),
    table('goods', ['good', 'stock', 'yield', 'price'], goodRows(realm, seat)),
    table('places', ['place', 'size', 'levy', 'status'], placeRows(realm, seat)),
    table('treaties', ['nation', 'treaty', 'first', 'last'], treatyRows(realm, seat)),
    table('buildings', ['building', 'price', 'fort', 'upkeep'], buildingRows(realm, seat)),
    table('tactics', ['tactic', 'xp', 'status'], tacticRows(realm, seat)),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function treasuryRows(realm: Realm, seat: string): Row[] {
  const items = budget(realm, seat);
  return [
    [phrase('melchior.row-treasury'), realm.nation(seat).money],
    ...items.map(({ label, amount }) => [label, amount]),
    [phrase('melchior.row-net'), toHundredths(sumOf(items.map(({ amount }) => amount)))],
  ];
}

function stateRows(realm: Realm, seat: string): Row[] {
  const nation = realm.nation(seat);
  const { ceiling, used } = manpower(realm, seat);
  const share = (taken: number, limit: number): Phrase => phrase('melchior.share', { taken, limit });
  const answer = (isSo: boolean): Phrase => (isSo ? phrase('melchior.yes') : phrase('melchior.no'));
  const rows: Record<string, Value> = {
    capital: nation.capital ? thePlace(nation.capital) : NONE,
    manpower: share(used, ceiling),
    weariness: nation.weariness,
    xp: nation.xp,
    org: nation.org,
    'naval-org': nation.navalOrg,
    morale: nation.morale,
    supply: supplyLimit(realm, seat),
    width: nation.widthBonus,
    armies: share(realm.armiesOf(seat).length, nation.armyLimit),
    transport: share(unitsAfloat(realm, seat), transportLimit(realm, seat)),
    'sea-range': nation.seaRange,
    fleet: share(warshipCount(realm, seat), nation.fleetLimit),
    ships: nation.shipsPerTurn,
    annex: nation.annexLimit,
    lend: nation.lendLimit,
    piety: nation.piety,
    traits: listOr(nation.traits.map((trait) => phrase(`melchior.trait-${trait}`))),
    raid: answer(mayRaid(realm, seat)),
    raze: answer(mayRaze(realm, seat)),
    unpaid: answer(nation.unpaid ?? false),
  };
  return Object.entries(rows).map(([name, value]) => [phrase(`melchior.row-${name}`), value]);
}

function armyRows(realm: Realm, seat: string): Row[] {
  return realm.armiesOf(seat).map((key) => {
    const { at, units, commander, losses } = realm.army(key);
    const person = commander ? thePerson(commander, realm.commander(commander)) : null;
    return [
      phrase('melchior.cell-army', { army: slotOfArmy(key), person }),
      thePlace(at),
      phrase('melchior.cell-units', { units: theUnits(realm.world, units), losses }),
      stepsOf(realm.world, units),
    ];
  });
}

function stationRows(realm: Realm, seat: string): Row[] {
  const { world } = realm;
  const manned = [...world.places, ...world.seas].filter((space) => totalOf(realm.stationed(seat, space)) > 0);
  return manned.map((space) => [
    world.isSea(space)
      ? phrase('melchior.cell-zone', { place: thePlace(space), number: world.zoneNumber(space) })
      : thePlace(space),
    theUnits(world, realm.stationed(seat, space)),
  ]);
}

function commanderRows(realm: Realm, seat: string): Row[] {
  const own = Object.entries(realm.position.commanders).filter(([, { nation }]) => nation === seat);
  return own.map(([id, commander]) => {
    const led = realm.armiesOf(seat).find((key) => realm.army(key).commander === id);
    const idle = unfitToLead(realm, id)?.reason ?? phrase('melchior.cell-free');
    const perk = commander.perk ? named('perk', commander.perk) : null;
    return [
      phrase('melchior.cell-person', { person: thePerson(id, commander), isRuler: commander.ruler ?? false, perk }),
      commander.skill,
      commander.age,
      led ? phrase('melchior.army', { army: slotOfArmy(led) }) : idle,
    ];
  });
}

function sightingRows(sightings: View['sightings']): Row[] {
  return Object.entries(sightings).flatMap(([space, totals]) =>
    Object.entries(totals).map(([nation, total]) => [thePlace(space), theNation(nation), total]),
  );
}

function regulars({ world }: Realm): string[] {
  return world.unitOrder.filter((unit) => !world.isMercenary(unit));
}

function unitLimit(realm: Realm, seat: string, unit: string): number {
  const { limits, shipsPerTurn } = realm.nation(seat);
  return realm.world.unit(unit).kind === 'land' ? (limits[unit] ?? 0) : shipsPerTurn;
}

function unitRows(realm: Realm, seat: string): Row[] {
  return regulars(realm).map((unit) => {
    const { abbr, price } = realm.world.unit(unit);
    const name = phrase('melchior.cell-unit', { unit: named('unit', unit), abbr, id: unit.replaceAll('_', ' ') });
    return [
      name,
      strengthOf(realm.world, realm.nation(seat), unit),
      price,
      unitLimit(realm, seat, unit) || phrase('melchior.no'),
    ];
  });
}

function needRows(realm: Realm, seat: string): Row[] {
  const available = regulars(realm).filter((unit) => unitLimit(realm, seat, unit) > 0);
  return available.map((id) => {
    const unit = realm.world.unit(id);
    return [named('unit', id), listOr(theGoods(unit.goods)), unit.upkeep, unit.manpower];
  });
}

function offerRows(realm: Realm, seat: string): Row[] {
  return Object.entries(realm.nation(seat).offers).map(([id, count]) => {
    const { strength, price, upkeep } = realm.world.unit(id);
    return [theUnits(realm.world, { [id]: count }), strength, price, upkeep];
  });
}

function goodRows(realm: Realm, seat: string): Row[] {
  const yields = harvest(realm, seat);
  const { goods } = realm.nation(seat);
  return Object.entries(realm.world.tables.goods).map(([id, { price }]) => [
    named('good', id),
    goods[id] ?? 0,
    yields[id] ?? 0,
    price,
  ]);
}

function placeStatus(realm: Realm, seat: string, place: string): Value[] {
  const { owner, occupier, held, raided, razed, buildings = [] } = realm.space(place);
  const { capital, holdTurns } = realm.nation(seat);
  const marks = [
    capital === place && phrase('melchior.cell-capital'),
    razed && phrase('melchior.cell-razed'),
    raided && phrase('melchior.cell-raided'),
    owner === undefined && phrase('melchior.cell-held', { held: held ?? 0, holdTurns }),
    owner !== undefined && occupier !== undefined && phrase('melchior.cell-occupied', { nation: theNation(occupier) }),
  ];
  return [...marks.flatMap((mark) => mark || []), ...buildings.map((id) => named('building', id))];
}

function placeRows(realm: Realm, seat: string): Row[] {
  const { world } = realm;
  const places = world.provinces.flatMap((province) => world.withCity(province));
  return places
    .filter((place) => realm.space(place).owner === seat || realm.space(place).occupier === seat)
    .map((place) => [
      world.isCity(place) ? phrase('melchior.cell-city', { place: thePlace(place) }) : thePlace(place),
      realm.sizeOf(place),
      isMusterPlace(realm, seat, place) ? realm.sizeOf(place) : NONE,
      listOr(placeStatus(realm, seat, place)),
    ]);
}

function treatyRows(realm: Realm, seat: string): Row[] {
  const { warTurns, truceTurns, transitTurns } = realm.world.figures;
  return realm.world.states.flatMap((other) => {
    const rows: Row[] = [];
    const term = (treaty: Phrase, last: number | undefined, turns: number): void => {
      if (last !== undefined) rows.push([theNation(other), treaty, Math.max(1, last - turns + 1), last]);
    };
    const relation = realm.relation(seat, other);
    if (relation?.state === 'alliance') rows.push([theNation(other), phrase('melchior.cell-alliance'), NONE, NONE]);
    if (relation?.state === 'war') term(phrase('melchior.cell-war'), relation.since + warTurns - 1, warTurns);
    if (relation?.state === 'truce') term(phrase('melchior.cell-truce'), relation.until, truceTurns);
    term(phrase('melchior.cell-transit-given'), realm.nation(seat).transit[other], transitTurns);
    term(phrase('melchior.cell-transit-got'), realm.nation(other).transit[seat], transitTurns);
    return rows;
  });
}

function buildingRows(realm: Realm, seat: string): Row[] {
  return Object.entries(realm.world.tables.buildings)
    .filter(([, { needsTrait }]) => needsTrait === undefined || realm.hasTrait(seat, needsTrait))
    .map(([id, { price, fort, upkeep }]) => [named('building', id), price, fort, upkeep]);
}

function tacticRows(realm: Realm, seat: string): Row[] {
  const { tactics, xp: earned } = realm.nation(seat);
  return Object.entries(realm.world.tables.tactics).map(([id, { xp }]) => {
    const unlearned = xp <= earned ? phrase('melchior.cell-affordable') : NONE;
    return [named('tactic', id), xp, tactics.includes(id) ? phrase('melchior.cell-learned') : unlearned];
  });
}
