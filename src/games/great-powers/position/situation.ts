import { existing } from '../../../kit/index.ts';
import { flagOf, type Improvement } from '../world/pieces.ts';
import type { Tables } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import type { Army, Family, Position, Power, Province, Sea } from './position.ts';

/** Questions about a position, in the terms of the rule page. */
export class Situation {
  readonly tables: Tables;

  constructor(
    readonly world: World,
    readonly position: Position,
  ) {
    this.tables = world.tables;
  }

  province(place: string): Province {
    return existing(this.position.spaces[place], place) as Province;
  }

  sea(place: string): Sea {
    return existing(this.position.spaces[place], place) as Sea;
  }

  power(id: string): Power {
    return existing(this.position.powers[id], id);
  }

  family(id: string): Family {
    return existing(this.position.families[id], id);
  }

  army(id: string): Army {
    return existing(this.position.armies[id], id);
  }

  hasArmy(id: string): boolean {
    return this.position.armies[id] !== undefined;
  }

  get armies(): string[] {
    return Object.keys(this.position.armies).sort();
  }

  /** `except` passes over one power's: while a battle is fought, the attacker stands in the province as well. */
  armyAt(place: string, except?: string): string | undefined {
    for (const id in this.position.armies) {
      if (this.position.armies[id]?.at === place && flagOf(id) !== except) return id;
    }
    return undefined;
  }

  armiesOf(power: string): string[] {
    return this.armies.filter((id) => flagOf(id) === power);
  }

  commandsOf(family: string): string[] {
    return this.armies.filter((id) => this.army(id).commander === family);
  }

  /** The army in which a family's guard serves. */
  guardPost(family: string): string | undefined {
    return this.commandsOf(family).find((id) => this.army(id).units.guard);
  }

  /** G3 */
  isVacant(place: string): boolean {
    return this.province(place).natives === 0 && this.armyAt(place) === undefined;
  }

  /** M9 */
  holdsAlly(place: string, power: string): boolean {
    const army = this.armyAt(place);
    const { natives, patron } = this.province(place);
    return (army !== undefined && flagOf(army) === power) || (natives > 0 && patron === power);
  }

  /** M5 */
  holdsEnemy(place: string, power: string): boolean {
    return this.armyAt(place, power) !== undefined || hasHostileNatives(this.province(place), power);
  }

  provincesWhere(fits: (province: Province) => boolean): string[] {
    return this.world.provinces.filter((place) => fits(this.province(place)));
  }

  provincesOf(power: string): string[] {
    return this.provincesWhere((province) => province.owner === power);
  }

  calmProvincesOf(power: string): string[] {
    return this.provincesWhere((province) => province.owner === power && isCalm(province));
  }

  freeClientsOf(power: string): string[] {
    return this.provincesWhere((province) => province.patron === power && !province.occupier);
  }

  governedBy(family: string): string[] {
    return this.provincesWhere((province) => province.governor === family);
  }

  /** G7. The sort is stable, so ties go by id. */
  mostPopulous(power: string): string | undefined {
    return this.provincesOf(power).sort((a, b) => this.province(b).population - this.province(a).population)[0];
  }

  isRuler(family: string): boolean {
    return this.power(this.world.powerOf(family)).ruler === family;
  }

  /** G7: those whose power has not fallen. */
  get familiesInGame(): string[] {
    return this.world.families.filter((family) => !this.power(this.world.powerOf(family)).out);
  }

  /** G5 */
  bySeniority(power: string): string[] {
    const { ruler } = this.power(power);
    const others = this.world.familiesOf(power).filter((family) => family !== ruler);
    return [ruler, ...others.sort().sort((a, b) => this.family(b).influence - this.family(a).influence)];
  }

  /** Every family still in: powers in turn order, and each by seniority (M3). */
  get precedence(): string[] {
    return this.position.order.flatMap((power) => this.bySeniority(power));
  }

  /** A1 */
  armyLimit(power: string): number {
    const owned = this.provincesOf(power).length;
    return Math.max(0, ...this.tables.armyLimit.filter((row) => owned >= row.minProvinces).map((row) => row.armies));
  }

  /** U6 */
  guardPowerFor(family: string): number {
    const isWarlike = this.governedBy(family).some((place) => this.world.hasProperty(place, 'warlike'));
    return this.tables.guardPower[isWarlike ? 'warlike' : 'normal'];
  }
}

/** G3 */
export function holderOf({ occupier, owner, patron }: Province): string | undefined {
  return occupier ?? owner ?? patron;
}

/** G3 */
export function isCalm(province: Province): boolean {
  return province.occupier === undefined && province.revolt === 0;
}

export function hasImprovement(province: Province, improvement: Improvement): boolean {
  return improvement === 'post' ? province.post !== undefined : province.buildings.includes(improvement);
}

/** M5 */
export function hasHostileNatives({ natives, patron }: Province, power: string): boolean {
  return natives > 0 && patron !== power;
}

/** O1 */
export function causesAttrition({ owner, patron, occupier, kind }: Province, power: string): boolean {
  return owner !== power && occupier !== power && !(patron === power && kind === 'civilised');
}
