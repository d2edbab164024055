/** Fights a battle on the board: losses, retreats, captives and experience (C2 to C7, K4, O3, E5). */

import { fromWinner, isHit, opposite, type Role, sizeOf } from '../../../../kit/index.ts';
import { personName } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { type Counts, leastBy, without } from '../../world/counts.ts';
import { added } from '../../world/exact.ts';
import { nationOfArmy } from '../../world/pieces.ts';
import type { Reckoning, Troop } from '../battle/battle.ts';
import type { Engagement } from '../battle/engagement.ts';
import { casualties, reckon } from '../battle/reckoning.ts';
import type { Aftermath, BattleEvent, Peril } from '../events.ts';
import type { Turn } from './turn.ts';

/** Attacking troops stand where the attack comes from, and it is for the caller to move a winner in. */
export function fight(turn: Turn, engagement: Engagement): BattleEvent {
  const { battle, place } = engagement;
  for (const { army } of battle.defender.troops) {
    // Y3: an AI state's army is wherever it is attacked.
    if (army) turn.army(army).at = place;
  }
  const weatherFace = turn.world.options.weather
    ? turn.dice.rollOne({ kind: 'weather', place, by: battle.attacker.lead, sides: 6 })
    : undefined;
  const reckoning = settled(turn, reckon(turn.world, battle, weatherFace));
  const { winner } = reckoning;
  const loser = opposite(winner);
  const commands = battle[loser].troops.flatMap(({ army }) => {
    const commander = army && turn.army(army).commander;
    return army && commander ? [{ army, commander }] : [];
  });

  const won = suffer(turn, engagement, reckoning, winner);
  const lost = suffer(turn, engagement, reckoning, loser);
  const perils = commands
    .sort((a, b) => (a.commander < b.commander ? -1 : 1))
    .flatMap(({ army, commander }) => imperil(turn, commander, army, battle[winner].lead, place) ?? []);
  gain(turn, battle[winner].lead, 'xp', turn.world.figures.winnerXp);
  gain(turn, battle[loser].lead, 'xp', turn.world.figures.loserXp);

  const aftermath = fromWinner(winner, won, lost);
  const event: BattleEvent = { type: 'battle', ...engagement, weatherFace, reckoning, aftermath, perils };
  turn.record(event);
  writeLog(turn, event);
  return event;
}

/** A trial goes on as if a lost attack had been won at no cost, so that the later orders can be tried too. */
function settled(turn: Turn, reckoning: Reckoning): Reckoning {
  if (!turn.isTrial || reckoning.winner === 'attacker') return reckoning;
  return { ...reckoning, winner: 'attacker', killed: { attacker: 0, defender: 0 } };
}

function gain(turn: Turn, nation: string, field: 'xp' | 'weariness', amount: number): void {
  const state = turn.position.nations[nation];
  if (state) state[field] = added(state[field], amount);
}

function suffer(turn: Turn, engagement: Engagement, reckoning: Reckoning, role: Role): Aftermath[] {
  const side = engagement.battle[role];
  const station = role === 'attacker' ? (engagement.from ?? engagement.place) : engagement.place;
  const fallen = casualties(turn.world, side, reckoning.killed[role]);
  return side.troops.map((troop, index) => {
    const killed = fallen[index] ?? {};
    const left = without(troop.units, killed);
    remove(turn, troop, station, killed);
    const refuge = role === reckoning.winner || sizeOf(left) === 0 ? station : refugeOf(turn, engagement, role, troop);
    if (refuge === station) return { killed, captured: {}, left };
    if (refuge === undefined) {
      remove(turn, troop, station, left);
      return { killed, captured: left, left: {} };
    }
    relocate(turn, troop, left, station, refuge);
    return { killed, captured: {}, left, retreatedTo: refuge };
  });
}

