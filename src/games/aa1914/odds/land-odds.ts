/** The exact odds of an assault, an air battle and one round on land, from the same pieces as the real battle. */

import { forceOf, kept, minus, minusForces, type Odds, pooled, sizeOf } from '../../../kit/index.ts';
import {
  cappedAt,
  chanceOfAtLeast,
  type Effort,
  type Ending,
  emptyTally,
  expectedLosses,
  type HitChances,
  headcount,
  hitChances,
  NEGLIGIBLE,
  type OddsTally,
  type Salvo,
  Sweep,
  salvoOf,
} from '../../axis-allies/index.ts';
import * as land from '../rules/combat/land.ts';
import type { Field } from '../rules/combat/sharing.ts';
import type { Force, Forces, Piece, Power } from '../world/pieces.ts';

export interface LandSetting {
  readonly attackers: Force;
  readonly defenders: Forces;
  /** The part of the attackers that storms the beach, and the battleships behind it. */
  readonly assault?: { readonly landed: Force; readonly battleships: number };
  /** How many of the attackers' fighters flew in, and so turn back if the landing is wiped out (X8). */
  readonly flown?: number;
}

/** One side as the land round begins. */
interface Line {
  readonly size: number;
  readonly tanks: number;
  readonly hits: HitChances;
}

/** One side after the beach: the chance of that, and its line for each number of fighters that may be left. */
interface Survivors {
  readonly chance: number;
  readonly lost: number;
  readonly size: number;
  readonly fighters: number;
  lineWith(fighters: number): Line;
}

export function landOdds(field: Field, mover: Power, setting: LandSetting, effort: Effort): Odds {
  effort.spend(stepsFor(setting));
  const tally = emptyTally();
  const skies = new Map<string, Ending[]>();
  const defences = defendersAfterBeach(field, mover, setting);
  for (const attack of attackersAfterBeach(field, mover, setting)) {
    for (const defence of defences) {
      const sky = `${attack.fighters} ${defence.fighters}`;
      const target = field.world.figures('fighter').air_battle ?? 0;
      const endings = kept(skies, sky, () => airEndings(attack.fighters, defence.fighters, target, effort));
      for (const ending of endings) addEnding(tally, attack, defence, ending);
    }
  }
  return tally;
}

/** A1: the endings of a battle between so many fighters, each hitting on `target`. */
function airEndings(attackers: number, defenders: number, target: number, effort: Effort): Ending[] {
  if (attackers === 0 || defenders === 0) return [{ attackers, defenders, chance: 1 }];
  const salvosOf = (most: number): Salvo[] =>
    Array.from({ length: most + 1 }, (_, count) => salvoOf([{ count, target }], effort));
  return new Sweep(salvosOf(attackers), salvosOf(defenders), NEGLIGIBLE, effort).run();
}

/** On the beach and on the ground. */
function stepsFor({ attackers, defenders, assault }: LandSetting): number {
  const defence = pooled(defenders);
  const size = sizeOf(attackers) + sizeOf(defence);
  const [ours, theirs] = [attackers.fighter ?? 0, defence.fighter ?? 0];
  const beaches = assault ? Math.min(sizeOf(assault.landed), defence.artillery ?? 0) + 1 : 1;
  const shellings = (assault?.battleships ?? 0) + 1;
  const skies = ours > 0 && theirs > 0 ? ours + theirs : 1;
  return skies * size * (beaches * shellings + ((beaches + shellings) * size) / 16);
}

function addEnding(tally: OddsTally, attack: Survivors, defence: Survivors, sky: Ending): void {
  const chance = attack.chance * defence.chance * sky.chance;
  const ours = attack.lineWith(sky.attackers);
  const theirs = defence.lineWith(sky.defenders);
  const isJoined = ours.size > 0 && theirs.size > 0;
  const routed = isJoined ? chanceOfAtLeast(ours.hits, theirs.size) : Number(theirs.size === 0);
  const repulsed = isJoined ? chanceOfAtLeast(theirs.hits, ours.size + ours.tanks) : Number(ours.size === 0);
  tally.win += chance * routed * (1 - repulsed);
  tally.hold += chance * (1 - routed) * repulsed;
  tally.mutual += chance * routed * repulsed;
  tally.undecided += chance * (1 - routed) * (1 - repulsed);
  const ourFallen = isJoined ? expectedLosses(theirs.hits, ours.size, ours.tanks) : 0;
  const theirFallen = isJoined ? expectedLosses(ours.hits, theirs.size) : 0;
  tally.attackerLosses += chance * (attack.lost + attack.size - ours.size + ourFallen);
  tally.defenderLosses += chance * (defence.lost + defence.size - theirs.size + theirFallen);
}

function survivors(chance: number, lost: number, force: Force, lineWith: (fighters: number) => Line): Survivors {
  const lines = new Map<number, Line>();
  const madeOnce = (fighters: number): Line => kept(lines, fighters, () => lineWith(fighters));
  return { chance, lost, size: sizeOf(force), fighters: force.fighter ?? 0, lineWith: madeOnce };
}

// A2: once the air battle is over, a side that has a fighter has the sky to itself.

function attackersAfterBeach(field: Field, mover: Power, setting: LandSetting): Survivors[] {
  const { attackers, defenders, assault, flown = 0 } = setting;
  const landed = assault?.landed ?? {};
  const shelling = cappedAt(hitChances(assault ? land.coastalFire(field.world, defenders) : []), sizeOf(landed));
  return Array.from(shelling, (chance, hits) => {
    const ashore = minus(attackers, land.beachLosses(field, mover, attackers, landed, hits));
    const turnedBack = forceOf<Piece>('fighter', Math.min(flown, ashore.fighter ?? 0));
    const force = ashore.infantry ? ashore : minus(ashore, turnedBack);
    return survivors(chance, hits, force, (fighters) => {
      const line = { ...force, fighter: fighters };
      const hits = hitChances(land.attackFire(field.world, mover, line, fighters > 0));
      return { size: sizeOf(line), tanks: line.tank ?? 0, hits };
    });
  });
}

function defendersAfterBeach(field: Field, mover: Power, { defenders, assault }: LandSetting): Survivors[] {
  const guns = land.fireOf(field.world, mover, 'battleship', assault?.battleships ?? 0, 'bombard');
  return Array.from(cappedAt(hitChances(guns), headcount(defenders)), (chance, hits) => {
    const forces = minusForces(defenders, land.troopLosses(field, defenders, hits));
    return survivors(chance, hits, pooled(forces), (fighters) => {
      const line = minusForces(forces, land.fighterLosses(field, forces, land.fightersOf(forces) - fighters));
      const hits = hitChances(land.defenceFire(field.world, line, fighters > 0));
      return { size: headcount(line), tanks: 0, hits };
    });
  });
}
