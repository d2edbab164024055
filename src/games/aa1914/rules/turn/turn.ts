import { type Dice, plus, sizeOf } from '../../../../kit/index.ts';
import { BaseTurn, throwVolleys } from '../../../axis-allies/index.ts';
import { Draft } from '../../position/draft.ts';
import type { Fire, Force, Power, Volley } from '../../world/pieces.ts';
import type { Choices } from '../choices.ts';
import type { Event, Setback, Sides } from '../events.ts';
import type { Nomination } from '../order.ts';
import type { Plan } from '../plan/plan.ts';

/** Honest dice all but never miss for so long, but a case's scripted dice may miss for ever. */
export const MOST_ROUNDS = 200;

export type DiceKind = 'mine' | 'sea' | 'bombard' | 'coastal' | 'air' | 'land' | 'uboat';

/** One power's turn while it is being resolved. */
export class Turn extends BaseTurn<Plan, Choices, Event> {
  /** G5: hostility, mines and the canal are judged by this. */
  readonly start = this.plan.start;
  readonly now: Draft;
  /** The territories that the orders touch. They are in the map's order, so that the order of the lines decides nothing. */
  readonly places: readonly string[];
  /** The zones and territories that have seen a battle. */
  readonly battlefields = new Set<string>();
  /** M4: the territories where the landing is called off. */
  readonly aborted = new Set<string>();

  /** `resumed` is how things stand in a turn that an earlier step began (Q18). */
  constructor(plan: Plan, choices: Choices, dice: Dice, resumed?: Pick<Turn, 'now' | 'places'>) {
    super(plan, choices, dice);
    this.now = resumed?.now ?? new Draft(this.world, this.start.position);
    this.places = this.world.inMapOrder(resumed?.places ?? plan.territoriesInPlay());
  }

  /** Notes that an order line fell short, adding to what was noted of it for the same reason. */
  setBack(line: number, why: Setback, units: Force = {}): void {
    const isAlike = (event: Event): boolean => event.kind === 'setback' && event.line === line && event.why === why;
    const index = this.events.findIndex(isAlike);
    const earlier = this.events[index];
    if (earlier?.kind === 'setback') this.events[index] = { ...earlier, units: plus(earlier.units, units) };
    else this.record({ kind: 'setback', line, why, units });
  }

  fire(kind: DiceKind, place: string, fires: readonly Fire[]): Volley[] {
    return throwVolleys(this.dice, kind, place, fires);
  }

  sidesIn(place: string): Sides {
    const { now, mover } = this;
    return { attackers: { [mover]: now.forceOf(mover, place) }, defenders: now.enemyForces(place, mover) };
  }

  standsIn(place: string): boolean {
    return sizeOf(this.now.forceOf(this.mover, place)) > 0;
  }

  /** D3, D4: which of themselves the `voters` agree on; or the mover's pick, where they differ. */
  elect(verb: Nomination['verb'], place: string, voters: readonly Power[]): Power | undefined {
    const isEligible = (power: Power | undefined): power is Power => power !== undefined && voters.includes(power);
    const named = new Set(voters.map((voter) => this.choices.nominee(verb, voter, place)).filter(isEligible));
    if (named.size <= 1) return [...named][0];
    const picks = this.plan.picks.filter((pick) => pick.verb === verb);
    const pick = picks.findLast((each) => each.place === place) ?? picks.findLast((each) => each.place === undefined);
    return [pick?.power, this.choices.nominee(verb, this.mover, place)].find(isEligible);
  }
}
