/** When a bot goes to war. */

import { otherSide, type Power } from '../world/pieces.ts';
import type { Staff } from './staff.ts';

/** A pact is kept for about this many rounds. */
const PACT_ROUNDS = 6;

export function declareWars(staff: Staff): void {
  const { board, world, plan } = staff;
  for (const power of world.powersOf(otherSide(board.side))) {
    if (board.areEnemies(plan.mover, power) || !board.mayDeclare(power) || keepsPact(staff, power)) continue;
    const isTime = board.side === 'allies' ? !awaitsAttack(staff, power) : isRipe(staff, power);
    if (isTime) staff.give({ verb: 'declare', power });
  }
}

/** G9: both parties have other wars to fight first. */
function keepsPact({ board, world, chance }: Staff, power: Power): boolean {
  const { mover } = board;
  const hasPact = world.home(mover).pact?.with === power || world.home(power).pact?.with === mover;
  return hasPact && board.position.round < PACT_ROUNDS + chance() * PACT_ROUNDS;
}

/** G14: an Ally lets Japan strike first, since that brings in the USA. Otherwise it joins in as soon as it may. */
function awaitsAttack({ board, world }: Staff, power: Power): boolean {
  const onlookers = world.powers.filter((each) => world.home(each).provoked_by_war?.by === power);
  return onlookers.some((each) => each !== board.mover && !board.areEnemies(each, power));
}

/** The Axis turn on a neighbour after the first round, and on any power that fights on their own board. */
function isRipe({ board, world, chance }: Staff, power: Power): boolean {
  const borders = board.territoriesOf(power).flatMap((id) => world.territoriesBy(id));
  const isNeighbour = borders.some((id) => board.at(id).owner === board.mover);
  const isLateEnough = board.position.round > 1 + chance() * 2;
  // A power that is provoked is about to declare, and it is better to strike first.
  const isProvoked = board.position.provoked.includes(power);
  return (isNeighbour && isLateEnough) || isProvoked || board.isAtWarOn(world.boardOf(board.mover), power);
}
