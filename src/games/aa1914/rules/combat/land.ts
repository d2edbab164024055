/** Who fires at what on land and in the air, and who falls (sections A, L and X). The dice and the odds both use it. */

import { countOf, sum } from '../../../../kit/index.ts';
import { casualties } from '../../../axis-allies/index.ts';
import { type Fire, type Force, type Forces, type Piece, type Power, TROOPS } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import { type Field, shareHits } from './sharing.ts';

export type Boost = 'support' | 'supremacy';

type Figure =
  'attack' | 'defence' | 'attack_supported' | 'with_air_supremacy' | 'coastal_fire' | 'air_battle' | 'bombard';

export function fireOf(world: World, by: Power, unit: Piece, count: number, figure: Figure, boost?: Boost): Fire[] {
  if (count === 0) return [];
  const fire = { by, unit, count, target: world.figures(unit)[figure] ?? 0 };
  return [boost ? { ...fire, boost } : fire];
}

export function fightersOf(forces: Forces): number {
  return sum(Object.values(forces).map((force) => force.fighter ?? 0));
}

/** L2, L3, A2. The artillery supports infantry before tanks. */
export function attackFire(world: World, by: Power, force: Force, hasSupremacy: boolean): Fire[] {
  const { infantry = 0, artillery = 0, tank = 0, fighter = 0 } = force;
  const supportedInfantry = Math.min(infantry, artillery);
  const supportedTanks = Math.min(tank, artillery - supportedInfantry);
  return [
    ...fireOf(world, by, 'infantry', infantry - supportedInfantry, 'attack'),
    ...fireOf(world, by, 'infantry', supportedInfantry, 'attack_supported', 'support'),
    ...artilleryFire(world, by, artillery, 'attack', hasSupremacy),
    ...fireOf(world, by, 'tank', tank - supportedTanks, 'attack'),
    ...fireOf(world, by, 'tank', supportedTanks, 'attack_supported', 'support'),
    ...fireOf(world, by, 'fighter', fighter, 'attack'),
  ];
}

/** L2, A2 */
export function defenceFire(world: World, forces: Forces, hasSupremacy: boolean): Fire[] {
  return world.holdersOf(forces).flatMap((by) =>
    TROOPS.flatMap((unit) => {
      const count = forces[by]?.[unit] ?? 0;
      if (unit === 'artillery') return artilleryFire(world, by, count, 'defence', hasSupremacy);
      return fireOf(world, by, unit, count, 'defence');
    }),
  );
}

function artilleryFire(world: World, by: Power, count: number, figure: Figure, hasSupremacy: boolean): Fire[] {
  if (hasSupremacy) return fireOf(world, by, 'artillery', count, 'with_air_supremacy', 'supremacy');
  return fireOf(world, by, 'artillery', count, figure);
}

function fireOfEach(world: World, forces: Forces, unit: Piece, figure: Figure): Fire[] {
  return world.holdersOf(forces).flatMap((by) => fireOf(world, by, unit, forces[by]?.[unit] ?? 0, figure));
}

/** A1 */
export function airFire(world: World, forces: Forces): Fire[] {
  return fireOfEach(world, forces, 'fighter', 'air_battle');
}

/** X5 */
export function coastalFire(world: World, forces: Forces): Fire[] {
  return fireOfEach(world, forces, 'artillery', 'coastal_fire');
}

/** L4 */
export function hitsAbsorbed(attackers: Force, hits: number): number {
  return Math.min(countOf(attackers, ['tank']), hits);
}

/** D1, D2, L5 */
export function troopLosses(field: Field, forces: Forces, hits: number): Forces {
  return shareHits(field, forces, hits, (power) => field.choices.troopLosses(power, field.place), 'infantry');
}

/** A1, D2 */
export function fighterLosses(field: Field, forces: Forces, hits: number): Forces {
  return shareHits(field, forces, hits, () => ['fighter']);
}

/** X5: of the mover's `whole` force, only the `landed` part is hit. */
export function beachLosses(field: Field, power: Power, whole: Force, landed: Force, hits: number): Force {
  const hasInfantryOverland = (whole.infantry ?? 0) > (landed.infantry ?? 0);
  const order = field.choices.troopLosses(power, field.place);
  return casualties(landed, hits, order, hasInfantryOverland ? undefined : 'infantry');
}
