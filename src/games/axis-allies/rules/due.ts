/** Who plays, and who has won. */

import { byKey, failure, idsOf, type Outcome, phrase, type Rules, sideName, success } from '../../../kit/index.ts';
import type { BasePosition } from '../position/situation.ts';
import type { SeatPlans } from '../world/scenario.ts';
import type { BaseWorld } from '../world/world.ts';

export type GameId = 'aa1914' | 'aa1940';

/** One player takes the first power, and bots the rest. */
export function seatsFor({ powers, powersFile }: BaseWorld, players: number): ReturnType<Rules['seating']> {
  const plans: SeatPlans<string> = { 1: [powers.slice(0, 1)], ...powersFile.seats };
  const seats = plans[players];
  return seats ? success(seats) : failure(phrase('axis-allies.seating', { counts: Object.keys(plans) }));
}

function outcome(game: GameId, world: BaseWorld, { winner, round }: BasePosition): Outcome | undefined {
  if (!winner) return undefined;
  const verdict = phrase(`${game}.verdict`, { side: sideName(winner), round });
  return { winners: world.powersOf(winner), credit: [winner], verdict };
}

type TableMember = 'seats' | 'sides' | 'teams' | 'names' | 'seating' | 'outcome';

/** The members of `Rules` that follow from the World. */
export function tableRules(game: GameId, world: BaseWorld): Pick<Rules<BasePosition>, TableMember> {
  const sides = byKey(idsOf(world.powersFile.sides), (side) => world.powersOf(side));
  return {
    seats: world.powers,
    sides,
    teams: Object.values(sides),
    names: world.names,
    seating: (players) => seatsFor(world, players),
    outcome: (position) => outcome(game, world, position),
  };
}
