/** A nation's private баланс. It is drawn from what the nation knows, so it can show nothing else. */

import { named, type Phrase, phrase, type Value } from '../../base/phrase.ts';
import type { Table } from '../../kit/views.ts';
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
import { budget } from './economy.ts';
import { crossingOf, groundOf } from './engagement.ts';
import { sumOf, toHundredths } from './exact.ts';
import { slotOfArmy } from './position.ts';
import { buildingRows, goodRows, needRows, offerRows, tacticRows, unitRows } from './price-list.ts';
import { mayRaid } from './raiding.ts';
import type { Realm } from './realm.ts';
import { unfitToLead } from './regrouping.ts';
import { theGround, theNation, thePerson, thePlace, theUnits } from './speech.ts';
import { listOr, NONE, type Row, table } from './table.ts';
import type { View } from './view.ts';
import { mayRaze } from './works.ts';

export function balanceSheet(realm: Realm, sightings: View['sightings'], seat: string): Table[] {
  const tables = [
    table('treasury', ['item', 'money'], treasuryRows(realm, seat)),
    table('state', ['item', 'value'], stateRows(realm, seat)),
    table('armies', ['army', 'place', 'units', 'steps'], armyRows(realm, seat)),
    table('ways', ['army', 'place', 'ground', 'nation'], wayRows(realm, seat)),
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

function spaceCell({ world }: Realm, space: string): Value {
  const place = thePlace(space);
  if (world.isSea(space)) return phrase('melchior.cell-zone', { place, number: world.zoneNumber(space) });
  return world.isCity(space) ? phrase('melchior.cell-city', { place }) : place;
}

/** Where each army can step next, with the terrain and the rivers that the map doesn't show. */
function wayRows(realm: Realm, seat: string): Row[] {
  const { world } = realm;
  return realm.armiesOf(seat).flatMap((key) => {
    const { at } = realm.army(key);
    return world.neighbours(at).map((next) => {
      const ground = groundOf(world, next, realm.sizeOf(next));
      const crossing = crossingOf(world, at, next);
      const holder = realm.controller(next);
      const marks = crossing && !ground.atSea ? [phrase(`melchior.term-${crossing}`)] : [];
      return [
        slotOfArmy(key),
        spaceCell(realm, next),
        [theGround(ground), ...marks],
        holder ? theNation(holder) : NONE,
      ];
    });
  });
}

function stationRows(realm: Realm, seat: string): Row[] {
  const { world } = realm;
  const manned = [...world.places, ...world.seas].filter((space) => totalOf(realm.stationed(seat, space)) > 0);
  return manned.map((space) => [spaceCell(realm, space), theUnits(world, realm.stationed(seat, space))]);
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
      spaceCell(realm, place),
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
