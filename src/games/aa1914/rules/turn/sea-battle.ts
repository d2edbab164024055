/** A sea battle, round by round (section S). */

import { plusForces, pooled, sizeOf } from '../../../../kit/index.ts';
import { cargoPrice, hitsOf } from '../../../axis-allies/index.ts';
import type { Forces } from '../../world/pieces.ts';
import { asDamaged, breaksOff, divingDefenders, fleetFire, hitFleet, warshipCount } from '../combat/sea.ts';
import { powersOf } from '../combat/sharing.ts';
import type { SeaRound } from '../events.ts';
import { zoneOf } from '../plan/transport.ts';
import { dropTransports, drown } from './movement.ts';
import { MOST_ROUNDS, type Turn } from './turn.ts';

interface Fleets {
  readonly attackers: Forces;
  readonly defenders: Forces;
}

export function fightAtSea(turn: Turn, zone: string): void {
  const { now, mover, plan } = turn;
  const order = plan.attacks.get(zone);
  const tactics = order?.tactics ?? {};
  const opening: Fleets = { attackers: { [mover]: now.forceOf(mover, zone) }, defenders: now.enemyForces(zone, mover) };
  if (warshipCount(opening.attackers) === 0) {
    if (order) turn.setBack(order.line, 'no-battle');
    return;
  }

  const rounds: SeaRound[] = [];
  let fleets = opening;
  let helpless: Forces = {};
  while (sizeOf(pooled(fleets.defenders)) > 0 && rounds.length < MOST_ROUNDS) {
    if (warshipCount(fleets.defenders) === 0) {
      helpless = fleets.defenders;
      now.removeForces(zone, helpless);
      break;
    }
    const fought = fightRound(turn, zone, fleets, rounds.length === 0 && tactics.submerge === true);
    rounds.push(fought.round);
    fleets = fought.fleets;
    if (breaksOff(tactics, rounds.length, warshipCount(fleets.attackers))) break;
  }

  const sunk = rounds.flatMap((round) => [round.attackers.sunk, round.defenders.sunk]).reduce(plusForces, helpless);
  const drowned = sinkTransports(turn, zone, sunk);
  const engaged = powersOf(turn, { ...opening.attackers, ...opening.defenders });
  const survivors = engaged.reduce<Forces>((all, power) => plusForces(all, { [power]: now.forceOf(power, zone) }), {});
  const lost = plusForces(sunk, drowned);
  turn.battlefields.add(zone);
  turn.record({ kind: 'sea-battle', zone, ...opening, tactics, rounds, helpless, drowned, lost, survivors });
}

function fightRound(turn: Turn, zone: string, fleets: Fleets, dives: boolean): { round: SeaRound; fleets: Fleets } {
  const field = turn.field(zone);
  const attackersDiving = dives ? [turn.mover] : [];
  const defendersDiving = divingDefenders(field, fleets.defenders);
  const attack = turn.fire('sea', zone, fleetFire(turn.world, fleets.attackers, 'attack', attackersDiving));
  const defence = turn.fire('sea', zone, fleetFire(turn.world, fleets.defenders, 'defence', defendersDiving));
  const { left: attackersLeft, ...attackers } = hitFleet(field, fleets.attackers, hitsOf(defence), attackersDiving);
  const { left: defendersLeft, ...defenders } = hitFleet(field, fleets.defenders, hitsOf(attack), defendersDiving);
  for (const { damaged, sunk } of [attackers, defenders]) {
    turn.now.change(zone, { units: plusForces(turn.now.at(zone).units, asDamaged(field, damaged)) });
    turn.now.removeForces(zone, plusForces(damaged, sunk));
  }
  return {
    round: { attack, defence, attackers, defenders },
    fleets: { attackers: attackersLeft, defenders: defendersLeft },
  };
}

/** S5: those with the cheapest cargo go first. Gives the cargo that is lost. */
function sinkTransports(turn: Turn, zone: string, sunk: Forces): Forces {
  const transports = powersOf(turn, sunk).flatMap((power) =>
    turn.plan.transports
      .filter((transport) => transport.owner === power && zoneOf(transport) === zone)
      .sort((a, b) => cargoPrice(turn.world, a.cargo) - cargoPrice(turn.world, b.cargo))
      .slice(0, sunk[power]?.transport ?? 0),
  );
  dropTransports(turn, transports);
  return transports.map((transport) => drown(turn, transport)).reduce<Forces>(plusForces, {});
}
