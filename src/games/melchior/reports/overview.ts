/** The rankings and the map, from a view. */

import type { MapMark, MapState, SpaceState, Standings } from '../../../kit/index.ts';
import { byKey, holderName, phrase, placeName, rankedBy } from '../../../kit/index.ts';
import { Situation } from '../position/situation.ts';
import { totalsIn, type View } from '../position/view.ts';
import { fortsIn } from '../rules/battle/engagement.ts';
import { partiesTo } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { table } from './table.ts';

const TOP = 10;

/** Treasuries and armies are secret (N4), so nations are ranked by their lands alone. */
export function standings(situation: Situation): Standings {
  const { world, position } = situation;
  const size = (nation: string): number => situation.landsOf(nation);
  const income = (nation: string): number => situation.totalSize(situation.yieldingPlaces(nation));
  const lands = rankedBy(world.seats, size).map((id) => [
    holderName(id),
    size(id),
    situation.provincesOwned(id).length,
  ]);
  const incomes = rankedBy(world.seats, income).map((id) => [holderName(id), income(id)]);
  const largest = rankedBy(world.places, (place) => situation.sizeOf(place)).filter((place) => world.isCity(place));
  const cities = largest.slice(0, TOP).map((city) => [placeName(city), situation.sizeOf(city)]);
  const relations = Object.entries(position.relations).map(([key, relation]) => ({
    ...relation,
    parties: partiesTo(key).map(holderName),
  }));
  const wars = relations.filter((each) => each.state === 'war').map(({ parties, since }) => [parties, since]);
  const alliances = relations.filter((each) => each.state === 'alliance').map(({ parties }) => [parties]);
  const tables = [
    table('lands', ['nation', 'size', 'provinces'], lands),
    table('incomes', ['nation', 'money'], incomes),
    table('cities', ['city', 'size'], cities),
    table('wars', ['parties', 'first'], wars),
    table('alliances', [], alliances),
  ];
  return { tables: tables.flat(), measure: phrase('melchior.measure'), scores: byKey(world.seats, size) };
}

export function mapState(world: World, view: View): MapState {
  const situation = new Situation(world, view);
  const own = totalsIn(view);
  const capitals = Object.values({ ...view.foreign, ...view.nations }).map(({ capital }) => capital);
  const stateOf = (id: string): SpaceState => {
    const { owner, occupier, razed, raided } = situation.space(id);
    const signs: [MapMark, boolean | undefined][] = [
      ['capital', capitals.includes(id) && owner !== undefined && world.isPlayer(owner)],
      ['fort', fortsIn(situation, id).length > 0],
      ['base', situation.buildingsIn([id]).some(({ launches }) => launches.includes('warship'))],
      ['ruin', razed],
      ['revolt', raided],
    ];
    const totals = Object.entries({ ...own[id], ...view.sightings[id] });
    const forces = totals.map(([holder, total]) => ({ holder, size: String(total) }));
    return { owner, occupier, marks: signs.flatMap(([mark, isSo]) => (isSo ? mark : [])), forces };
  };
  return { spaces: byKey(world.spaces, stateOf), legend: phrase('melchior.legend') };
}
