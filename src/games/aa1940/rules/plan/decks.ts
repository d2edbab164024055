/** M10: which carrier each guest and each trapped aircraft is aboard, in one zone. */

import { distinct, rankedBy } from '../../../../kit/index.ts';
import { forcesOf, unitsAboard } from '../../../axis-allies/index.ts';
import { defined } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { AIRCRAFT, DECK_SPACE, isAircraft, isDamaged, type Power } from '../../world/pieces.ts';
import type { Guests } from '../../world/written-position.ts';
import { decksOf, hangarsOf, ofType, type Piece, without } from '../piece.ts';

/** Puts the guests where the position says that they are, and the other aircraft where they fit. */
export function boardCarriers(now: Situation, zone: string, pieces: readonly Piece[]): void {
  if (carriersAmong(pieces).length === 0) return;
  const { guests = [], trapped } = now.at(zone);
  for (const entry of guests) seatGuests(now, pieces, entry);
  for (const unit of AIRCRAFT) {
    const own = ofType(pieces, unit).filter((piece) => piece.power === now.mover && !piece.flown);
    const unmarked = (trapped?.[unit] ?? 0) - own.filter((piece) => piece.trapped).length;
    for (const piece of withoutSeat(own, pieces).slice(0, Math.max(0, unmarked))) piece.trapped = true;
  }
  for (const host of distinct(ofType(pieces, 'damaged-carrier').map(({ power }) => power))) {
    const fleet = pieces.filter(({ power }) => now.areFriends(host, power, zone));
    trapTheRest(fleet, trapped && now.mover);
  }
  const down = pieces.filter((piece) => !piece.flown);
  seatTheRest(now, zone, pieces, down);
}

/** After a step: aircraft that have left are taken off their carriers, and those that have come down are put on one. */
export function guestsAfter(before: Situation, zone: string, pieces: readonly Piece[]): Guests[] {
  const carriers = carriersAmong(pieces);
  if (carriers.length === 0) return [];
  for (const carrier of carriers) {
    const stays = (piece: Piece): boolean =>
      pieces.includes(piece) && piece.line === undefined && !piece.flown && piece.trapped === isDamaged(carrier.unit);
    carrier.aboard = carrier.aboard.filter(stays);
  }
  const down = pieces.filter((piece) => !piece.flown || !before.isCombatStep);
  seatTheRest(before, zone, pieces, down);
  return carriers.flatMap(({ power, unit, spent, aboard }) => {
    const guests = aboard.filter((piece) => piece.power !== power);
    const marks = { damaged: isDamaged(unit) || undefined, spent: (spent && before.isCombatStep) || undefined };
    return guests.length > 0 ? [defined({ carrier: power, units: forcesOf(guests), ...marks })] : [];
  });
}

function carriersAmong(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(({ unit }) => unit === 'carrier' || unit === 'damaged-carrier');
}

function withoutSeat(some: readonly Piece[], pieces: readonly Piece[]): Piece[] {
  return without(
    some.filter(({ unit }) => isAircraft(unit)),
    pieces.flatMap(({ aboard }) => aboard),
  );
}

/** A carrier that the entry calls damaged may have been repaired since. */
function seatGuests({ world }: Situation, pieces: readonly Piece[], entry: Guests): void {
  const free = carriersAmong(pieces).filter(({ power, aboard }) => power === entry.carrier && aboard.length === 0);
  const carrier = free.find(({ unit }) => isDamaged(unit) === Boolean(entry.damaged)) ?? free[0];
  if (!carrier) return;
  carrier.spent = entry.spent ?? false;
  for (const { power, unit } of unitsAboard(entry.units, world.powers, AIRCRAFT).slice(0, DECK_SPACE)) {
    const guest = withoutSeat(ofType(pieces, unit), pieces).find((piece) => piece.power === power && !piece.flown);
    if (!guest) continue;
    guest.trapped = isDamaged(carrier.unit);
    carrier.aboard.push(guest);
  }
}

/**
 * Where the position doesn't say, the aircraft beyond a fleet's undamaged decks are trapped, guests before those of a
 * damaged carrier's own power. `known` is a power of which it does say.
 */
function trapTheRest(fleet: readonly Piece[], known: Power | undefined): void {
  const hosts = ofType(fleet, 'damaged-carrier').map(({ power }) => power);
  const parked = fleet.filter((piece) => isAircraft(piece.unit) && !piece.flown);
  const free = parked.filter((piece) => !piece.trapped && piece.power !== known);
  const hangars = hangarsOf(fleet) - parked.filter((piece) => piece.trapped).length;
  const count = Math.max(0, Math.min(free.length - decksOf(fleet), hangars));
  const candidates = rankedBy(withoutSeat(free, fleet), ({ power }) => Number(!hosts.includes(power)));
  for (const piece of candidates.slice(0, count)) piece.trapped = true;
}

/** Aircraft use their own power's decks first. Guests keep together, and keep off the mover's carriers if they can. */
function seatTheRest(now: Situation, zone: string, pieces: readonly Piece[], down: readonly Piece[]): void {
  const carriers = carriersAmong(pieces);
  const room = new Map(carriers.map((carrier) => [carrier, DECK_SPACE - carrier.aboard.length]));
  const takeDeck = (piece: Piece, among: readonly Piece[]): Piece | undefined => {
    const deck = among.find((carrier) => isDamaged(carrier.unit) === piece.trapped && (room.get(carrier) ?? 0) > 0);
    if (deck) room.set(deck, (room.get(deck) ?? 0) - 1);
    return deck;
  };
  const ownDecks = (piece: Piece): Piece[] => carriers.filter(({ power }) => power === piece.power);
  const riders = withoutSeat(down, pieces).filter((piece) => piece.trapped || !takeDeck(piece, ownDecks(piece)));
  const forGuests = rankedBy(carriers.toReversed(), ({ power }) => Number(power !== now.mover));
  for (const piece of riders) {
    const friendly = forGuests.filter(({ power }) => now.areFriends(piece.power, power, zone));
    takeDeck(piece, friendly)?.aboard.push(piece);
  }
}
