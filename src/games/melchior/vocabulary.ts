import { type Name, spellings } from '../../base/names.ts';
import { Lexicon } from '../../kit/orders/lexicon.ts';
import type { Vocabulary } from '../../kit/orders/reading.ts';
import { CIVIL_WORDS, LINKS, NOUNS, NUMBER_WORDS, VERBS } from './keywords.ts';
import type { World } from './world.ts';

export const NAME_KINDS = ['place', 'nation', 'unit', 'good', 'building', 'tactic'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

export interface Meaning {
  readonly kind: NameKind | 'commander' | 'cue' | 'link' | 'number' | 'civil';
  readonly id: string;
}

export type Entries = (readonly [id: string, spellings: readonly string[]])[];

export interface Words extends Vocabulary<string> {
  /** Every word of the language, so that the longest spelling wins whatever its kind. */
  readonly all: Lexicon<Meaning>;
}

export function entriesOf(table: Readonly<Record<string, { readonly name: Name }>>): Entries {
  return Object.entries(table).map(([id, { name }]) => [id, spellings(id, name)]);
}

function zoneSpellings(number: number): string[] {
  const before = ['sea', 'zone', 'sea zone', 'sz', 'м/з', 'мз', 'морская зона', '해역'].map(
    (word) => `${word} ${number}`,
  );
  return [...before, ...['м/з', 'мз', 'морская зона', '번 해역'].map((word) => `${number} ${word}`)];
}

export function placeEntries(world: World): Entries {
  return entriesOf(world.map.spaces).map(([id, forms]) => [
    id,
    world.isSea(id) ? [...forms, ...zoneSpellings(world.zoneNumber(id))] : forms,
  ]);
}

export function unitEntries(world: World): Entries {
  const own = (id: string): string[] => [...spellings(id, world.unit(id).name), world.unit(id).abbr];
  const hired = (form: string): string[] => [
    `${form}*`,
    `mercenary ${form}`,
    `merc ${form}`,
    `наёмный ${form}`,
    `용병 ${form}`,
  ];
  return world.unitOrder.map((id) => [
    id,
    world.isMercenary(id) ? [...own(id), ...own(world.kinOf(id)).flatMap(hired)] : own(id),
  ]);
}

function tagged(kind: Meaning['kind'], entries: Entries): [Meaning, readonly string[]][] {
  return entries.map(([id, forms]) => [{ kind, id }, forms]);
}

export function wordsOf(world: World): Words {
  const { map, tables } = world;
  const names: Record<NameKind, Entries> = {
    place: placeEntries(world),
    nation: entriesOf({ ...map.nations, ...map.aiStates }),
    unit: unitEntries(world),
    good: entriesOf(tables.goods),
    building: entriesOf(tables.buildings),
    tactic: entriesOf(tables.tactics),
  };
  return {
    all: new Lexicon([
      ...NAME_KINDS.flatMap((kind) => tagged(kind, names[kind])),
      ...tagged('cue', Object.entries({ ...VERBS, ...NOUNS })),
      ...tagged('link', Object.entries(LINKS)),
      ...tagged(
        'number',
        NUMBER_WORDS.map((forms, index) => [String(index + 1), forms]),
      ),
      ...tagged('civil', [['civil', CIVIL_WORDS]]),
    ]),
    verbs: new Lexicon(Object.entries(VERBS)),
    units: new Lexicon(names.unit),
    places: new Lexicon(names.place),
    others: [new Lexicon([...names.nation, ...names.good, ...names.building, ...names.tactic])],
  };
}
