import { opposite, type Role, sum, worthOf } from '../../../../kit/index.ts';
import type { Arm } from '../../world/pieces.ts';
import type { Tactic } from '../../world/scenario.ts';
import type { World } from '../../world/world.ts';
import type { Battle, Side } from './battle.ts';

/** Counts a side's units whose type fits, with mercenaries as the type that they are like (H1). */
function countWhere(world: World, side: Side, fits: (kin: string) => boolean): number {
  return sum(side.troops.map(({ units }) => worthOf(units, (unit) => Number(fits(world.kinOf(unit))))));
}

export function countAll(world: World, side: Side): number {
  return countWhere(world, side, () => true);
}

export function countArm(world: World, side: Side, arm: Arm): number {
  return countWhere(world, side, (kin) => world.unit(kin).arms.includes(arm));
}

export function countWarships(world: World, side: Side): number {
  return countWhere(world, side, (kin) => world.unit(kin).kind === 'warship');
}

export type ActiveTactic = Tactic & { readonly id: string };

/** The side's tactics whose conditions hold (O3). */
export function activeTactics(world: World, battle: Battle, role: Role): ActiveTactic[] {
  const known = Object.entries(world.tables.tactics).filter(([id]) => battle[role].tactics.includes(id));
  return known
    .filter(([, { when }]) => fitsSetting(when, battle, role) && fitsForces(world, when, battle, role))
    .map(([id, tactic]) => ({ ...tactic, id }));
}

function fitsSetting(when: Tactic['when'], battle: Battle, role: Role): boolean {
  if (when.sea !== battle.ground.atSea) return false;
  if (when.role && when.role !== role) return false;
  if (when.storm && !battle.storm) return false;
  return !when.terrain || when.terrain.includes(battle.ground.terrain);
}

function fitsForces(world: World, when: Tactic['when'], battle: Battle, role: Role): boolean {
  const [own, enemy] = [battle[role], battle[opposite(role)]];
  if (when.higherMorale && own.morale <= enemy.morale) return false;
  if (when.betterCommander && (own.leader?.skill ?? -1) <= (enemy.leader?.skill ?? -1)) return false;
  if (when.anyUnits && countAll(world, own) === 0) return false;
  if (when.warshipsOver !== undefined && countWarships(world, own) <= when.warshipsOver) return false;
  if (when.cavalry) {
    const toBeat = when.cavalry === 'more' ? countArm(world, enemy, 'cavalry') : 0;
    if (countArm(world, own, 'cavalry') <= toBeat) return false;
  }
  if (!when.anyOf) return true;
  return Object.entries(when.anyOf).some(([unit, least]) => countWhere(world, own, (kin) => kin === unit) >= least);
}
