import { countOf, sum, sumOf } from '../../../kit/index.ts';
import { BaseSituation } from '../../axis-allies/index.ts';
import type { Facility, Force, Holder, Power, Side, Target, Unit } from '../world/pieces.ts';
import { leaningTo, NEUTRAL, SURFACE_WARSHIPS, targetOf } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { Position } from './position.ts';

/** Questions about a position, in the terms of the rules. `power` is the mover unless it is given. */
export class Situation extends BaseSituation<World, Power, Unit, Position> {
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

  isAtWar(power: Power): boolean {
    return this.world.powers.some((other) => this.areEnemies(power, other));
  }

  areFriends(one: Holder, other: Holder): boolean {
    if (one === other) return true;
    return this.world.sideOf(one) === this.world.sideOf(other) && this.isAtWar(one) && this.isAtWar(other);
  }

  /** N2 */
  leansTo(id: string, power = this.mover): boolean {
    return this.at(id).neutral === leaningTo(this.world.home(power).side) && this.isAtWar(power);
  }

  /** Of a territory. An attacked neutral is friendly to the side that it joined (N4). */
  isFriendly(id: string, power = this.mover): boolean {
    const { owner, attacked } = this.at(id);
    return owner ? this.areFriends(power, owner) : attacked === true && this.leansTo(id, power);
  }

  /** A neutral that may be attacked is hostile for that purpose (N3). */
  isHostile(id: string, power = this.mover): boolean {
    const { owner, neutral } = this.at(id);
    if (owner) return this.areEnemies(power, owner);
    if (neutral) return this.isAtWar(power) && !this.leansTo(id, power);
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
    const isOfTheSide = first === null || (this.areFriends(power, first) && this.wasAtWar(first));
    return isOfTheSide && this.wasAtWar(power);
  }

  /** U1, U3: the mover has controlled it since the turn began. */
  hasHeld(id: string): boolean {
    const { owner, was = owner } = this.at(id);
    return owner === this.mover && was === owner;
  }

  facilityIn(id: string, target: Target): Facility | undefined {
    return this.at(id).facilities.find((facility) => targetOf(facility) === target);
  }

  damageOf(id: string, target: Target): number {
    return this.at(id).damage?.[target] ?? 0;
  }

  baseWorks(id: string, base: 'air-base' | 'naval-base', power = this.mover): boolean {
    const isSound = this.at(id).facilities.includes(base) && this.damageOf(id, base) < this.world.facility(base).out_at;
    return isSound && this.hasBeenFriendly(id, power);
  }

  /** B3, M5 */
  hasHarbour(zone: string): boolean {
    return this.world.space(zone).neighbours.some((id) => this.baseWorks(id, 'naval-base'));
  }

  /** U1: how many units a territory's factory can turn out. */
  outputOf(id: string): number {
    const factory = this.facilityIn(id, 'factory');
    return factory ? Math.max(0, this.world.facility(factory).capacity - this.damageOf(id, 'factory')) : 0;
  }

  totalOutput(factories: readonly string[] = this.factories()): number {
    return sum(factories.map((id) => this.outputOf(id)));
  }

  /** U1, U4: the factories that the mover may use this turn, the capital's first. */
  factories(): string[] {
    if (this.hasLostCapital(this.mover)) return [];
    const capital = this.capitalOf(this.mover);
    const sites = this.territoriesOf(this.mover).filter((id) => this.facilityIn(id, 'factory') && this.hasHeld(id));
    return sites.sort((a, b) => Number(b === capital) - Number(a === capital));
  }

  /** L11: a power may have none. */
  capitalOf(power: Power): string | null {
    const override = this.position.powers[power];
    return override ? override.capital : this.world.home(power).capital;
  }

  /** L3 */
  hasLostCapital(power: Power): boolean {
    const capital = this.capitalOf(power);
    return capital !== null && this.sideHolding(capital) !== this.world.sideOf(power);
  }

  sideHolding(id: string): Side | undefined {
    return this.world.sideOf(this.at(id).owner ?? NEUTRAL);
  }

  /** L6: the power for which a territory is held in trust, if it is. */
  heldInTrustFor(id: string): Power | undefined {
    const { original } = this.world.space(id);
    if (!original || this.at(id).owner === original) return undefined;
    return this.sideHolding(id) === this.world.sideOf(original) ? original : undefined;
  }

  territoriesOf(power: Power): string[] {
    return this.spacesWhere(({ owner }) => owner === power);
  }

  /** I1 */
  landIncome(power: Power): number {
    return this.territoriesOf(power).reduce((sum, id) => sum + this.world.space(id).ipc, 0);
  }

  /** P3, P4 */
  isProvoked(power: Power): boolean {
    return this.position.provoked.includes(power) || this.isAtWar(power) || this.isAffronted(power);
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

  /** P2 to P4: whether the mover may declare war in the step that is due. */
  mayDeclare(): boolean {
    const { declares_from, late_declaration } = this.world.home(this.mover);
    const { round } = this.position;
    return this.isCombatStep ? round >= declares_from || this.isProvoked(this.mover) : round === late_declaration;
  }

  private wasAtWar(power: Power): boolean {
    if (power === this.mover) return this.world.powers.some((other) => this.isOldEnemy(other));
    return this.world.powers.some((other) =>
      other === this.mover ? this.isOldEnemy(power) : this.areEnemies(power, other),
    );
  }
}
