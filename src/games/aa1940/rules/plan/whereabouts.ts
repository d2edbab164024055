import { endOf, kept, only } from '../../../../kit/index.ts';
import { forcesOf, unitsAboard } from '../../../axis-allies/index.ts';
import type { Draft } from '../../position/draft.ts';
import { ifAny, type SpaceState } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { type Holder, isAircraft, isShip, LAND, UNITS } from '../../world/pieces.ts';
import { forceOfPieces, hangarsOf, ofType, Piece, piecesOf, without } from '../piece.ts';
import { boardCarriers, guestsAfter } from './decks.ts';

/** Where every unit is during a step. A space's counts become pieces when the step first looks at it. */
export class Whereabouts {
  private readonly bySpace = new Map<string, Piece[]>();

  constructor(private readonly start: Situation) {}

  in(id: string): readonly Piece[] {
    return kept(this.bySpace, id, () => this.unpack(id));
  }

  /** The mover's. */
  own(id: string): Piece[] {
    const { mover } = this.start;
    if (!this.bySpace.has(id) && !this.start.at(id).units[mover]) return [];
    return this.in(id).filter((piece) => piece.power === mover);
  }

  /** Those of a power and its friends. */
  friendly(id: string, power: Holder = this.start.mover): Piece[] {
    return this.in(id).filter((piece) => this.start.areFriends(power, piece.power, id));
  }

  /** Every piece in the spaces that the step has looked at. */
  get touched(): Piece[] {
    return [...this.bySpace.values()].flat();
  }

  add(pieces: readonly Piece[], id: string): void {
    this.bySpace.set(id, [...this.in(id), ...pieces]);
  }

  /** For a combat that goes on, whose position says more of its pieces than their counts. */
  replace(pieces: Piece[], id: string): void {
    this.bySpace.set(id, pieces);
  }

  remove(pieces: readonly Piece[], id: string): void {
    if (pieces.length > 0) this.bySpace.set(id, without(this.in(id), pieces));
  }

  /** Takes pieces along a route that starts where they are. */
  move(pieces: readonly Piece[], route: readonly string[]): void {
    this.remove(pieces, route[0] as string);
    this.add(pieces, endOf(route));
    for (const piece of pieces) piece.route = [...piece.route, ...route.slice(1)];
  }

  /** Turns the pieces back into counts. Between a turn's steps, it notes what each of the mover's may still do. */
  writeTo(board: Draft): void {
    for (const [id, pieces] of this.bySpace) {
      const loaded = pieces.filter((piece) => piece.cargo.length > 0);
      const cargo = loaded.map((transport) => ({ transport: transport.power, units: forcesOf(transport.cargo) }));
      const marks = this.start.isCombatStep ? this.marksIn(id, loaded) : {};
      board.change(id, {
        units: forcesOf(pieces),
        cargo,
        guests: ifAny(guestsAfter(this.start, id, pieces)),
        ...marks,
      });
    }
  }

  private marksIn(id: string, loaded: readonly Piece[]): Partial<SpaceState> {
    const own = this.own(id);
    const spent = ifAny(forceOfPieces(own.filter((piece) => piece.spent)));
    const spentCargo = loaded.flatMap((transport, index) => (transport.spent ? [index] : []));
    const mayTrap = own.some((piece) => isAircraft(piece.unit)) && hangarsOf(this.in(id)) > 0;
    return {
      spent,
      spent_cargo: spent?.transport && loaded.length > 0 ? spentCargo : ifAny(spentCargo),
      flying: ifAny(own.filter((piece) => piece.flown).map(({ unit, range }) => ({ unit, range }))),
      trapped: mayTrap ? forceOfPieces(own.filter((piece) => piece.trapped)) : undefined,
    };
  }

  private unpack(id: string): Piece[] {
    const { world, mover } = this.start;
    const state = this.start.at(id);
    // A fixed order, so that no ruling hangs on the order of a position's keys.
    const pieces = world.holders.flatMap((holder) =>
      state.units[holder] ? piecesOf(holder, only(state.units[holder], UNITS), id) : [],
    );
    const own = pieces.filter((piece) => piece.power === mover);
    this.giveRanges(own, id);
    this.stow(pieces, id);
    for (const { unit, range } of state.flying ?? []) {
      const aircraft = own.find((piece) => piece.unit === unit && !piece.flown);
      if (aircraft) Object.assign(aircraft, { flown: true, range });
    }
    boardCarriers(this.start, id, pieces);
    markSpent(own, state);
    return pieces;
  }

  /** M4, M5 */
  private giveRanges(own: readonly Piece[], id: string): void {
    const { start } = this;
    const hasAirBase = start.baseWorks(id, 'air-base');
    const hasHarbour = own.length > 0 && start.world.isSea(id) && start.hasHarbour(id);
    for (const piece of own) {
      const isServed = (hasAirBase && isAircraft(piece.unit)) || (hasHarbour && isShip(piece.unit));
      piece.range = start.world.figures(piece.unit).move + Number(isServed);
    }
  }

  private stow(pieces: readonly Piece[], id: string): void {
    const { cargo, spent_cargo } = this.start.at(id);
    for (const [index, { transport: power, units }] of cargo.entries()) {
      const transport = ofType(pieces, 'transport').find((each) => each.power === power && each.cargo.length === 0);
      if (!transport) continue;
      const aboard = unitsAboard(units, this.start.world.powers, LAND);
      transport.cargo = aboard.map((berth) => new Piece(berth.power, berth.unit, id));
      transport.spent = spent_cargo?.includes(index) ?? false;
    }
  }
}

/** Where the position doesn't say which transports are spent, the empty ones are. */
function markSpent(own: readonly Piece[], { spent }: SpaceState): void {
  for (const unit of UNITS.filter((each) => spent?.[each])) {
    const likes = ofType(own, unit).filter((piece) => !piece.flown);
    likes.sort((a, b) => Number(b.spent) - Number(a.spent) || a.load - b.load);
    for (const piece of likes.slice(0, spent?.[unit])) piece.spent = true;
  }
}
