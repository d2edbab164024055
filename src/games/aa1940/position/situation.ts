import { sum } from '../../../kit/index.ts';
import type { Economy } from '../world/economies.ts';
import { type Facility, type Goods, type Power, type Target, targetOf } from '../world/pieces.ts';
import { Relations } from './relations.ts';

/**
 * Questions about a position, in the terms of the rules. `power` is the mover unless it is given. A `treasury` is the
 * id of an economy, and a power's own id is that of its first (G23).
 */
export class Situation extends Relations {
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

  /** U1, U4: the factories that the mover may use this turn, each economy's capital first. */
  factories(economies: readonly Economy[] = this.world.economiesOf(this.mover)): string[] {
    if (!this.world.home(this.mover).industry) return [];
    return economies.flatMap(({ id: treasury }) => {
      if (this.hasLostCapital(treasury)) return [];
      const capital = this.capitalOf(treasury);
      const sites = this.landOf(treasury).filter((id) => this.facilityIn(id, 'factory') && this.hasHeld(id));
      return sites.sort((a, b) => Number(b === capital) - Number(a === capital));
    });
  }

  /** L11: a power may have none. */
  capitalOf(treasury: string): string | null {
    const override = this.position.powers[treasury];
    return override ? override.capital : this.world.economy(treasury).capital;
  }

  /** L3, G25 */
  hasLostCapital(treasury: string): boolean {
    const capital = this.capitalOf(treasury);
    return capital !== null && this.sideHolding(capital) !== this.world.sideOf(this.world.economy(treasury).power);
  }

  economyWithCapital(id: string): Economy | undefined {
    return this.world.economies.find((economy) => this.capitalOf(economy.id) === id);
  }

  /** B1, G24: what one of the mover's economies has bought this turn. */
  boughtBy({ basket }: Economy): Goods | undefined {
    return this.position[basket];
  }

  override wealthOf(power: Power): number {
    return sum(this.world.economiesOf(power).map(({ id }) => this.moneyOf(id)));
  }

  /** L6: the power for which a territory is held in trust, if it is. Nothing is held for an exile (G29). */
  heldInTrustFor(id: string): Power | undefined {
    const { original } = this.world.space(id);
    if (!original || this.at(id).owner === original || this.world.exile(original)) return undefined;
    return this.sideHolding(id) === this.world.sideOf(original) ? original : undefined;
  }

  territoriesOf(power: Power): string[] {
    return this.spacesWhere(({ owner }) => owner === power);
  }

  /** G23 */
  landOf(treasury: string): string[] {
    const { power } = this.world.economy(treasury);
    return this.territoriesOf(power).filter((id) => this.world.economyAt(power, id).id === treasury);
  }

  /** I1 */
  landIncome(treasury: string): number {
    return this.landOf(treasury).reduce((sum, id) => sum + this.world.space(id).ipc, 0);
  }
}
