import { byKey } from '../../../../kit/index.ts';
import { type Combat, type Fighter, type Modifier, ROLES, type Role } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { CARDS } from '../../world/landmarks.ts';
import type { Counter, Effect } from '../../world/pieces.ts';
import type { Terrain } from '../../world/scenario.ts';

/** The units that can pay a loss number, and the corps that can replace their armies. */
export interface Troops {
  readonly fighters: readonly Fighter[];
  readonly reserve: readonly Counter[];
}

export interface Firing extends Troops {
  readonly modifiers: readonly Modifier[];
  readonly effects: readonly Effect[];
}

/** All that decides the fire and losses of a combat, apart from the map. The referee and the odds share it. */
export interface Engagement {
  readonly attack: Firing;
  readonly defend: Firing;
  readonly terrain: Terrain;
  readonly trench: number;
  /** The defender's own standing fort, or 0. */
  readonly fort: number;
  /** What is added to the flank die, if there is a flank attempt. */
  readonly flankBonus?: number;
}

type Declaring = Pick<Firing, 'effects'>;

export const FLANK_NEEDS = 4;

export function opposite(role: Role): Role {
  return role === 'attack' ? 'defend' : 'attack';
}

/** Those that fight: not the ones that have already retreated (L7). */
export function inLine(fighters: readonly Fighter[]): Fighter[] {
  return fighters.filter((fighter) => !fighter.retreated);
}

export function isDeclared(combat: Record<Role, Declaring>, effect: Effect): boolean {
  return combat.attack.effects.includes(effect) || combat.defend.effects.includes(effect);
}

/** R7. */
export function isWithdrawing({ effects }: Declaring, role: Role): boolean {
  return role === 'defend' && effects.includes('withdraw');
}

/** Who fires first whatever the flank die says (X2). */
export function declaredFirst(combat: Record<Role, Declaring>): Role | undefined {
  return ROLES.find((role) => combat[role].effects.includes('first'));
}

/** C7. */
export function desertMarch(situation: Situation, attackers: readonly Fighter[]): Modifier[] {
  const isPiped = situation.active === 'ap' && situation.wasPlayed(CARDS.sinaiPipeline);
  return !isPiped && attackers.every(({ space }) => space === 'sinai') ? [{ source: 'sinai', add: -3 }] : [];
}

export function firingOf(situation: Situation, combat: Combat, role: Role): Firing {
  const { fighters, modifiers, effects } = combat[role];
  return { fighters, reserve: situation.position[situation.sideIn(role)].reserve, modifiers, effects };
}

export function engagementOf(situation: Situation, combat: Combat): Engagement {
  const defender = situation.enemy;
  return {
    ...byKey(ROLES, (role) => firingOf(situation, combat, role)),
    terrain: situation.world.space(combat.space).terrain,
    trench: situation.trenchOf(defender, combat.space),
    fort: situation.fortOf(defender, combat.space),
    ...(combat.flank && { flankBonus: combat.flank.bonus }),
  };
}
