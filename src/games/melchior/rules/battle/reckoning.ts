/** Who wins a battle, and at what cost (B8, C1 to C3). Weather is a battle's only die, so its odds are exact. */

import { byKey, groupBy, type Odds, oddsOver, opposite, ROLES, type Role, sum } from '../../../../kit/index.ts';
import { adjust, type Counts, HALF } from '../../world/counts.ts';
import { exact, nearestHalf, percentOf, upToHalf } from '../../world/exact.ts';
import type { World } from '../../world/world.ts';
import type { Battle, Reckoning, Side } from './battle.ts';
import { tallyOf } from './points.ts';
import { activeTactics, countAll } from './tactics.ts';

const WEATHER_FACES = [1, 2, 3, 4, 5, 6] as const;

type Sky = Pick<Reckoning, 'weather' | 'favoured'>;

function skyOf({ tables }: World, { ground }: Battle, face: number | undefined): Sky {
  if (!ground.atSea) {
    const weather = tables.weatherFaces[ground.climate]?.[String(face)];
    return weather === undefined ? {} : { weather };
  }
  const { weather, attackerFace, defenderFace } = tables.seaWeather;
  if (face === attackerFace) return { weather, favoured: 'attacker' };
  return face === defenderFace ? { weather, favoured: 'defender' } : {};
}

/** `face` is the weather die. With none the sky is clear. */
export function reckon(world: World, battle: Battle, face?: number): Reckoning {
  const sky = skyOf(world, battle, face);
  const tactics = byKey(ROLES, (role) => activeTactics(world, battle, role));
  const tallies = byKey(ROLES, (role) => {
    const weather = sky.favoured === opposite(role) ? undefined : sky.weather;
    return tallyOf({ world, battle, role, tactics, weather });
  });
  const winner = winnerOf(battle, tallies);
  const row = lossRow(world, tallies[winner].points, tallies[opposite(winner)].points);
  const counts = byKey(ROLES, (role) => countAll(world, battle[role]));
  const pursued = byKey(ROLES, (role) => sum(tactics[opposite(role)].map((tactic) => tactic.enemyLosses)));
  const killed = byKey(ROLES, (role) => {
    if (role !== winner) return Math.min(counts[role], upToHalf(percentOf(counts[role], row.loserPct)) + pursued[role]);
    const lost = nearestHalf(percentOf(Math.min(counts.attacker, counts.defender), row.winnerPct)) + pursued[role];
    return Math.max(0, Math.min(counts[role] - HALF, lost));
  });
  return { ...sky, ...tallies, winner, row, pursued, killed };
}

function winnerOf(battle: Battle, { attacker, defender }: Pick<Reckoning, Role>): Role {
  if (attacker.points !== defender.points) return attacker.points > defender.points ? 'attacker' : 'defender';
  return battle.attacker.morale > battle.defender.morale ? 'attacker' : 'defender';
}

function lossRow({ tables: { losses } }: World, winning: number, losing: number): Reckoning['row'] {
  const reached = winning === 0 ? undefined : losses.findLast((row) => exact(row.ratioFrom).times(losing).lte(winning));
  return reached ?? (losses[0] as Reckoning['row']);
}

/** C3: the units killed in each of a side's troops. */
export function casualties(world: World, side: Side, killed: number): Counts[] {
  const fallen = side.troops.map((): Counts => ({}));
  const stacks = world.unitOrder.flatMap((unit) =>
    side.troops.flatMap(({ units }, index) => (units[unit] ? [{ unit, index, left: units[unit] }] : [])),
  );
  for (let lost = 0; lost < killed; lost += HALF) {
    const largest = stacks.reduce((best, stack) => (stack.left > best.left ? stack : best));
    largest.left -= HALF;
    adjust(fallen[largest.index] as Counts, largest.unit, HALF);
  }
  return fallen;
}

/** Losses are the killed (C2): captives come on top of them. */
export function oddsOf(world: World, battle: Battle): Odds {
  const faces: readonly (number | undefined)[] = world.options.weather ? WEATHER_FACES : [undefined];
  const bySky = [...groupBy(faces, (face) => JSON.stringify(skyOf(world, battle, face))).values()];
  const ends = bySky.map((alike) => {
    const { winner, killed } = reckon(world, battle, alike[0]);
    return { winner, losses: killed, weight: alike.length };
  });
  return oddsOver(ends);
}
