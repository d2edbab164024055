/** C13: where the defenders' aircraft come down after the battles. */

import { groupBy } from '../../../../kit/index.ts';
import { isAircraft, isLightAircraft } from '../../world/pieces.ts';
import { decksOf, forceOfPieces, ofType, type Piece } from '../piece.ts';
import { barTo } from '../politics/frontiers.ts';
import type { Step } from './step.ts';

export function bringDownDefenders(step: Step, zones: readonly string[], fronts: readonly string[]): void {
  const homeless = [
    ...zones.flatMap((zone) => homelessAtSea(step, zone)),
    ...fronts.filter((id) => !step.now.isHostile(id)).flatMap((id) => theirs(step, id)),
  ];
  // They are all in the air at once, so none of them fills a deck until it has come down.
  for (const piece of homeless) step.pieces.remove([piece], piece.place);
  const flights = homeless.map((piece) => {
    const to = refugeOf(step, piece);
    if (to) step.pieces.add([piece], to);
    return { piece, to };
  });
  for (const group of groupBy(flights, ({ piece, to }) => `${piece.power} ${piece.place} ${to}`).values()) {
    const [{ piece: leader, to }] = group;
    const flock = group.map(({ piece }) => piece);
    const { power, place } = leader;
    if (to) step.record({ kind: 'flew', power, route: [place, to], force: forceOfPieces(flock), rule: 'C13' });
    else step.ditch(flock, place, 'C13');
  }
}

/** The other side's pieces in a space. */
function theirs({ pieces, world, now }: Step, id: string): Piece[] {
  return pieces.in(id).filter((piece) => world.sideOf(piece.power) !== now.side);
}

/** Sends scrambled aircraft back to the bases that stand, and gives the aircraft left with neither base nor deck. */
function homelessAtSea(step: Step, zone: string): Piece[] {
  // P5: a power at peace lends no deck.
  const fleet = theirs(step, zone).filter((piece) => step.now.isAtWar(piece.power, zone));
  const aircraft = fleet.filter((piece) => isAircraft(piece.unit) && !piece.trapped);
  const hosts = ofType(fleet, 'carrier').map((carrier) => carrier.power);
  const isGuest = (piece: Piece): number => Number(!hosts.includes(piece.power));
  const deckless = aircraft
    .filter((piece) => !piece.base)
    .sort((a, b) => isGuest(a) - isGuest(b))
    .slice(decksOf(fleet));
  for (const piece of aircraft) {
    if (!piece.base) continue;
    if (step.now.isFriendly(piece.base, piece.power)) step.pieces.move([piece], [zone, piece.base]);
    else deckless.push(piece);
  }
  return deckless;
}

function refugeOf(step: Step, piece: Piece): string | undefined {
  const { now, world, choices } = step;
  const { place, power, base } = piece;
  const hasRoom = (id: string): boolean => {
    if (barTo(now, id, power)) return false;
    if (!world.isSea(id)) return now.isFriendly(id, power);
    const fleet = step.pieces.friendly(id, power);
    return isLightAircraft(piece.unit) && decksOf(fleet) > fleet.filter((each) => isAircraft(each.unit)).length;
  };
  const ordered = [...choices.diversions(power, place), ...choices.diversions(power, base)];
  const shores = world.territoriesBy(place);
  const nearby = [place, ...shores.filter((id) => now.at(id).owner === power), ...shores, ...world.zonesBy(place)];
  return [...ordered.filter((id) => nearby.includes(id)), ...nearby].find(hasRoom);
}
