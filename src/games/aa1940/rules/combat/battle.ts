/** One battle, on land or at sea, from the first shot to the last (A3, A4, C3 to C9). */

import { type Dice, ScriptError } from '../../../../kit/index.ts';
import { forcesOf, hitsOf, throwVolleys } from '../../../axis-allies/index.ts';
import { type Forces, isAircraft, isLand, isUnarmed } from '../../world/pieces.ts';
import type { Retreat } from '../order.ts';
import { forceOfPieces, ofType, type Piece, without } from '../piece.ts';
import { byHolder, type Field, type Hits, leaderOf, plainHits, takeHits } from './casualties.ts';
import type { Role, Volley } from './fire.ts';
import { antiAircraftShots, blindnessOf, canSee, exposed, firesOf, hasDestroyer, LONG_SHOT } from './fire.ts';

export interface Tactics {
  readonly retreats: readonly Retreat[];
  readonly wayBack?: string;
  /** C6: the attacking submarines submerge after so many rounds. */
  readonly diveAfter?: number;
  readonly keepsLand?: boolean;
}

export const TO_THE_END: Tactics = { retreats: [] };

export type FireKind = 'aa' | 'bombard' | 'surprise' | 'combat';

type Mishap = 'lost' | 'damaged' | 'drowned' | 'submerged' | 'defenceless' | 'cornered';

export type BattleStep =
  | { readonly kind: 'round'; readonly round: number }
  | { readonly kind: FireKind; readonly volleys: readonly Volley[] }
  | { readonly kind: Mishap; readonly forces: Forces }
  | { readonly kind: 'retreated'; readonly forces: Forces; readonly to: string | null };

export type BattleResult = 'won' | 'held' | 'mutual' | 'retreated' | 'standoff';

/** Fair dice never come near this. A case's script of endless misses does. */
const MOST_ROUNDS = 500;
const ROLES = ['attack', 'defence'] as const;
const OPPONENT = { attack: 'defence', defence: 'attack' } as const;

export class Battle {
  readonly steps: BattleStep[] = [];
  /** Those still in the battle. */
  readonly sides: Record<Role, readonly Piece[]>;
  readonly lost: Piece[] = [];
  readonly submerged: Record<Role, Piece[]> = { attack: [], defence: [] };
  readonly retreated: Piece[] = [];
  retreatedTo?: string;
  private readonly facedOnlySubmarines: boolean;
  private shellHits = 0;

  constructor(
    private readonly field: Field,
    private readonly dice: Dice,
    attackers: readonly Piece[],
    defenders: readonly Piece[],
    private readonly tactics: Tactics,
  ) {
    this.sides = { attack: attackers, defence: defenders };
    this.facedOnlySubmarines = defenders.every((piece) => piece.unit === 'submarine');
  }

  fight(bombarding: readonly Piece[] = []): BattleResult {
    this.bombard(bombarding);
    this.fireAntiAircraft();
    for (let round = 1; !this.settle(); round += 1) {
      if (round > MOST_ROUNDS)
        throw new ScriptError(`the battle in ${this.field.place} never ends; give it a die that hits`);
      this.steps.push({ kind: 'round', round });
      this.fightRound(round);
      if (!this.settle()) this.considerRetreat(round);
    }
    return this.result();
  }

  private result(): BattleResult {
    const { attack, defence } = this.sides;
    const attackersStay = attack.length + this.submerged.attack.length > 0;
    const defendersStay = defence.length + this.submerged.defence.length > 0;
    if (attack.length === 0 && this.retreated.length > 0) return 'retreated';
    if (!attackersStay) return defendersStay ? 'held' : 'mutual';
    return defence.length > 0 || (defendersStay && this.facedOnlySubmarines) ? 'standoff' : 'won';
  }

  /** A3 */
  private bombard(ships: readonly Piece[]): void {
    const [flagship] = ships;
    if (!flagship) return;
    const { world, place } = this.field;
    const fires = firesOf(world, flagship.power, forceOfPieces(ships), 'attack');
    const volleys = throwVolleys(this.dice, 'bombard', place, fires);
    this.steps.push({ kind: 'bombard', volleys });
    this.shellHits = hitsOf(volleys);
  }

  /** C3 */
  private fireAntiAircraft(): void {
    const guns = ofType(this.sides.defence, 'aa-gun');
    const aircraft = this.sides.attack.filter((piece) => isAircraft(piece.unit));
    const count = antiAircraftShots(guns.length, aircraft.length);
    if (count === 0) return;
    const fire = { by: leaderOf(this.field.world, guns), unit: 'aa-gun', count, target: LONG_SHOT } as const;
    const volleys = throwVolleys(this.dice, 'aa', this.field.place, [fire]);
    this.steps.push({ kind: 'aa', volleys });
    this.destroy('attack', takeHits(this.field, aircraft, plainHits(hitsOf(volleys))).lost, 'lost');
  }

  private fightRound(round: number): void {
    const isUnhunted = { attack: !hasDestroyer(this.sides.defence), defence: !hasDestroyer(this.sides.attack) };
    for (const role of ROLES.filter((each) => isUnhunted[each])) this.submerge(role, round);
    if (this.settle()) return;
    if (this.isHelpless() && !this.tactics.wayBack) {
      this.retreat(undefined);
      return;
    }
    const strikes = (role: Role, unit: string): boolean => unit === 'submarine' && isUnhunted[role];
    this.exchange('surprise', strikes);
    if (!this.settle()) this.exchange('combat', (role, unit) => !strikes(role, unit));
  }

