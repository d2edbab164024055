/** How far things are, for a bot. */

import { idsOf, spreadCosts } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { barTo } from '../rules/politics/frontiers.ts';

/** In steps overland from an enemy city. */
const NEAR_THE_WAR = 3;
/** The income that makes an island or a far coast worth taking. */
const RICH_PRIZE = 2;

export type Distances = ReadonlyMap<string, number>;

/** The distance of each space from the nearest goal, going by `exits`. */
export function distancesTo(goals: readonly string[], exits: (id: string) => readonly string[]): Distances {
  const seeds = goals.map((id) => [id, 0] as const);
  return spreadCosts(seeds, exits);
}

/** Held by the other side, at war with the mover or not yet. */
export function isRival(now: Situation, id: string): boolean {
  return (now.sideHolding(id) ?? now.side) !== now.side;
}

export function isPassable(now: Situation, id: string): boolean {
  const { owner, neutral } = now.at(id);
  if (barTo(now, id)) return false;
  if (owner) return now.isFriendly(id) || isRival(now, id);
  return neutral !== 'strict' && now.isAtWar(now.mover, id);
}

export class Fronts {
  /** Overland, to the other side's victory cities. */
  readonly toCities: Distances;
  readonly toCitiesByAir: Distances;
  /** Overland, to any of its territories. */
  readonly toRivals: Distances;

  constructor(private readonly now: Situation) {
    const { world } = now;
    const rivals = idsOf(world.territories).filter((id) => isRival(now, id) && !barTo(now, id));
    const exits = (id: string): string[] => world.territoriesBy(id).filter((next) => isPassable(now, next));
    const cities = rivals.filter((id) => world.space(id).victory_city);
    this.toCities = distancesTo(cities, exits);
    this.toCitiesByAir = distancesTo(cities, (id) => world.space(id).neighbours);
    this.toRivals = distancesTo(rivals, exits);
  }

  /** Troops here can reach the war only by sea. */
  isOverseas(id: string): boolean {
    return !this.toRivals.has(id);
  }

  isNearTheWar(id: string): boolean {
    return (this.toCities.get(id) ?? Infinity) <= NEAR_THE_WAR;
  }

  isWorthALanding(id: string): boolean {
    return this.isNearTheWar(id) || this.now.world.space(id).ipc >= RICH_PRIZE;
  }
}

/** The nearest of some spaces, where any has a distance. */
export function nearest(ids: Iterable<string>, distances: Distances): string | undefined {
  const known = [...ids].filter((id) => distances.has(id));
  return known.sort((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0))[0];
}
