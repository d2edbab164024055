import { phrase } from '../../../base/phrase.ts';
import type { Dice } from '../../../dice/dice.ts';
import { clash, type Engagement, otherSide, type Side } from '../combat.ts';
import type { Battle, Command } from '../events.ts';
import { armyForce, nativeForce, weakest } from '../forces.ts';
import { placeName } from '../mentions.ts';
import { flagOf, type Position, provinceOf } from '../position.ts';
import { armyIds, hasHostileNatives, refuges } from '../realm.ts';
import { endOf, type Route, wayBack } from '../routes.ts';
import { isSea, type World } from '../world.ts';
import { dieOf, rollForSides } from './fleets.ts';
import { commandOf, loseArmy, loseUnits, type Stage, shiftInfluence } from './stage.ts';

/** An army that has stepped into the last province of `path`, and the enemy that it finds there. */
export interface Encounter {
  readonly army: string;
  readonly path: Route;
  /** Left out for natives. */
  readonly enemy?: string;
  readonly engagement: Engagement;
}

/** M5. The army must already stand at the end of its path, so that its start counts as vacant. */
export function encounter(world: World, position: Position, army: string, path: Route): Encounter | undefined {
  const place = endOf(path);
  const from = path.at(-2) as string;
  const province = provinceOf(position, place);
  const enemy = armyIds(position).find((id) => position.armies[id]?.at === place && flagOf(id) !== flagOf(army));
  if (!enemy && !hasHostileNatives(province, flagOf(army))) return undefined;
  const engagement = {
    attacker: armyForce(world, position, army),
    defender: enemy ? armyForce(world, position, enemy) : nativeForce(world, province.natives),
    isLanding: isSea(world, from),
    cornered: {
      attacker: wayBack(world, position, path) === undefined,
      defender: !enemy || refuges(world, position, enemy, from).length === 0,
    },
  };
  return { army, path, enemy, engagement };
}

/** B1 to B9 */
export function fightBattle(stage: Stage, dice: Dice, met: Encounter): Battle {
  const { world, now } = stage;
  const { army, enemy, path, engagement } = met;
  const place = endOf(path);
  const holders = { attacker: engagement.attacker.holder, defender: engagement.defender.holder };
  const rolls = rollForSides(dice, { kind: 'battle', place, ...dieOf(world.tables.battleRoll) }, holders);
  const result = clash(world.tables, engagement, rolls);
  const commands = { attacker: commandOf(now, army), ...(enemy ? { defender: commandOf(now, enemy) } : {}) };
  const fallen = {
    attacker: weakest(engagement.attacker, result.losses.attacker),
    defender: weakest(engagement.defender, result.losses.defender),
  };

  loseUnits(stage, army, fallen.attacker, 'battle');
  if (enemy) loseUnits(stage, enemy, fallen.defender, 'battle');
  else provinceOf(now, place).natives -= result.losses.defender;
  rewardCommanders(stage, place, commands[result.winner], commands[otherSide(result.winner)]);

  const from = path.at(-2) as string;
  const flight = retreat(stage, dice, met, otherSide(result.winner));
  const battle: Battle = { kind: 'battle', place, from, ...commands, engagement, rolls, result, fallen, ...flight };
  stage.events.push(battle);
  return battle;
}

/** E5 */
function rewardCommanders(stage: Stage, place: string, winner: Command | undefined, loser: Command | undefined): void {
  const { battleWon, battleLost } = stage.world.tables.influence;
  const values = { place: placeName(place) };
  if (winner) shiftInfluence(stage, winner.commander, battleWon, phrase('great-powers.deed-victory', values));
  if (loser) shiftInfluence(stage, loser.commander, battleLost, phrase('great-powers.deed-defeat', values));
}

/** B6 to B9, M7 */
function retreat(
  stage: Stage,
  dice: Dice,
  { army, enemy, path }: Encounter,
  loser: Side,
): Pick<Battle, 'retreat' | 'refuges'> {
  const { world, now } = stage;
  const id = loser === 'attacker' ? army : enemy;
  const beaten = id && now.armies[id];
  if (!id || !beaten) return {};
  const ways =
    loser === 'attacker'
      ? [wayBack(world, now, path) ?? []].flat()
      : refuges(world, now, id, path.at(-2) as string).sort();
  const [only] = ways;
  if (only === undefined) {
    loseArmy(stage, id, 'cornered');
    return {};
  }
  if (ways.length === 1) {
    beaten.at = only;
    return { retreat: only };
  }
  beaten.at = dice.pick({ kind: 'retreat', place: endOf(path), by: flagOf(id) }, ways);
  return { retreat: beaten.at, refuges: ways };
}
