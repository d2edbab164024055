import { byKey, countOf, distinct, placeName, type Refusal, refusal } from '../../../kit/index.ts';
import { BaseSituation, refusalAt } from '../../axis-allies/index.ts';
import { ESCORTS, type Forces, type Piece, type Power, type Side } from '../world/pieces.ts';
import type { NavalBase } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import type { QuestionKind } from '../world/written-combat.ts';
import type { Position } from './position.ts';

/** What a position means: who is at war with whom, and what is hostile, mined or shut to each. */
export class Situation extends BaseSituation<World, Power, Piece, Position> {
  /** US2, R3: a power that isn't at war is nobody's friend or enemy. */
  isAtWar(power: Power): boolean {
    if (power === 'usa') return this.position.usa_at_war;
    return power !== 'russia' || this.position.revolution !== 'happened';
  }

  areEnemies(one: Power, other: Power | null): boolean {
    if (other === null || this.world.sideOf(one) === this.world.sideOf(other)) return false;
    return this.isAtWar(one) && this.isAtWar(other);
  }

  /** A power is its own friend. */
  areFriends(one: Power, other: Power | null): boolean {
    if (other === null || this.world.sideOf(one) !== this.world.sideOf(other)) return false;
    return one === other || (this.isAtWar(one) && this.isAtWar(other));
  }

  /** Q1: what the power is being asked, if anything. */
  askedOf(power: Power): QuestionKind | undefined {
    const { question } = this.position;
    return question?.seats.includes(power) ? question.kind : undefined;
  }

  /** In turn order. */
  powersIn(id: string): Power[] {
    return this.world.holdersOf(this.at(id).units);
  }

  enemyForces(id: string, power: Power): Forces {
    const enemies = this.powersIn(id).filter((other) => this.areEnemies(power, other));
    return byKey(enemies, (enemy) => this.forceOf(enemy, id));
  }

  /** Of any kind, or of these `kinds`. */
  hasEnemies(id: string, power: Power, kinds?: readonly Piece[]): boolean {
    const { units } = this.at(id);
    for (const key in units) {
      const other = key as Power;
      if (this.areEnemies(power, other) && (!kinds || countOf(units[other], kinds) > 0)) return true;
    }
    return false;
  }

  /** G3, R6 */
  controller(id: string): Power | null {
    const { owner, contested, shared } = this.at(id);
    return contested || shared ? null : owner;
  }

  isControlledBy(side: Side, id: string): boolean {
    const controller = this.controller(id);
    return controller !== null && this.isAtWar(controller) && this.world.sideOf(controller) === side;
  }

  /** K3, L9. A minor's territory has none (N5), nor has a Russian one after the revolution (R8). */
  originalPower(id: string): Power | null {
    const { owner } = this.world.space(id);
    return owner === 'russia' && !this.isAtWar(owner) ? null : owner;
  }

  /** N2. Russia's minors have none after the revolution (R3). */
  patronOf(id: string): Power | null {
    const { minor } = this.world.space(id);
    return minor?.status === 'aligned' && this.isAtWar(minor.to) ? minor.to : null;
  }

  /** N1: a minor's capital that nobody has entered yet. */
  isDormant(id: string): boolean {
    return this.world.isMinorCapital(id) && !this.at(id).mobilised;
  }

  /** N2, N3 */
  wouldResist(id: string, power: Power): boolean {
    return this.isDormant(id) && !this.areFriends(power, this.patronOf(id));
  }

  /** G4 */
  isHostileTerritory(id: string, power: Power): boolean {
    const { owner, contested, shared } = this.at(id);
    if (contested || shared) return false;
    return this.areEnemies(power, owner) || this.hasEnemies(id, power) || this.wouldResist(id, power);
  }

  /** V4, N1: by units that stand there, or by an army that will rise. */
  isDefendedAgainst(id: string, power: Power): boolean {
    return this.hasEnemies(id, power) || this.wouldResist(id, power);
  }

  /** X4, X5: whether a landing there is fired on, and can be covered by battleships. */
  hasDefendedBeach(id: string, power: Power): boolean {
    return this.isHostileTerritory(id, power) && this.isDefendedAgainst(id, power);
  }

  /** G4 */
  isHostileZone(id: string, power: Power): boolean {
    return this.hasEnemies(id, power, ESCORTS);
  }

