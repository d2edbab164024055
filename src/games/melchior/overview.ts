/** The rankings and the map, from a view. */

import { phrase } from '../../base/phrase.ts';
import type { Board, MapMark, MapState, SpaceState, Standings } from '../../kit/views.ts';
import { fortsIn } from './engagement.ts';
import { partiesTo } from './position.ts';
import { Realm } from './realm.ts';
import { theNation, thePlace } from './speech.ts';
import { table } from './table.ts';
import { totalsIn, type View } from './view.ts';
import type { World } from './world.ts';

const TOP = 10;
const BOARD_KINDS = { province: 'land', city: 'site', sea: 'sea' } as const;

export function boardOf(world: World): Board {
  const spaces = Object.entries(world.map.spaces).map(([id, { kind, lonLat, adjacent }]) => ({
    id,
    kind: BOARD_KINDS[kind],
    lonlat: lonLat,
    neighbours: adjacent,
  }));
  return { spaces, holders: [...world.seats, ...Object.keys(world.map.aiStates)] };
}

function ranked(ids: readonly string[], measure: (id: string) => number): string[] {
  return ids.toSorted((a, b) => measure(b) - measure(a));
}

/** Treasuries and armies are secret (N4), so nations are ranked by their lands alone. */
export function standingsOf(world: World, view: View): Standings {
  const realm = new Realm(world, view);
  const size = (nation: string): number => realm.totalSize(realm.placesOwned(nation));
  const income = (nation: string): number =>
    realm.totalSize(realm.homePlaces(nation).filter((place) => !realm.space(place).raided));
  const cities = ranked(
    world.places.filter((place) => world.isCity(place)),
    (city) => realm.sizeOf(city),
  );
  const wars = Object.entries(view.relations).flatMap(([key, relation]) =>
    relation.state === 'war' ? [[partiesTo(key).map(theNation), relation.since]] : [],
  );
  const alliances = Object.keys(view.relations).filter((key) => view.relations[key]?.state === 'alliance');
  const tables = [
    table(
      'lands',
      ['nation', 'size', 'provinces'],
      ranked(world.seats, size).map((id) => [theNation(id), size(id), realm.provincesOwned(id).length]),
    ),
    table(
      'incomes',
      ['nation', 'money'],
      ranked(world.seats, income).map((id) => [theNation(id), income(id)]),
    ),
    table(
      'cities',
      ['city', 'size'],
      cities.slice(0, TOP).map((city) => [thePlace(city), realm.sizeOf(city)]),
    ),
    table('wars', ['parties', 'first'], wars),
    table(
      'alliances',
      [],
      alliances.map((key) => [partiesTo(key).map(theNation)]),
    ),
  ];
  return {
    tables: tables.filter(({ rows }) => rows.length > 0),
    measure: phrase('melchior.measure'),
    scores: Object.fromEntries(world.seats.map((seat) => [seat, size(seat)])),
  };
}

export function mapStateOf(world: World, view: View): MapState {
  const realm = new Realm(world, view);
  const own = totalsIn(view);
  const capitals = Object.values({ ...view.foreign, ...view.nations }).map(({ capital }) => capital);
  const stateOf = (id: string): SpaceState => {
    const { owner, occupier, razed, raided } = realm.space(id);
    const signs: [MapMark, boolean | undefined][] = [
      ['capital', capitals.includes(id) && owner !== undefined && world.isPlayer(owner)],
      ['fort', fortsIn(realm, id).length > 0],
      ['base', realm.buildingsIn([id]).some(({ launches }) => launches.includes('warship'))],
      ['ruin', razed],
      ['revolt', raided],
    ];
    const forces = Object.entries({ ...own[id], ...view.sightings[id] }).map(([holder, total]) => ({
      holder,
      size: String(total),
    }));
    return { owner, occupier, marks: signs.flatMap(([mark, isSo]) => (isSo ? mark : [])), forces };
  };
  return { spaces: Object.fromEntries(world.spaces.map((id) => [id, stateOf(id)])), legend: phrase('melchior.legend') };
}
