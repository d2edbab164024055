/** One battle, on land or at sea, blow by blow (A3, A4, C3 to C9). `rounds.ts` has the order of the blows. */

import type { Decision, Dice, HasAgenda } from '../../../../kit/index.ts';
import { forcesOf, hitsOf, type Standstill, throwVolleys } from '../../../axis-allies/index.ts';
import { type Force, type Forces, isAircraft, isLand, isUnarmed, type Power } from '../../world/pieces.ts';
import type { BattleState, Hits, Tactics, Task, TaskOf } from '../../world/written-combat.ts';
import type { Order } from '../order.ts';
import { forceOfPieces, ofType, type Piece, troopsOf, without } from '../piece.ts';
import { byHolder, type Field, inflict, leaderOf } from './casualties.ts';
import type { Role, Volley } from './fire.ts';
import { antiAircraftShots, blindnessOf, canSee, exposed, firesOf, hasDestroyer, LONG_SHOT, OPPONENT } from './fire.ts';
import { plainHits, type Toll } from './toll.ts';

export const TO_THE_END: Tactics = { retreats: [], ways: [] };

export type FireKind = 'aa' | 'bombard' | 'surprise' | 'combat';
type Mishap = 'lost' | 'damaged' | 'drowned' | 'submerged' | 'defenceless' | 'cornered';
export type BattleStep =
  | { readonly kind: 'round'; readonly round: number }
  | { readonly kind: FireKind; readonly volleys: readonly Volley[] }
  | { readonly kind: Mishap; readonly forces: Forces }
  | { readonly kind: 'retreated'; readonly forces: Forces; readonly to: string | null };

export type BattleResult = 'won' | 'held' | 'mutual' | 'retreated' | 'standoff';
export type Sides = Record<Role, readonly Piece[]>;

/** A battle in which nothing has happened yet. */
export function newBattle(place: string, tactics: Tactics, defenders: readonly Piece[]): BattleState {
  const facedOnlySubmarines = defenders.every((piece) => piece.unit === 'submarine');
  return { place, tactics, round: 0, shellHits: 0, unhunted: [], facedOnlySubmarines, thrown: [] };
}

export class Battle {
  /** What has happened since it began, or went on after a question. */
  readonly steps: BattleStep[] = [];
  readonly lost: Piece[] = [];
  /** Those still in the battle. */
  readonly sides: Sides;
  private roundNoted = 0;

  /** `present` are the sides with the pieces that have `left`. The battle changes `state`. */
  constructor(
    readonly field: Field,
    readonly state: BattleState,
    readonly present: Sides,
  ) {
    const staying = (role: Role): Piece[] => present[role].filter((piece) => !piece.left);
    this.sides = { attack: staying('attack'), defence: staying('defence') };
  }

  /** C8: neither side could hit the other. */
  get isOver(): boolean {
    return this.exposedTo('defence').length === 0 && this.isHelpless;
  }

  /** C9: the attackers have nothing left that could hit. */
  get isHelpless(): boolean {
    return this.exposedTo('attack').length === 0;
  }

  get result(): BattleResult {
    const { attack, defence } = this.sides;
    const attackersStay = attack.length + this.gone('attack', 'submerged').length > 0;
    const defendersStay = defence.length + this.gone('defence', 'submerged').length > 0;
    if (attack.length === 0 && this.gone('attack', 'retreated').length > 0) return 'retreated';
    if (!attackersStay) return defendersStay ? 'held' : 'mutual';
    return defence.length > 0 || (defendersStay && this.state.facedOnlySubmarines) ? 'standoff' : 'won';
  }

  gone(role: Role, how: Piece['left']): Piece[] {
    return this.present[role].filter((piece) => piece.left === how);
  }

  /** A3 */
  bombard(by: Power, ships: Force, dice: Dice): void {
    const { world, place } = this.field;
    const volleys = throwVolleys(dice, 'bombard', place, firesOf(world, by, ships, 'attack'));
    if (volleys.length > 0) this.note({ kind: 'bombard', volleys });
    this.state.shellHits = hitsOf(volleys);
  }

  /** C3. Gives the hits on the attacking aircraft. */
  fireAntiAircraft(dice: Dice): Hits {
    const guns = ofType(this.sides.defence, 'aa-gun');
    const count = antiAircraftShots(guns.length, this.sides.attack.filter((piece) => isAircraft(piece.unit)).length);
    if (count === 0) return plainHits(0);
    const fire = { by: leaderOf(this.field.world, guns), unit: 'aa-gun', count, target: LONG_SHOT } as const;
    const volleys = throwVolleys(dice, 'aa', this.field.place, [fire]);
    this.note({ kind: 'aa', volleys });
    return plainHits(hitsOf(volleys));
  }