  capitalOf(power: Power): string {
    return this.world.capitalOf(power);
  }

  /** K1 */
  hasLostCapital(power: Power): boolean {
    return this.at(this.capitalOf(power)).owner !== power;
  }

  /** G7, R3 */
  works({ power, territory }: NavalBase): boolean {
    if (power === 'russia' && !this.isAtWar(power)) return false;
    const { owner, contested } = this.at(territory);
    return owner === power || (this.world.options.recontested_bases && contested && this.areEnemies(power, owner));
  }

  /** P3: the territories where the power can raise troops. */
  depotsOf(power: Power): string[] {
    return this.world.home(power).places_in.filter((id) => this.at(id).owner === power);
  }

  /** P4, P5: the zones where the power can launch ships, its default first. */
  shipyardsOf(power: Power): string[] {
    const working = this.world.bases.filter((base) => base.power === power && this.works(base));
    return distinct(working.map((base) => base.zone));
  }

  /** M1: the enemy that has mined a zone against this power. */
  minelayer(zone: string, power: Power): Power | undefined {
    return this.world.bases.find((base) => base.zone === zone && this.areEnemies(power, base.power) && this.works(base))
      ?.power;
  }

  /** V8, US2: the territory whose canal is shut to the power between two zones, if there is one. */
  shutCanal(from: string, to: string, power: Power): string | undefined {
    const canal = this.world.files.map.canals.find(({ between }) => between.includes(from) && between.includes(to));
    return canal && !this.areFriends(power, this.controller(canal.territory)) ? canal.territory : undefined;
  }

  /** I1: what each territory that the power controls would pay it now. */
  incomeOf(power: Power): { place: string; ipc: number }[] {
    const held = this.spacesWhere(({ owner }) => owner === power).filter((id) => this.controller(id) === power);
    return held.map((place) => ({ place, ipc: this.world.space(place).ipc })).filter(({ ipc }) => ipc > 0);
  }

  /** US1. Each `…Refusal` gives what forbids the troops to go, if anything does. */
  isolationRefusal(power: Power): Refusal | undefined {
    return this.isAtWar(power) ? undefined : refusal('aa1914.isolated', {}, 'US1');
  }

  /** R5, R6, US2 */
  entryRefusal(power: Power, to: string): Refusal | undefined {
    const { closed, shared } = this.at(to);
    const isAlly = this.world.sideOf(power) === 'allies';
    if (closed) return refusalAt('aa1914.closed', to, 'R5');
    if (shared && isAlly) return refusalAt('aa1914.shared-bars-allies', to, 'R6');
    const isNeutralAmerica = to === this.world.capitalOf('usa') && !this.isAtWar('usa');
    const isBarred = isNeutralAmerica && isAlly && power !== 'usa';
    return isBarred ? refusalAt('aa1914.america-is-neutral', to, 'US2') : undefined;
  }

  /** V3, for a land unit that starts the turn in `from`. It doesn't bind the way into a shared territory (R6). */
  withdrawalRefusal(power: Power, from: string, to: string): Refusal | undefined {
    if (!this.at(from).contested) return undefined;
    const isOpen = this.controller(to) === power || this.at(to).units[power] !== undefined || this.at(to).shared;
    if (isOpen) return undefined;
    return refusal('aa1914.pinned', { from: placeName(from), to: placeName(to) }, 'V3');
  }

  /** V5, R5 */
  overflightRefusal(id: string): Refusal | undefined {
    if (this.at(id).closed) return refusalAt('aa1914.closed', id, 'R5');
    const { minor } = this.world.space(id);
    if (!minor) return undefined;
    const isUntouched = minor.status === 'colony' ? this.at(id).owner === null : this.isDormant(id);
    const capital = minor.status === 'colony' ? minor.of : id;
    return isUntouched && this.patronOf(capital) === null ? refusalAt('aa1914.neutral-sky', id, 'V5') : undefined;
  }

  /** D3: the powers that may take a neutral's army against this invader, the default first. */
  sponsorsOf(place: string, invader: Power): Power[] {
    const { minor } = this.world.space(place);
    const ranked = minor?.status === 'colony' ? [] : Object.values(minor?.sponsors ?? {}).flat();
    return distinct([...ranked, ...this.world.powers]).filter((power) => this.areEnemies(invader, power));
  }
}
