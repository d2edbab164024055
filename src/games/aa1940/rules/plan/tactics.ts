/** How the mover means to fight a battle, and where it may retreat to. */

import { distinct, type Refusal } from '../../../../kit/index.ts';
import { defined } from '../../position/position.ts';
import { isAircraft } from '../../world/pieces.ts';
import type { Tactics } from '../../world/written-combat.ts';
import { barTo } from '../politics/frontiers.ts';
import { mooringRefusal } from '../politics/waters.ts';
import type { Plan } from './plan.ts';

export function tacticsIn(plan: Plan, id: string): Tactics {
  const given = plan.tactics.filter((tactic) => tactic.place === id);
  const retreats = given.filter((tactic) => tactic.verb === 'retreat');
  return defined({
    retreats: retreats.map(({ when, count, to }) => defined({ when, count, to })),
    ways: waysBack(plan, id),
    diveAfter: given.findLast((tactic) => tactic.verb === 'submerge')?.rounds,
    keepsLand: given.some((tactic) => tactic.verb === 'keep'),
    asks: given.some((tactic) => tactic.verb === 'ask'),
  });
}

/** C8, C9: the spaces to which the attackers may retreat, that of the first move line first. */
export function waysBack(plan: Plan, place: string): string[] {
  const { board, world } = plan;
  const entrants = plan.attackersIn(place).filter((piece) => piece.hasMoved && !isAircraft(piece.unit));
  entrants.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const entrances = distinct(entrants.map((piece) => piece.route.at(-2) as string));
  const taken = plan.blitzed();
  const isFriendly = (id: string): boolean =>
    world.isSea(id) ? !board.isHostile(id) : board.isFriendly(id) || taken.includes(id);
  return entrances.filter((id) => isFriendly(id) && !barToRetreat(plan, place, id));
}

/** G7, G8, G15, P6: a retreat ends a move, so it ends nowhere that the politics have closed. */
export function barToRetreat(plan: Plan, place: string, to: string): Refusal | undefined {
  const moorings = plan.attackersIn(place).flatMap(({ unit }) => mooringRefusal(plan.board, unit, to) ?? []);
  return barTo(plan.board, to) ?? moorings[0];
}
