import { type Dice, groupBy } from '../../../../kit/index.ts';
import { DIE_SIDES } from '../../../axis-allies/index.ts';
import { Draft } from '../../position/draft.ts';
import { type Holder, NEUTRAL, type Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Choices } from '../choices.ts';
import type { Field } from '../combat/casualties.ts';
import type { Event, EventOf } from '../events.ts';
import { forceOfPieces, type Piece } from '../piece.ts';
import type { Plan } from '../plan/plan.ts';
import type { Whereabouts } from '../plan/whereabouts.ts';

/** A step being resolved. */
export class Step {
  readonly world: World;
  readonly mover: Power;
  /** Control, facilities and money as they now stand. Its units are out of date until `pieces` is written back. */
  readonly now: Draft;
  readonly pieces: Whereabouts;
  readonly events: Event[];

  constructor(
    readonly plan: Plan,
    readonly choices: Choices,
    readonly dice: Dice,
  ) {
    this.world = plan.world;
    this.mover = plan.mover;
    this.now = new Draft(plan.world, plan.board.position);
    this.pieces = plan.pieces;
    this.events = [...plan.events];
  }

  record(event: Event): void {
    this.events.push(event);
  }

  /** Dice that hit on `atMost` or less. */
  roll(kind: string, place: string, by: Holder, count: number, atMost: number): readonly number[] {
    return this.dice.roll({ kind, place, by, sides: DIE_SIDES, count, target: { atMost } });
  }

  field(place: string): Field {
    return { world: this.world, choices: this.choices, place };
  }

  /** C1: the enemy pieces in a space that would defend it. */
  defendersIn(id: string): Piece[] {
    const isEnemy = ({ power }: Piece): boolean => power === NEUTRAL || this.now.areEnemies(this.mover, power);
    return this.pieces.in(id).filter((piece) => isEnemy(piece) && !piece.trapped && !piece.fought);
  }

  /** Removes aircraft that have nowhere to come down. */
  ditch(aircraft: readonly Piece[], place: string, rule: EventOf<'ditched'>['rule']): void {
    this.pieces.remove(aircraft, place);
    for (const [power, flock] of groupBy(aircraft, (piece) => piece.power)) {
      this.record({ kind: 'ditched', power, place, force: forceOfPieces(flock), rule });
    }
  }
}
