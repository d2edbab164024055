import { byId, existing, idsOf, type Name } from '../../../kit/index.ts';
import { NATIVES_NAME, UNIT_NAMES } from './names.ts';
import { type Options, settleTables } from './options.ts';
import { NATIVES } from './pieces.ts';
import type { ScenarioFiles, Space, Tables } from './scenario.ts';

/** What never changes in a game: its map, powers, families and figures. */
export class World {
  readonly tables: Tables;
  /** In id order, as the rules take them. */
  readonly provinces: readonly string[];
  readonly seas: readonly string[];
  readonly powers: readonly string[];
  readonly families: readonly string[];
  /** Each power's families. */
  readonly sides: Readonly<Record<string, readonly string[]>>;
  readonly names: Readonly<Record<'seat' | 'side' | 'holder' | 'place' | 'unit', Readonly<Record<string, Name>>>>;
  private readonly spaces: ReadonlyMap<string, Space>;
  private readonly allegiances: Readonly<Record<string, string>>;

  constructor(
    readonly files: ScenarioFiles,
    options: Options,
  ) {
    const { spaces } = files.map;
    const { powers, families } = files.powers;
    this.tables = settleTables(files.tables, options);
    this.spaces = new Map(spaces.map((space) => [space.id, space]));
    this.provinces = idsOf(spaces.filter((space) => space.type === 'province')).sort();
    this.seas = idsOf(spaces.filter((space) => space.type === 'sea')).sort();
    this.powers = idsOf(powers);
    this.families = idsOf(families);
    this.sides = byId(powers, ({ id }) => idsOf(families.filter((family) => family.power === id)));
    this.allegiances = byId(families, (family) => family.power);
    const side = byId(powers, ({ name }) => name);
    this.names = {
      seat: byId(families, ({ name }) => name),
      side,
      holder: { ...side, [NATIVES]: NATIVES_NAME },
      place: byId(spaces, ({ name }) => name),
      unit: UNIT_NAMES,
    };
  }

  space(place: string): Space {
    return existing(this.spaces.get(place), place);
  }

  isProvince(place: string): boolean {
    return this.space(place).type === 'province';
  }

  isSea(place: string): boolean {
    return this.space(place).type === 'sea';
  }

  neighbours(place: string, type: Space['type']): string[] {
    return this.space(place).adjacent.filter((other) => this.space(other).type === type);
  }

  hasProperty(place: string, property: Space['properties'][number]): boolean {
    return this.space(place).properties.includes(property);
  }

  powerOf(family: string): string {
    return existing(this.allegiances[family], family);
  }

  familiesOf(power: string): readonly string[] {
    return existing(this.sides[power], power);
  }

  /** U3 */
  militiaPowerAt(freedom: number): number {
    const band = this.tables.militiaPower.find((each) => each.minFreedom <= freedom && freedom <= each.maxFreedom);
    return existing(band, `freedom ${freedom}`).power;
  }
}
