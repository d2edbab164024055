/** A bot's noncombat moves by land and air. */

import { groupBy } from '../../../kit/index.ts';
import { forceOfPieces, type Piece } from '../rules/piece.ts';
import { isAircraft, isArmy } from '../world/pieces.ts';
import { type Distances, distancesTo, type Fronts, nearest } from './fronts.ts';
import { Navy } from './navy.ts';
import type { Staff } from './staff.ts';

export function redeploy(staff: Staff, fronts: Fronts): void {
  const { world, board } = staff;
  const territories = staff.posts.filter((id) => !world.isSea(id));
  for (const { id } of world.territories.filter((space) => board.leansTo(space.id))) {
    world.territoriesBy(id).some((from) => staff.move(staff.free(from, isArmy).slice(0, 1), from, id));
  }
  if (board.isAtWar(board.mover)) new Navy(staff, fronts).sail();
  for (const id of territories) march(staff, fronts, id);
  for (const id of territories) fly(staff, fronts, id);
}

function march(staff: Staff, fronts: Fronts, from: string): void {
  const { board, world, plan } = staff;
  const troops = staff.spareTroops(from);
  if (troops.length === 0) return;
  const isShortOfTroops = (id: string): boolean =>
    board.isFriendly(id) && fronts.toRivals.get(id) === 1 && staff.spareTroops(id).length === 0;
  const capital = world.territoriesBy(from).find((id) => staff.isCapital(id) && isShortOfTroops(id));
  if (capital && staff.move(troops, from, capital)) return;
  const goals = fronts.isOverseas(from)
    ? toPort(staff)
    : [fronts.toCities, fronts.toRivals].find((each) => each.has(from));
  if (!goals) return;
  for (const [range, column] of groupBy(troops, (piece) => piece.range)) {
    const reach = [...plan.terrain.reach('infantry', from, range).keys()];
    const open = reach.filter((id) => id === from || isTenable(staff, id, troops));
    staff.move(column, from, nearest(open, goals) ?? from);
  }
}

function toPort({ board, world }: Staff): Distances {
  const ports = board.factories().filter((id) => world.zonesBy(id).length > 0);
  return distancesTo(ports, (id) => world.territoriesBy(id).filter((next) => board.isFriendly(next)));
}

/** Whether troops could hold a territory, with those there, against the enemies next to it. */
function isTenable(staff: Staff, id: string, troops: readonly Piece[]): boolean {
  const garrison = forceOfPieces([...staff.plan.pieces.in(id), ...troops]);
  return staff.might(staff.threatTo(id), 'attack') <= staff.might(garrison, 'defence');
}

/** Aircraft follow the army, one territory behind the front, and cross an ocean by its islands. */
function fly(staff: Staff, fronts: Fronts, from: string): void {
  const { board, plan } = staff;
  if ((fronts.toCities.get(from) ?? 9) <= 2) return;
  const rested = staff.free(from, isAircraft).filter((piece) => !piece.flown);
  for (const [range, wing] of groupBy(rested, (piece) => piece.range)) {
    const isGuarded = (id: string): boolean => board.hasBeenFriendly(id) && isTenable(staff, id, []);
    const fields = [...plan.terrain.reach('fighter', from, range).keys()].filter(isGuarded);
    const overseas = board.isAtWar(board.mover) ? nearest(fields, fronts.toCitiesByAir) : undefined;
    staff.move(wing, from, nearest(fields, fronts.toCities) ?? overseas ?? from);
  }
}
