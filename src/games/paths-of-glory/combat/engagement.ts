import type { Counter } from '../counters.ts';
import { fortOf, trenchOf, wasPlayed } from '../ground.ts';
import { CARDS } from '../landmarks.ts';
import type { Action, Combat, Effect, Fighter, Modifier, Party, Role, Scene } from '../position.ts';
import type { Terrain } from '../scenario.ts';
import { enemyOf, type Side } from '../sides.ts';

/** The units that can pay a loss number, and the corps that can replace their armies. */
export interface Force {
  readonly fighters: readonly Fighter[];
  readonly reserve: readonly Counter[];
}

export interface Line extends Force {
  readonly modifiers: readonly Modifier[];
  readonly effects: readonly Effect[];
}

/** All that decides the fire and losses of a combat, apart from the map. The referee and the odds share it. */
export interface Engagement {
  readonly attack: Line;
  readonly defend: Line;
  readonly terrain: Terrain;
  readonly trench: number;
  /** The defender's own standing fort, or 0. */
  readonly fort: number;
  /** What is added to the flank die, if there is a flank attempt. */
  readonly flankBonus?: number;
}

export const FLANK_NEEDS = 4;

export function opposite(role: Role): Role {
  return role === 'attack' ? 'defend' : 'attack';
}

export function sideIn({ position }: Scene, role: Role): Side {
  return role === 'attack' ? position.active : enemyOf(position.active);
}

export function actionOf({ position }: Scene): Action {
  if (!position.action) throw new RangeError('No action is under way');
  return position.action;
}

/** Those that fight: not the ones that have already retreated (L7). */
export function inLine(fighters: readonly Fighter[]): Fighter[] {
  return fighters.filter((fighter) => !fighter.retreated);
}

export function isDeclared(combat: Record<Role, Pick<Party | Line, 'effects'>>, effect: Effect): boolean {
  return combat.attack.effects.includes(effect) || combat.defend.effects.includes(effect);
}

/** Who fires first whatever the flank die says (X2). */
export function declaredFirst(combat: Record<Role, Pick<Party | Line, 'effects'>>): Role | undefined {
  return (['attack', 'defend'] as const).find((role) => combat[role].effects.includes('first'));
}

/** C7. */
export function desertMarch(scene: Scene, attackers: readonly Fighter[]): Modifier[] {
  const isPiped = scene.position.active === 'ap' && wasPlayed(scene, CARDS.sinaiPipeline);
  return !isPiped && attackers.every(({ space }) => space === 'sinai') ? [{ source: 'sinai', add: -3 }] : [];
}

export function forceOf(scene: Scene, combat: Combat, role: Role): Force {
  return { fighters: combat[role].fighters, reserve: scene.position[sideIn(scene, role)].reserve };
}

export function engagementOf(scene: Scene, combat: Combat): Engagement {
  const defender = sideIn(scene, 'defend');
  const lineOf = (role: Role): Line => {
    const { modifiers, effects } = combat[role];
    return { ...forceOf(scene, combat, role), modifiers, effects };
  };
  return {
    attack: lineOf('attack'),
    defend: lineOf('defend'),
    terrain: scene.game.space(combat.space).terrain,
    trench: trenchOf(scene, defender, combat.space),
    fort: fortOf(scene, defender, combat.space),
    ...(combat.flank && { flankBonus: combat.flank.bonus }),
  };
}