  /** C6 */
  private submerge(role: Role, round: number): void {
    const { choices, place } = this.field;
    const submarines = ofType(this.sides[role], 'submarine');
    const isAlone = submarines.length === this.sides[role].length;
    const divers = submarines.filter((piece) => {
      if (role === 'attack') return round > (this.tactics.diveAfter ?? MOST_ROUNDS);
      const choice = choices.submerging(piece.power, place);
      return choice === 'always' || (choice === 'alone' && isAlone);
    });
    if (divers.length === 0) return;
    this.sides[role] = without(this.sides[role], divers);
    this.submerged[role].push(...divers);
    this.steps.push({ kind: 'submerged', forces: forcesOf(divers) });
  }

  /** Both sides throw, and then both take their losses (C4, C6). */
  private exchange(kind: 'surprise' | 'combat', fires: (role: Role, unit: string) => boolean): void {
    const attack = this.volley(kind, 'attack', fires);
    const defence = this.volley(kind, 'defence', fires);
    if (kind === 'combat') {
      attack.nothing += this.shellHits;
      this.shellHits = 0;
    }
    this.suffer('attack', defence);
    this.suffer('defence', attack);
  }

  private volley(kind: FireKind, role: Role, fires: (role: Role, unit: string) => boolean): Hits {
    const { world, place } = this.field;
    const hits = plainHits(0);
    const firing = this.sides[role].filter((piece) => fires(role, piece.unit));
    if (firing.length === 0) return hits;
    const isEscorted = hasDestroyer(this.sides[role]);
    const targets = this.sides[OPPONENT[role]];
    const volleys: Volley[] = [];
    for (const [holder, pieces] of byHolder(world, firing)) {
      const aimed = firesOf(world, holder, forceOfPieces(pieces), role).filter((fire) =>
        targets.some((target) => canSee(blindnessOf(fire.unit, isEscorted), target.unit)),
      );
      volleys.push(...throwVolleys(this.dice, kind, place, aimed));
    }
    if (volleys.length > 0) this.steps.push({ kind, volleys });
    for (const volley of volleys) hits[blindnessOf(volley.unit, isEscorted)] += volley.hits;
    return hits;
  }

  private suffer(role: Role, hits: Hits): void {
    const { lost, damaged } = takeHits(this.field, this.sides[role], hits, role === 'attack' && this.tactics.keepsLand);
    if (damaged.length > 0) this.steps.push({ kind: 'damaged', forces: forcesOf(damaged) });
    this.destroy(role, lost, 'lost');
  }

  private destroy(role: Role, pieces: readonly Piece[], kind: 'lost' | 'defenceless' | 'cornered'): void {
    if (pieces.length === 0) return;
    this.sides[role] = without(this.sides[role], pieces);
    this.lost.push(...pieces);
    this.steps.push({ kind, forces: forcesOf(pieces) });
    const cargo = ofType(pieces, 'transport').flatMap((piece) => piece.cargo);
    if (cargo.length > 0) this.steps.push({ kind: 'drowned', forces: forcesOf(cargo) });
  }

  private exposedTo(role: Role): readonly Piece[] {
    return exposed(this.field.world, this.sides[role], role, this.sides[OPPONENT[role]]);
  }

  private isHelpless(): boolean {
    return this.exposedTo('attack').length === 0;
  }

  /** Applies C7, and says whether the battle has ended (C8). */
  private settle(): boolean {
    if (this.exposedTo('defence').length > 0) return false;
    const unarmed = this.exposedTo('attack').filter(({ unit }) => isUnarmed(unit));
    this.destroy('defence', unarmed, 'defenceless');
    return this.isHelpless();
  }

  /** C9 */
  private considerRetreat(round: number): void {
    const { attack } = this.sides;
    const left = { units: attack.length, 'land-units': attack.filter((piece) => isLand(piece.unit)).length };
    const isDue = ({ when, count }: Retreat): boolean => (when === 'rounds' ? round >= count : left[when] < count);
    const order = this.tactics.retreats.find(isDue);
    if (order || this.isHelpless()) this.retreat(order?.to ?? this.tactics.wayBack);
  }

  /** C8, C9, A4 */
  private retreat(to: string | undefined): void {
    const isSeaborne = (piece: Piece): boolean => isLand(piece.unit) && piece.landsIn !== undefined;
    const mayLeave = (piece: Piece): boolean => isAircraft(piece.unit) || (to !== undefined && !isSeaborne(piece));
    const leaving = this.sides.attack.filter(mayLeave);
    if (leaving.length > 0) {
      const marches = to !== undefined && leaving.some((piece) => !isAircraft(piece.unit));
      this.sides.attack = without(this.sides.attack, leaving);
      this.retreated.push(...leaving);
      if (marches) this.retreatedTo = to;
      this.steps.push({ kind: 'retreated', forces: forcesOf(leaving), to: marches ? to : null });
    }
    if (this.isHelpless()) this.destroy('attack', this.exposedTo('defence'), 'cornered');
  }
}
