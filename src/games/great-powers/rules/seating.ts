import { failure, phrase, type Result, success } from '../../../kit/index.ts';
import type { World } from '../world/world.ts';

/** Deals like cards: one to each hand in turn. */
function deal<T>(items: readonly T[], hands: number): T[][] {
  return Array.from({ length: hands }, (_, hand) => items.filter((_item, index) => index % hands === hand));
}

export function seating(world: World, players: number): Result<string[][]> {
  const most = world.families.length;
  if (!Number.isInteger(players) || players < 1 || players > most) {
    return failure(phrase('great-powers.seating', { most }));
  }
  const houses = world.powers.map((power) => [...world.familiesOf(power)]);
  // One person holding every family would have nobody to play against.
  if (players === 1) return success(houses.slice(0, 1));
  return success(players <= houses.length ? dealPowers(houses, players) : sharePowers(houses, players));
}

/** Whole powers as far as they go round, and then the families of the rest. */
function dealPowers(houses: readonly string[][], players: number): string[][] {
  const whole = houses.length - (houses.length % players);
  const spare = deal(houses.slice(whole).flat(), players);
  return deal(houses.slice(0, whole), players).map((hand, index) => [...hand.flat(), ...(spare[index] ?? [])]);
}

/** People spread evenly over the powers, and those in a power share out its families. */
function sharePowers(houses: readonly string[][], players: number): string[][] {
  const chairs = houses.flatMap((families) => families.map((_, rank) => ({ families, rank })));
  const taken = chairs.sort((a, b) => a.rank - b.rank).slice(0, players);
  return houses.flatMap((families) => deal(families, taken.filter((chair) => chair.families === families).length));
}
