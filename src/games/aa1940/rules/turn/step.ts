import { groupBy } from '../../../../kit/index.ts';
import { BaseTurn, DIE_SIDES } from '../../../axis-allies/index.ts';
import { Draft } from '../../position/draft.ts';
import { type Holder, NEUTRAL } from '../../world/pieces.ts';
import type { Choices } from '../choices.ts';
import type { Event, EventOf } from '../events.ts';
import { forceOfPieces, ofType, type Piece } from '../piece.ts';
import type { Plan } from '../plan/plan.ts';

/** A step being resolved. */
export class Step extends BaseTurn<Plan, Choices, Event> {
  /** Control, facilities and money as they now stand. Its units are out of date until `pieces` is written back. */
  readonly now = new Draft(this.world, this.plan.board.position);
  readonly pieces = this.plan.pieces;
  override readonly events = [...this.plan.events];

  /** Dice that hit on `atMost` or less. */
  roll(kind: string, place: string, by: Holder, count: number, atMost: number): readonly number[] {
    return this.dice.roll({ kind, place, by, sides: DIE_SIDES, count, target: { atMost } });
  }

  /** C1: the enemy pieces in a space that would defend it. */
  defendersIn(id: string): Piece[] {
    const isEnemy = ({ power }: Piece): boolean => power === NEUTRAL || this.now.areEnemies(this.mover, power);
    return this.pieces.in(id).filter((piece) => isEnemy(piece) && !piece.trapped && !piece.fought);
  }

  /** Removes the pieces that hits have destroyed. M10: passengers sink with their carrier, and a damaged one traps them. */
  destroy(lost: readonly Piece[], place: string): void {
    // A defending carrier's guests are in the air, unless they are trapped.
    const drowned = lost.flatMap(({ power, aboard }) =>
      aboard.filter((piece) => power === this.mover || piece.trapped),
    );
    this.pieces.remove(lost, place);
    this.ditch(drowned, place, 'M10');
    for (const piece of ofType(this.pieces.own(place), 'damaged-carrier').flatMap(({ aboard }) => aboard))
      piece.trapped = true;
  }

  /** Removes aircraft that have nowhere to come down. */
  ditch(aircraft: readonly Piece[], place: string, rule: EventOf<'ditched'>['rule']): void {
    this.pieces.remove(aircraft, place);
    for (const [power, flock] of groupBy(aircraft, (piece) => piece.power)) {
      this.record({ kind: 'ditched', power, place, force: forceOfPieces(flock), rule });
    }
  }
}
