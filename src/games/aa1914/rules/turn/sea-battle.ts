/** A turn's sea battles, round by round (section S). They can stop for a question, and go on in a later step (Q18). */

import { existing, plusForces } from '../../../../kit/index.ts';
import { hitsOf, thrownIn } from '../../../axis-allies/index.ts';
import type { Forces, Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { BattleState, SeaTactics, Task } from '../../world/written-combat.ts';
import { asDamaged, fleetFire, hitFleet, warshipCount } from '../combat/sea.ts';
import type { SeaBattle, SeaRound } from '../events.ts';
import { dropTransports, drown } from './movement.ts';
import { MOST_ROUNDS, type Turn } from './turn.ts';

/** The battle that is being fought, with what this step has seen of it. */
interface Current {
  readonly state: BattleState;
  readonly opening: Pick<SeaBattle, 'attackers' | 'defenders' | 'tactics' | 'earlierRounds'>;
  readonly rounds: SeaRound[];
}

export class SeaCombat {
  readonly world: World;
  private current?: Current;

  /** `paused` is the battle in which an earlier step stopped. */
  constructor(
    readonly turn: Turn,
    public agenda: Task[],
    paused?: BattleState,
  ) {
    this.world = turn.world;
    if (paused) this.engage({ ...paused }, paused.rounds);
  }

  get battle(): BattleState {
    return existing(this.current, 'battle').state;
  }

  /** S6, S7: whether another round could be fought. */
  get isUndecided(): boolean {
    const { attackers, defenders, rounds } = this.battle;
    return warshipCount(attackers) > 0 && warshipCount(defenders) > 0 && rounds < MOST_ROUNDS;
  }

  /** S1 */
  open(zone: string, tactics: SeaTactics): void {
    const { turn } = this;
    const sides = turn.sidesIn(zone);
    const order = turn.plan.attacks.get(zone);
    if (warshipCount(sides.attackers) === 0) {
      if (order) turn.setBack(order.line, 'no-battle');
      return;
    }
    const engaged = this.world.holdersOf({ ...sides.attackers, ...sides.defenders });
    this.engage({ zone, tactics, rounds: 0, ...sides, engaged, thrown: [] });
    this.fightOn();
  }

  /** Begins the next round, or ends a battle that can have none. */
  fightOn(): void {
    const { zone, attackers, defenders } = this.battle;
    if (this.isUndecided) {
      this.agenda.unshift({ task: 'submerge' });
      return;
    }
    // S7
    const helpless = warshipCount(attackers) > 0 && warshipCount(defenders) === 0 ? defenders : {};
    this.turn.now.removeForces(zone, helpless);
    this.close(helpless);
  }

  /** S2 to S5. `diving` are the defenders whose submarines submerge. */
  fightRound(diving: readonly Power[]): void {
    const { turn, world, battle } = this;
    const { zone, tactics } = battle;
    const field = turn.field(zone);
    const attackersDiving = tactics.submerge ? [turn.mover] : [];
    const attack = turn.fire('sea', zone, fleetFire(world, battle.attackers, 'attack', attackersDiving));
    const defence = turn.fire('sea', zone, fleetFire(world, battle.defenders, 'defence', diving));
    const { left: attackersLeft, ...attackers } = hitFleet(field, battle.attackers, hitsOf(defence), attackersDiving);
    const { left: defendersLeft, ...defenders } = hitFleet(field, battle.defenders, hitsOf(attack), diving);
    for (const { damaged, sunk } of [attackers, defenders]) {
      turn.now.change(zone, { units: plusForces(turn.now.at(zone).units, asDamaged(field, damaged)) });
      turn.now.removeForces(zone, plusForces(damaged, sunk));
    }
    this.current?.rounds.push({ attack, defence, attackers, defenders });
    battle.rounds += 1;
    battle.attackers = attackersLeft;
    battle.defenders = defendersLeft;
    battle.thrown = [...battle.thrown, ...thrownIn(battle.rounds, [...attack, ...defence])];
    this.agenda.unshift({ task: 'retreat' });
  }

  close(helpless: Forces = {}): void {
    const ending = this.story(helpless);
    this.turn.battlefields.add(ending.zone);
    this.turn.record(ending);
    this.current = undefined;
  }

  /** Tells of a battle that waits for an answer, unless this step has added nothing to it. */
  suspend(): void {
    const story = this.story({});
    if (story.earlierRounds === undefined || story.rounds.length > 0) this.turn.record({ ...story, isOpen: true });
  }

  private engage(state: BattleState, earlierRounds?: number): void {
    const { attackers, defenders, tactics } = state;
    const resumption = earlierRounds === undefined ? {} : { earlierRounds };
    this.current = { state, opening: { attackers, defenders, tactics, ...resumption }, rounds: [] };
  }

  private story(helpless: Forces): SeaBattle {
    const { turn } = this;
    const { state, opening, rounds } = existing(this.current, 'battle');
    const { zone, engaged } = state;
    const sunk = rounds.flatMap((round) => [round.attackers.sunk, round.defenders.sunk]).reduce(plusForces, helpless);
    const drowned = sinkTransports(turn, zone, sunk);
    const survivors = engaged.reduce<Forces>((all, by) => plusForces(all, { [by]: turn.now.forceOf(by, zone) }), {});
    const lost = plusForces(sunk, drowned);
    return { kind: 'sea-battle', zone, ...opening, rounds, helpless, drowned, lost, survivors };
  }
}

/** S5: those with the cheapest cargo go first. Gives the cargo that is lost. */
function sinkTransports(turn: Turn, zone: string, sunk: Forces): Forces {
  const transports = turn.world.holdersOf(sunk).flatMap((power) =>
    turn.plan.transports
      .filter((transport) => transport.owner === power && transport.zone === zone)
      .sort((a, b) => turn.world.cargoPrice(a.cargo) - turn.world.cargoPrice(b.cargo))
      .slice(0, sunk[power]?.transport ?? 0),
  );
  dropTransports(turn, transports);
  return transports.map((transport) => drown(turn, transport)).reduce<Forces>(plusForces, {});
}
