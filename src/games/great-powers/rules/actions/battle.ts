import { type ByRole, byKey, opposite, phrase, placeName, ROLES, type Route } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { flagOf } from '../../world/pieces.ts';
import { clash, combatantOf, defenderOf, type Engagement, weakest } from '../combat.ts';
import type { Battle, Command } from '../events.ts';
import type { Stage } from '../stage.ts';

/** An army that has stepped into a province, and the enemy that it finds there. */
export interface Encounter {
  readonly army: string;
  readonly place: string;
  readonly from: string;
  /** Left out for natives. */
  readonly enemy?: string;
  readonly engagement: Engagement;
  /** Where each side may go if it is beaten. */
  readonly retreats: ByRole<readonly string[]>;
}

/** M5. The army must already stand at the end of its path, so that its start counts as vacant. */
export function encounter(now: Situation, army: string, path: Route): Encounter | undefined {
  const [from, place] = path.slice(-2) as [string, string];
  const defender = defenderOf(now, place, flagOf(army));
  if (!defender) return undefined;
  const enemy = now.armyAt(place, flagOf(army));
  const retreats = { attacker: wayBack(now, path), defender: enemy ? refugesOf(now, enemy, from) : [] };
  const cornered = { attacker: retreats.attacker.length === 0, defender: retreats.defender.length === 0 };
  const engagement = { attacker: combatantOf(now, army), defender, isLanding: now.world.isSea(from), cornered };
  return { army, place, from, enemy, engagement, retreats };
}

/** B6, B9: the last vacant province of the attacker's path, unless a sea lies between. */
function wayBack(now: Situation, path: Route): string[] {
  const found = path.slice(0, -1).findLast((place) => now.world.isSea(place) || now.isVacant(place));
  return found === undefined || now.world.isSea(found) ? [] : [found];
}

/** B6 to B8, in id order. */
export function refugesOf(now: Situation, army: string, attackedFrom?: string): string[] {
  const power = flagOf(army);
  const isRefuge = (place: string): boolean => {
    const { kind, owner, occupier } = now.province(place);
    const isFriendly = kind === 'civilised' && (owner === power || occupier === power);
    return isFriendly && place !== attackedFrom && now.isVacant(place);
  };
  return now.world.neighbours(now.army(army).at, 'province').filter(isRefuge).sort();
}

/** B1 to B9. Says whether the attacker won. */
export function fightBattle(stage: Stage, met: Encounter): boolean {
  const { army, enemy, place, from, engagement } = met;
  const holders = { attacker: engagement.attacker.holder, defender: engagement.defender.holder };
  const rolls = stage.rollForSides('battle', place, holders);
  const result = clash(stage.tables, engagement, rolls);
  const commands = { attacker: stage.commandOf(army), ...(enemy ? { defender: stage.commandOf(enemy) } : {}) };
  const fallen = byKey(ROLES, (role) => weakest(engagement[role], result.losses[role]));

  stage.loseUnits(army, fallen.attacker, 'battle');
  if (enemy) stage.loseUnits(enemy, fallen.defender, 'battle');
  else stage.province(place).natives -= result.losses.defender;
  const loser = opposite(result.winner);
  rewardCommanders(stage, place, commands[result.winner], commands[loser]);

  const flight = retreat(stage, place, commands[loser]?.army, met.retreats[loser]);
  stage.events.push({ kind: 'battle', place, from, ...commands, engagement, rolls, result, fallen, ...flight });
  return result.winner === 'attacker';
}

/** E5 */
function rewardCommanders(stage: Stage, place: string, winner: Command | undefined, loser: Command | undefined): void {
  const { battleWon, battleLost } = stage.tables.influence;
  const values = { place: placeName(place) };
  if (winner) stage.shiftInfluence(winner.commander, battleWon, phrase('great-powers.deed-victory', values));
  if (loser) stage.shiftInfluence(loser.commander, battleLost, phrase('great-powers.deed-defeat', values));
}

type Flight = Pick<Battle, 'retreat' | 'refuges'>;

/** B6 to B9, M7 */
function retreat(stage: Stage, place: string, army: string | undefined, ways: readonly string[]): Flight {
  if (!army || !stage.hasArmy(army)) return {};
  const [first] = ways;
  if (first === undefined) {
    stage.loseArmy(army, 'cornered');
    return {};
  }
  const refuge = ways.length === 1 ? first : stage.dice.pick({ kind: 'retreat', place, by: flagOf(army) }, ways);
  stage.army(army).at = refuge;
  return ways.length === 1 ? { retreat: refuge } : { retreat: refuge, refuges: ways };
}
