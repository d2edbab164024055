/** What never changes in a game: its map, powers, families and figures. */

import type { Name } from '../../base/names.ts';
import type { Troop } from './forces.ts';
import { NATIVES, type ScenarioFiles, type Space } from './scenario.ts';
import { settleTables, type Tables } from './tables.ts';

type NameKind = 'seat' | 'side' | 'holder' | 'place' | 'unit';

export interface World {
  readonly tables: Tables;
  readonly spaces: ReadonlyMap<string, Space>;
  /** In id order, as the rules take them. */
  readonly provinces: readonly string[];
  readonly seas: readonly string[];
  readonly powers: readonly string[];
  readonly families: readonly string[];
  readonly familiesOf: Readonly<Record<string, readonly string[]>>;
  readonly allegiance: Readonly<Record<string, string>>;
  readonly names: Readonly<Record<NameKind, Readonly<Record<string, Name>>>>;
  readonly opening: Readonly<Record<string, unknown>>;
}

export const UNIT_NAMES: Readonly<Record<Troop, Name>> = {
  guard: {
    en: 'guard',
    enPlural: 'guards',
    ru: 'гвардия',
    ruCounted: ['гвардия', 'гвардии', 'гвардий'],
    ko: '친위대',
    aliases: ['personal guard', 'личная гвардия', '근위대'],
  },
  militia: {
    en: 'militia',
    ru: 'ополчение',
    ruCounted: ['ополченец', 'ополченца', 'ополченцев'],
    ko: '민병',
    aliases: ['mil', 'militias', 'ополчения', 'ополчений', '민병대'],
  },
  mercenary: {
    en: 'mercenary',
    enPlural: 'mercenaries',
    ru: 'наёмники',
    ruCounted: ['наёмник', 'наёмника', 'наёмников'],
    ko: '용병',
    aliases: ['merc', 'mercs'],
  },
  native: {
    en: 'native',
    enPlural: 'natives',
    ru: 'местные',
    ruCounted: ['местный отряд', 'местных отряда', 'местных отрядов'],
    ko: '토착군',
    aliases: ['туземец', 'туземцы', 'варвары'],
  },
};

const NATIVES_NAME: Name = {
  en: 'Natives',
  ru: 'Местные',
  ko: '토착 세력',
  ruGender: 'pl',
  ruCases: { gen: 'Местных', dat: 'Местным', acc: 'Местных', ins: 'Местными', prep: 'Местных' },
};

export function buildWorld(
  { map, powers: { powers, families }, tables, opening }: ScenarioFiles,
  options: unknown,
): World {
  const familiesIn = (power: string): string[] => idsOf(families.filter((family) => family.power === power));
  return {
    tables: settleTables(tables, options),
    spaces: new Map(map.spaces.map((space) => [space.id, space])),
    provinces: idsOf(map.spaces.filter((space) => space.type === 'province')).sort(),
    seas: idsOf(map.spaces.filter((space) => space.type === 'sea')).sort(),
    powers: idsOf(powers),
    families: idsOf(families),
    familiesOf: Object.fromEntries(powers.map(({ id }) => [id, familiesIn(id)])),
    allegiance: Object.fromEntries(families.map(({ id, power }) => [id, power])),
    names: {
      seat: namesOf(families),
      side: namesOf(powers),
      holder: { ...namesOf(powers), [NATIVES]: NATIVES_NAME },
      place: namesOf(map.spaces),
      unit: UNIT_NAMES,
    },
    opening,
  };
}

function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map((item) => item.id);
}

function namesOf(items: readonly { readonly id: string; readonly name: Name }[]): Record<string, Name> {
  return Object.fromEntries(items.map(({ id, name }) => [id, name]));
}

/** For an id that the scenario, the position or the parser has already vouched for. */
export function known<T>(value: T | undefined, id: string): T {
  if (value === undefined) throw new RangeError(`Great Powers knows no "${id}"`);
  return value;
}

export function spaceOf(world: World, place: string): Space {
  return known(world.spaces.get(place), place);
}

export function allegianceOf(world: World, family: string): string {
  return known(world.allegiance[family], family);
}

export function familiesOf(world: World, power: string): readonly string[] {
  return known(world.familiesOf[power], power);
}

export function isProvince(world: World, place: string): boolean {
  return world.spaces.get(place)?.type === 'province';
}

export function isSea(world: World, place: string): boolean {
  return world.spaces.get(place)?.type === 'sea';
}

export function neighbours(world: World, place: string, type: Space['type']): string[] {
  return spaceOf(world, place).adjacent.filter((other) => spaceOf(world, other).type === type);
}

export function hasProperty(world: World, place: string, property: Space['properties'][number]): boolean {
  return spaceOf(world, place).properties.includes(property);
}