function remove(turn: Turn, troop: Troop, station: string, units: Readonly<Counts>): void {
  gain(turn, troop.nation, 'weariness', sizeOf(units));
  if (troop.army) {
    turn.army(troop.army).losses += sizeOf(units);
    turn.thin(troop.army, units);
  } else if (troop.kind === 'garrison' || troop.kind === 'fleet') {
    turn.withdraw(troop.nation, station, units);
  }
}

function relocate(turn: Turn, troop: Troop, units: Readonly<Counts>, from: string, to: string): void {
  if (troop.army) {
    turn.army(troop.army).at = to;
    return;
  }
  turn.withdraw(troop.nation, from, units);
  turn.station(troop.nation, to, units);
}

/** Where a beaten troop's survivors end up. With nowhere, they are captured (C6). */
function refugeOf(turn: Turn, engagement: Engagement, role: Role, troop: Troop): string | undefined {
  const { kind, place, from, battle } = engagement;
  if (role === 'attacker' && from !== undefined) {
    // C4, X4.
    const mayReembark = kind !== 'raid' && turn.world.options.failedLanding === 'reembark';
    return battle.crossing === 'landing' && !mayReembark ? undefined : from;
  }
  if (kind === 'raid') return place;
  if (battle.ground.atSea) return seaRetreat(turn, troop.nation, place, from);
  const victors = battle[opposite(role)].troops;
  const cityFalls =
    turn.world.isCity(place) && victors.some(({ nation }) => turn.areEnemies(nation, turn.controller(place)));
  return troop.army && !cityFalls ? landRetreat(turn, troop.army, from) : undefined;
}

/** C5: where a beaten army goes from the place that it stands in. `attackedFrom` is closed to it. */
function landRetreat(now: Situation, key: string, attackedFrom: string | undefined): string | undefined {
  const { world } = now;
  const nation = nationOfArmy(key);
  const { at, retreatTo } = now.army(key);
  const refuges = world.neighbours(at).filter((place) => {
    const controller = now.controller(place);
    const isFriendly = controller === nation || now.areAllies(nation, controller);
    if (!isFriendly || place === attackedFrom || now.space(place).razed) return false;
    return now.enemiesAt(nation, place).length === 0 && !now.isStraitClosed(nation, at, place);
  });
  const preferred = [retreatTo, world.cityOf(at)].find((place) => place !== undefined && refuges.includes(place));
  return preferred ?? leastBy(refuges, (place) => world.distance(world.homeOf(nation), place));
}

/** F4. */
function seaRetreat(now: Situation, nation: string, sea: string, attackedFrom?: string): string | undefined {
  const { world } = now;
  const open = world.seasBy(sea).filter((zone) => zone !== attackedFrom && now.enemiesAt(nation, zone).length === 0);
  return leastBy(open, (zone) => world.zoneNumber(zone));
}

/** K4. */
function imperil(turn: Turn, id: string, key: string, victor: string, place: string): Peril | undefined {
  const commander = turn.commander(id);
  const { nation } = commander;
  if (!turn.areEnemies(nation, victor)) return undefined;
  const army = turn.position.armies[key];
  const target = { atLeast: turn.world.figures.captureFrom };
  const face = army && turn.dice.rollOne({ kind: 'capture', place, by: nation, sides: 6, target });
  const isCaptured = face === undefined || isHit(face, target);
  if (isCaptured) {
    commander.captor = victor;
    delete army?.commander;
  }
  return { person: personName(id, commander), nation, isRuler: commander.ruler ?? false, face, isCaptured };
}

function writeLog({ position }: Turn, { place, battle, reckoning }: BattleEvent): void {
  position.log ??= {};
  position.log[`b${Object.keys(position.log).length + 1}`] = {
    place,
    attacker: battle.attacker.lead,
    defender: battle.defender.lead,
    attackerBp: reckoning.attacker.points,
    defenderBp: reckoning.defender.points,
    winner: battle[reckoning.winner].lead,
    attackerKilled: reckoning.killed.attacker,
    defenderKilled: reckoning.killed.defender,
  };
}
