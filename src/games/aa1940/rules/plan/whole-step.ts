/** The faults that show only once every move is known. Each names the line that can mend it. */

import { distinct, groupBy, placeName, type Remark, refusal, unitName } from '../../../../kit/index.ts';
import { type PlaceCode, refusalAt } from '../../../axis-allies/index.ts';
import { isAircraft, isShip, isWarship, SHIPS } from '../../world/pieces.ts';
import { ofType, type Piece } from '../piece.ts';
import { mooringRefusal } from '../politics/waters.ts';
import { deckFaults } from './carriers.ts';
import { strandedAircraft } from './homecoming.ts';
import type { Plan } from './plan.ts';

function fault(line: number | undefined, code: PlaceCode, place: string, rule: string): Remark {
  return { line, ...refusalAt(code, place, rule) };
}

function movedPieces(plan: Plan): Piece[] {
  return distinct(plan.travellers).filter((piece) => piece.hasMoved);
}

export function combatMoveFaults(plan: Plan): Remark[] {
  const moved = movedPieces(plan);
  const atSea = [...groupBy(moved, (piece) => piece.place)].filter(([id]) => plan.world.isSea(id));
  const attacked = plan.defied.size > 0 ? [...plan.landBattles(), ...plan.blitzed()] : [];
  const idleThreats = [...plan.defied].filter(([place]) => !attacked.includes(place));
  const stranded = strandedAircraft(plan).map(({ line, unit, place, range }) => ({
    line,
    ...refusal('aa1940.no-way-home', { unit: unitName(unit), place: placeName(place), range }, 'M8'),
  }));
  return [
    ...atSea.flatMap(([zone, arrivals]) => zoneFaults(plan, zone, arrivals)),
    ...peacetimeFaults(plan, moved),
    ...blitzFaults(plan, moved),
    ...escortFaults(moved),
    ...cargoFaults(plan),
    ...idleThreats.map(([place, line]) => fault(line, 'aa1940.declared-without-attack', place, 'N5')),
    ...stranded,
  ];
}

/** M1, M6 */
function zoneFaults(plan: Plan, zone: string, arrivals: readonly Piece[]): Remark[] {
  const { board, world } = plan;
  if (board.isHostile(zone)) {
    const isArmed = plan.attackersIn(zone).some((piece) => world.figures(piece.unit).attack > 0);
    return isArmed ? [] : arrivals.map(({ line }) => fault(line, 'aa1940.unarmed-entry', zone, 'M6'));
  }
  if (board.enemyHas(zone, SHIPS) || plan.isLandingZone(zone)) return [];
  const idlers = arrivals.filter((piece) => !(isShip(piece.unit) && board.isHostile(piece.start)));
  return idlers.map(({ line }) => fault(line, 'aa1940.no-attack-there', zone, 'M1'));
}

/** M3: each tank may take one mech along the same route. */
function blitzFaults({ board }: Plan, moved: readonly Piece[]): Remark[] {
  const armour = moved.filter((piece) => piece.unit === 'tank' || piece.unit === 'mech');
  const blitzing = armour.filter((piece) => piece.route.slice(1, -1).some((id) => board.isHostile(id)));
  return [...groupBy(blitzing, (piece) => piece.route.join()).values()].flatMap((column) => {
    const unled = ofType(column, 'mech').slice(ofType(column, 'tank').length);
    return unled.map(({ line, route }) => fault(line, 'aa1940.mech-needs-tank', route[1] as string, 'M3'));
  });
}

/** R1 */
function escortFaults(moved: readonly Piece[]): Remark[] {
  const raiders = moved.filter((piece) => piece.raids);
  const raids = [...groupBy(raiders, (piece) => piece.place).values()];
  const bombless = raids.filter((raid) => raid.every((piece) => piece.unit === 'fighter'));
  return bombless.flat().map(({ line, place }) => fault(line, 'aa1940.escort-without-raid', place, 'R1'));
}

/** M12, A2 */
function cargoFaults(plan: Plan): Remark[] {
  const passengers = [...plan.ferries].flatMap((transport) => transport.cargo);
  const idle = passengers.filter((piece) => piece.boardedOn !== undefined && !piece.landsIn);
  const isEscorted = (zone: string): boolean => plan.pieces.own(zone).some((piece) => isWarship(piece.unit));
  const unescorted = plan.landings.filter(({ zone }) => plan.board.enemyHas(zone, ['submarine']) && !isEscorted(zone));
  return [
    ...idle.map((piece) => fault(piece.boardedOn, 'aa1940.loaded-without-landing', piece.start, 'M12')),
    ...unescorted.flatMap(({ zone, troops }) =>
      troops.map(({ line }) => fault(line, 'aa1940.unescorted-landing', zone, 'A2')),
    ),
  ];
}

export function noncombatMoveFaults(plan: Plan): Remark[] {
  const moved = movedPieces(plan);
  const onClaimed = moved.filter((piece) => isAircraft(piece.unit) && plan.claimed.has(piece.place));
  return [
    ...onClaimed.map(({ line, place }) => fault(line, 'aa1940.just-claimed', place, 'N2')),
    ...peacetimeFaults(plan, moved),
    ...deckFaults(plan),
  ];
}

/** P6, G8, G15 */
function peacetimeFaults({ board }: Plan, moved: readonly Piece[]): Remark[] {
  return moved.flatMap(({ unit, place, line }) => {
    const bar = mooringRefusal(board, unit, place);
    return bar ? [{ line, ...bar }] : [];
  });
}
