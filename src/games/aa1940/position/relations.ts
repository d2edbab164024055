import { countOf, sumOf } from '../../../kit/index.ts';
import { BaseSituation } from '../../axis-allies/index.ts';
import type { BoardId, Force, Holder, Power, Side, Unit } from '../world/pieces.ts';
import { leaningTo, NEUTRAL, SURFACE_WARSHIPS } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { Position } from './position.ts';

/**
 * The part of a Situation that says who is friend and who is foe. Some answers depend on the `place`, since a power may
 * be at war on one board and at peace on the other (G10).
 */
export abstract class Relations extends BaseSituation<World, Power, Unit, Position> {
  get side(): Side {
    return this.world.home(this.mover).side;
  }

  /** Q15 */
  get isBidStep(): boolean {
    return this.position.phase === 'bid';
  }

  get isCombatStep(): boolean {
    return this.position.phase === 'combat';
  }

  areEnemies(one: Holder, other: Holder): boolean {
    const { wars } = this.position;
    return wars[one]?.includes(other) === true || wars[other]?.includes(one) === true;
  }

  /** An exile never makes peace (G26). */
  isAtWar(holder: Holder, place?: string): boolean {
    const isFoe = (other: Power): boolean => this.areEnemies(holder, other) && this.warCounts(holder, other, place);
    return this.world.powers.some(isFoe) || this.world.exile(holder) !== undefined;
  }

  /** G10, G15: with a power of that board. */
  isAtWarOn(board: BoardId, power: Power): boolean {
    return this.world.powers.some((other) => this.areEnemies(power, other) && this.world.boardOf(other) === board);
  }

  areFriends(one: Holder, other: Holder, place?: string): boolean {
    if (one === other) return true;
    return (
      this.world.sideOf(one) === this.world.sideOf(other) && this.isAtWar(one, place) && this.isAtWar(other, place)
    );
  }

  /** N2 */
  leansTo(id: string, power = this.mover): boolean {
    return this.at(id).neutral === leaningTo(this.world.home(power).side) && this.isAtWar(power, id);
  }

  /** Of a territory. An attacked neutral is friendly to the side that it joined (N4). */
  isFriendly(id: string, power = this.mover): boolean {
    const { owner, attacked } = this.at(id);
    return owner ? this.areFriends(power, owner, id) : attacked === true && this.leansTo(id, power);
  }

  /** A neutral that may be attacked is hostile for that purpose (N3), and an exile's land to its guardian's enemies (G28). */
  isHostile(id: string, power = this.mover): boolean {
    const { owner, neutral } = this.at(id);
    if (owner) return this.areEnemies(power, this.world.exile(owner)?.guardians[0] ?? owner);
    if (neutral) return this.isAtWar(power, id) && !this.leansTo(id, power);
    return this.enemyHas(id, SURFACE_WARSHIPS, power);
  }

  enemiesIn(id: string, power = this.mover): Holder[] {
    const isEnemy = (holder: Holder): boolean =>
      holder === NEUTRAL ? !this.leansTo(id, power) : this.areEnemies(power, holder);
    return Object.keys(this.at(id).units).filter(isEnemy);
  }

  enemyHas(id: string, units: readonly Unit[], power = this.mover): boolean {
    return this.enemiesIn(id, power).some((enemy) => countOf(this.forceOf(enemy, id), units) > 0);
  }

  /** What an attack would meet, with the army that a neutral has yet to show (N3). */
  enemyForceIn(id: string): Force {
    const { neutral, attacked } = this.at(id);
    const { army } = this.world.space(id);
    if (neutral && !attacked) return army > 0 ? { infantry: army } : {};
    return sumOf(this.enemiesIn(id).map((enemy) => this.forceOf(enemy, id)));
  }

  /** K3: friendly now, and when the turn began, before its declarations. */
  hasBeenFriendly(id: string, power = this.mover): boolean {
    if (!this.isFriendly(id, power)) return false;
    const { owner, was } = this.at(id);
    const first = was ?? owner;
    if (first === power) return true;
    const isOfTheSide = first === null || (this.areFriends(power, first, id) && this.wasAtWar(first, id));
    return isOfTheSide && this.wasAtWar(power, id);
  }

  sideHolding(id: string): Side | undefined {
    return this.world.sideOf(this.at(id).owner ?? NEUTRAL);
  }

  /** P3, P4. A war with the other party to a pact is no provocation (G9). */
  isProvoked(power: Power): boolean {
    const { pact } = this.world.home(power);
    const isFighting = this.world.powers.some((other) => other !== pact?.with && this.areEnemies(power, other));
    return this.position.provoked.includes(power) || isFighting || this.isAffronted(power);
  }

  /** P3, P4: the other side holds a territory whose fall provokes this power. */
  isAffronted(power: Power): boolean {
    const { provoked_by, side } = this.world.home(power);
    return provoked_by.some((id) => (this.sideHolding(id) ?? side) !== side);
  }

  /** Whether the war between the mover and this power is older than this turn. */
  isOldEnemy(power: Power): boolean {
    return this.areEnemies(this.mover, power) && !this.position.declared?.includes(power);
  }

  /** P2 to P4: whether the mover may declare war in the step that is due. A pact binds nobody (G9). */
  mayDeclare(enemy?: Power): boolean {
    const { declares_from, late_declaration, pact } = this.world.home(this.mover);
    const { round } = this.position;
    if (!this.isCombatStep) return round === late_declaration;
    return round >= declares_from || this.isProvoked(this.mover) || (pact !== undefined && pact.with === enemy);
  }

  private wasAtWar(holder: Holder, place: string): boolean {
    const wasEnemy = (other: Power): boolean => {
      if (holder === this.mover) return this.isOldEnemy(other);
      return other === this.mover ? this.isOldEnemy(holder) : this.areEnemies(holder, other);
    };
    const wasFoe = (other: Power): boolean => wasEnemy(other) && this.warCounts(holder, other, place);
    return this.world.powers.some(wasFoe) || this.world.exile(holder) !== undefined;
  }

  /** G10 */
  private warCounts(power: Power, enemy: Power, place: string | undefined): boolean {
    const { world } = this;
    return !place || !world.home(power).at_war_by_board || world.boardOf(enemy) === world.space(place).board;
  }
}
