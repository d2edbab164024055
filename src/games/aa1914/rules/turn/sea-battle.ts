/** A sea battle, round by round (section S). */

import { plusForces } from '../../../../kit/index.ts';
import { headcount, hitsOf } from '../../../axis-allies/index.ts';
import type { Forces } from '../../world/pieces.ts';
import { asDamaged, breaksOff, divingDefenders, fleetFire, hitFleet, warshipCount } from '../combat/sea.ts';
import type { SeaRound, Sides } from '../events.ts';
import { dropTransports, drown } from './movement.ts';
import { MOST_ROUNDS, type Turn } from './turn.ts';

export function fightAtSea(turn: Turn, zone: string): void {
  const { now, plan } = turn;
  const order = plan.attacks.get(zone);
  const tactics = order?.tactics ?? {};
  const opening = turn.sidesIn(zone);
  if (warshipCount(opening.attackers) === 0) {
    if (order) turn.setBack(order.line, 'no-battle');
    return;
  }

  const rounds: SeaRound[] = [];
  let fleets = opening;
  let helpless: Forces = {};
  while (headcount(fleets.defenders) > 0 && rounds.length < MOST_ROUNDS) {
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
  const engaged = turn.world.holdersOf({ ...opening.attackers, ...opening.defenders });
  const survivors = engaged.reduce<Forces>((all, power) => plusForces(all, { [power]: now.forceOf(power, zone) }), {});
  const lost = plusForces(sunk, drowned);
  turn.battlefields.add(zone);
  turn.record({ kind: 'sea-battle', zone, ...opening, tactics, rounds, helpless, drowned, lost, survivors });
}

function fightRound(turn: Turn, zone: string, fleets: Sides, dives: boolean): { round: SeaRound; fleets: Sides } {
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
  const round = { attack, defence, attackers, defenders };
  return { round, fleets: { attackers: attackersLeft, defenders: defendersLeft } };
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
