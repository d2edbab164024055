/** The rankings, from a view. */

import type { Standings } from '../../../kit/index.ts';
import { byKey, holderName, phrase, placeName, rankedBy } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { partiesTo } from '../world/pieces.ts';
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