  /** C4, C6: one side throws, and this gives its hits. Submarines that strike by surprise don't fire again. */
  volley(kind: 'surprise' | 'combat', role: Role, dice: Dice): Hits {
    const { world, place } = this.field;
    const isUnhunted = this.state.unhunted.includes(role);
    const firing = this.sides[role].filter(
      ({ unit }) => (isUnhunted && unit === 'submarine') === (kind === 'surprise'),
    );
    const hits = plainHits(0);
    if (firing.length === 0) return hits;
    const isEscorted = hasDestroyer(this.sides[role]);
    const targets = this.sides[OPPONENT[role]];
    const volleys: Volley[] = [];
    for (const [holder, pieces] of byHolder(world, firing)) {
      const aimed = firesOf(world, holder, forceOfPieces(pieces), role).filter((fire) =>
        targets.some((target) => canSee(blindnessOf(fire.unit, isEscorted), target.unit)),
      );
      volleys.push(...throwVolleys(dice, kind, place, aimed));
    }
    if (volleys.length > 0) this.note({ kind, volleys });
    for (const volley of volleys) hits[blindnessOf(volley.unit, isEscorted)] += volley.hits;
    return hits;
  }

  suffer(role: Role, toll: Toll): void {
    const { lost, damaged } = inflict(this.field.world, this.sides[role], toll);
    if (damaged.length > 0) this.note({ kind: 'damaged', forces: forcesOf(damaged) });
    this.destroy(role, lost, 'lost');
  }

  /** C7 */
  destroyDefenceless(): void {
    if (this.exposedTo('defence').length > 0) return;
    const unarmed = this.exposedTo('attack').filter(({ unit }) => isUnarmed(unit));
    this.destroy('defence', unarmed, 'defenceless');
  }

  /** C6 */
  submerge(role: Role, submarines: readonly Piece[]): void {
    if (submarines.length === 0) return;
    this.leave(role, submarines, 'submerged');
    this.note({ kind: 'submerged', forces: forcesOf(submarines) });
  }

  /** C8, C9, A4: the attackers that could retreat to a space. With none, only aircraft can. */
  freeToLeave(to: string | undefined): Piece[] {
    const isSeaborne = (piece: Piece): boolean => isLand(piece.unit) && piece.landsIn !== undefined;
    return this.sides.attack.filter((piece) => isAircraft(piece.unit) || (to !== undefined && !isSeaborne(piece)));
  }

  retreat(to: string | undefined): void {
    const leaving = this.freeToLeave(to);
    if (leaving.length > 0) {
      const marches = to !== undefined && leaving.some((piece) => !isAircraft(piece.unit));
      this.leave('attack', leaving, 'retreated');
      if (marches) this.state.retreatedTo = to;
      this.note({ kind: 'retreated', forces: forcesOf(leaving), to: marches ? to : null });
    }
    if (this.isHelpless) this.destroy('attack', this.exposedTo('defence'), 'cornered');
  }

  private leave(role: Role, pieces: readonly Piece[], how: Piece['left']): void {
    this.sides[role] = without(this.sides[role], pieces);
    for (const piece of pieces) piece.left = how;
  }

  private destroy(role: Role, pieces: readonly Piece[], kind: 'lost' | 'defenceless' | 'cornered'): void {
    if (pieces.length === 0) return;
    this.sides[role] = without(this.sides[role], pieces);
    this.lost.push(...pieces);
    this.note({ kind, forces: forcesOf(pieces) });
    const cargo = ofType(pieces, 'transport').flatMap((piece) => piece.cargo);
    if (cargo.length > 0) this.note({ kind: 'drowned', forces: forcesOf(cargo) });
  }

  private exposedTo(role: Role): readonly Piece[] {
    return exposed(this.field.world, this.sides[role], role, this.sides[OPPONENT[role]]);
  }

  /** A round is named with the first thing that happens in it, since a question may come between. */
  private note(step: BattleStep): void {
    const { round } = this.state;
    if (round !== this.roundNoted) this.steps.push({ kind: 'round', round });
    this.roundNoted = round;
    this.steps.push(step);
  }
}

/** A battle, with what is still to be done in it and after it. */
export interface Fighting extends HasAgenda<Task> {
  readonly battle: Battle;
}

/** Q1: a choice in mid-battle. */
export type BattleDecision<Name extends Task['task']> = Decision<Fighting, Fighting, TaskOf<Name>, Order>;

/** For a question's wording. */
export function standstillOf({ state, sides }: Battle): Standstill {
  return {
    place: state.place,
    rounds: state.round,
    attackers: troopsOf(sides.attack),
    defenders: troopsOf(sides.defence),
  };
}
