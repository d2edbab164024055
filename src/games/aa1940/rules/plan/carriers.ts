/** Decks and those who ride on them (M9, M10, K3, K4). */

import { groupBy, placeName, type Remark, type Route, refusal } from '../../../../kit/index.ts';
import { isAircraft, isLightAircraft, type Unit } from '../../world/pieces.ts';
import { decksOf, decksWithoutGuests, forceOfPieces, type Piece, without } from '../piece.ts';
import type { Plan } from './plan.ts';

/** The aircraft of the mover's friends that stand on the decks of a zone. */
export function guestsIn(plan: Plan, zone: string): Piece[] {
  const aircraft = plan.pieces.friendly(zone).filter((piece) => isAircraft(piece.unit));
  return aircraft.filter((piece) => piece.power !== plan.mover && !piece.trapped);
}

/** M10: guests and trapped aircraft sail with their carrier. */
export function carryPassengers(plan: Plan): void {
  for (const { aboard, route } of plan.travellers.filter((piece) => piece.aboard.length > 0))
    plan.pieces.move(aboard, route);
}

function idleAircraft(plan: Plan, id: string): Piece[] {
  return plan.pieces.own(id).filter((piece) => isAircraft(piece.unit) && piece.line === undefined && !piece.trapped);
}

/** The mover's aircraft at sea that have neither flown nor been left behind by their carrier. */
function sittingIn(plan: Plan, zone: string): Piece[] {
  const anchored = plan.pieces.friendly(zone).filter((piece) => piece.line === undefined);
  const idle = idleAircraft(plan, zone).filter((piece) => isLightAircraft(piece.unit) && !piece.flown);
  const guests = guestsIn(plan, zone).filter((piece) => !piece.hasMoved);
  return idle.slice(0, Math.max(0, decksOf(anchored) - guests.length));
}

/** The places on a zone's decks for aircraft that are flown or placed there. */
function openDecks(plan: Plan, zone: string): number {
  return decksOf(plan.pieces.friendly(zone)) - guestsIn(plan, zone).length - sittingIn(plan, zone).length;
}

function arrivalsIn(plan: Plan, zone: string): Piece[] {
  return plan.pieces.own(zone).filter((piece) => isAircraft(piece.unit) && piece.line !== undefined);
}

/** How many more aircraft could come down in a zone. */
export function freeDecks(plan: Plan, zone: string): number {
  return openDecks(plan, zone) - arrivalsIn(plan, zone).length;
}

/** U2: whether a new aircraft could be put in a zone. */
export function hasOwnDeck(plan: Plan, zone: string): boolean {
  return freeDecks(plan, zone) > 0 && decksWithoutGuests(plan.pieces.own(zone)) > 0;
}

/** K4, U2: the lines that fly or place aircraft where no deck is free. */
export function deckFaults(plan: Plan): Remark[] {
  return plan.world.zones.flatMap(({ id: zone }) => {
    const arrivals = arrivalsIn(plan, zone);
    if (arrivals.length === 0) return [];
    const free = Math.max(0, openDecks(plan, zone));
    const values = { zone: placeName(zone), free };
    const placed = arrivals.filter((piece) => !piece.hasMoved);
    const onFriends = placed.slice(decksWithoutGuests(plan.pieces.own(zone)));
    return [
      ...onFriends.map(({ line }) => ({ line, ...refusal('aa1940.own-carriers-only', values, 'U2') })),
      ...arrivals.slice(free).map(({ line }) => ({ line, ...refusal('aa1940.no-deck', values, 'K3', 'K4') })),
    ];
  });
}

/** K4: lands the aircraft that no line has brought down, and removes those that reach nowhere. */
export function landTheRest(plan: Plan): void {
  const { world, pieces, mover } = plan;
  const airborne = world.spaces.flatMap(({ id, type }) => {
    const idle = idleAircraft(plan, id).filter((piece) => !piece.spent);
    if (idle.length === 0) return [];
    return type === 'sea'
      ? without(idle, sittingIn(plan, id))
      : idle.filter((piece) => piece.flown || !plan.board.hasBeenFriendly(id));
  });
  const room = new Map<string, number>();
  const roomIn = (zone: string): number => room.get(zone) ?? freeDecks(plan, zone);
  const flights = airborne
    .sort((a, b) => a.range - b.range)
    .map((piece) => {
      const route = homeFor(plan, piece, (unit, zone) => isLightAircraft(unit) && roomIn(zone) > 0);
      const end = route?.at(-1);
      if (end && world.isSea(end)) room.set(end, roomIn(end) - 1);
      return { piece, route, from: piece.place };
    });
  for (const group of groupBy(flights, ({ from, route }) => `${from} ${route?.at(-1)}`).values()) {
    const [{ from, route }] = group;
    const flock = group.map(({ piece }) => piece);
    const force = forceOfPieces(flock);
    if (!route) {
      pieces.remove(flock, from);
      plan.events.push({ kind: 'ditched', power: mover, place: from, force, rule: 'K4' });
    } else if (route.length > 1) {
      pieces.move(flock, route);
      plan.events.push({ kind: 'flew', power: mover, route, force, rule: 'K4' });
    }
  }
}

function homeFor(plan: Plan, piece: Piece, hasDeck: (unit: Unit, zone: string) => boolean): Route | undefined {
  const { board, world } = plan;
  const reach = plan.terrain.reach(piece.unit, piece.place, piece.range);
  const distance = (id: string): number => reach.get(id)?.length ?? 0;
  const isForeign = (id: string): number => Number(board.at(id).owner !== plan.mover);
  const near = world.inMapOrder(reach.keys()).sort((a, b) => distance(a) - distance(b) || isForeign(a) - isForeign(b));
  const field = near.find((id) => !world.isSea(id) && board.hasBeenFriendly(id) && !plan.claimed.has(id));
  const deck = near.find((id) => world.isSea(id) && hasDeck(piece.unit, id));
  const prefersDeck = deck === piece.place || (!piece.flown && world.isSea(piece.place));
  const home = prefersDeck ? (deck ?? field) : (field ?? deck);
  return home === undefined ? undefined : reach.get(home);
}
