/** The exact chances of a land battle that is fought to the end. */

import { countOf, minus, type Odds, only, refuse, sizeOf } from '../../../kit/index.ts';
import type { Effort, Ending, Salvo } from '../../axis-allies/index.ts';
import {
  casualties,
  DIE_SIDES,
  dividedBy,
  emptyTally,
  hitChances,
  NEGLIGIBLE,
  Sweep,
  salvoOf,
} from '../../axis-allies/index.ts';
import { antiAircraftShots, firesOf, LONG_SHOT, type Role } from '../rules/combat/fire.ts';
import { AIRCRAFT, type Force, isLand, LAND, NEUTRAL, type Unit } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export interface LandFight {
  readonly attackers: Force;
  readonly defenders: Force;
  readonly bombarding?: Force;
  /** The attacker's order of loss, where it is not the default. */
  readonly losses?: readonly Unit[];
  readonly keepsLand?: boolean;
  /** For a battle whose AA guns and ships have fired: the ships' hits that have yet to be taken. */
  readonly shellHits?: number;
}

export interface LandOdds {
  readonly odds: Odds;
  /** The chance of winning with a land unit left to take the territory (C12). */
  readonly capture: number;
}

const LARGEST_SIDE = 300;
/** One side, by how many units it has left: the order of loss fixes which they are. */
interface Ladder {
  readonly forces: readonly Force[];
  readonly salvos: readonly Salvo[];
}

export function landOdds(world: World, fight: LandFight, effort: Effort): LandOdds {
  const { attackers, defenders, bombarding = {}, shellHits, losses = world.files.units.loss_order } = fight;
  if ([attackers, defenders, bombarding].some((force) => sizeOf(force) > LARGEST_SIDE)) {
    refuse('axis-allies.odds-too-large', {});
  }
  const ladderOf = (whole: Force, role: Role, order: readonly Unit[], keptToLast?: Unit): Ladder => {
    const size = sizeOf(whole);
    const withLeft = (left: number): Force => minus(whole, casualties(whole, size - left, order, keptToLast));
    const forces = Array.from({ length: size + 1 }, (_, left) => withLeft(left));
    return { forces, salvos: Array.from(forces, (force) => salvoOf(firesOf(world, NEUTRAL, force, role), effort)) };
  };
  const defence = ladderOf(defenders, 'defence', world.files.units.loss_order);
  const aircraft: Force = only(attackers, AIRCRAFT);
  const shots = shellHits === undefined ? antiAircraftShots(defenders['aa-gun'] ?? 0, sizeOf(aircraft)) : 0;
  const negligible = negligibleIn((shots + 1) * (sizeOf(attackers) * sizeOf(defenders)) ** 2);
  const shells = shellHits ? [{ count: shellHits, target: DIE_SIDES }] : firesOf(world, NEUTRAL, bombarding, 'attack');
  const total = { ...emptyTally(), capture: 0 };
  for (const [downed, chance] of hitChances([{ count: shots, target: LONG_SHOT }]).entries()) {
    if (chance < negligible) continue;
    const force = minus(attackers, casualties(aircraft, downed, losses));
    const lastLand = fight.keepsLand ? losses.findLast((unit) => isLand(unit) && force[unit]) : undefined;
    const attack = ladderOf(force, 'attack', losses, lastLand);
    const opening = salvoOf([...firesOf(world, NEUTRAL, force, 'attack'), ...shells], effort);
    for (const ending of new Sweep(attack.salvos, defence.salvos, negligible, effort).run(chance, opening)) {
      total[resultOf(ending)] += ending.chance;
      total.attackerLosses += ending.chance * (sizeOf(attackers) - ending.attackers);
      total.defenderLosses += ending.chance * (sizeOf(defenders) - ending.defenders);
      if (countOf(attack.forces[ending.attackers], LAND) > 0) total.capture += ending.chance;
    }
  }
  // What was dropped is shared out among the endings.
  const { capture, ...odds } = dividedBy(total, total.win + total.hold + total.mutual);
  return { odds, capture };
}

/**
 * The chance below which a way for a round to go is dropped, by the pairs of states that the battle has. Up to 100
 * units a side and with no AA guns, the odds keep ten decimals. At 300 a side they keep three.
 */
function negligibleIn(pairs: number): number {
  return pairs <= 1e8 ? NEGLIGIBLE : Math.min(pairs, 1e10) * 2e-20;
}

function resultOf({ attackers, defenders }: Ending): 'win' | 'hold' | 'mutual' {
  if (attackers > 0) return 'win';
  return defenders > 0 ? 'hold' : 'mutual';
}
