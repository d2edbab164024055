import type { Dice } from '../../../kit/index.ts';

/** A plan that is being carried out, by the choices that the powers made in advance and the dice. */
export class BaseTurn<Plan extends { readonly world: unknown; readonly mover: string }, Choices, Event> {
  readonly world: Plan['world'];
  readonly mover: Plan['mover'];
  readonly events: Event[] = [];

  constructor(
    readonly plan: Plan,
    readonly choices: Choices,
    readonly dice: Dice,
  ) {
    this.world = plan.world;
    this.mover = plan.mover;
  }

  record(event: Event): void {
    this.events.push(event);
  }

  /** What a battle in a place is fought by. */
  field(place: string): { world: Plan['world']; choices: Choices; place: string } {
    return { world: this.world, choices: this.choices, place };
  }
}
