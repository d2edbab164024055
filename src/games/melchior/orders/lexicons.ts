/** The language's words, gathered from the scenario, the verbs and the position. */

import { kept, Lexicon, type Name, oncePer, spellings, type Vocabulary } from '../../../kit/index.ts';
import { type Position, spellingsOf } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { World } from '../world/world.ts';
import { CIVIL, LINKS, MONEY, NOUNS } from './reading/keywords.ts';
import type { Meaning } from './reading/tokens.ts';
import { VERBS } from './verbs/index.ts';
import type { Spellings } from './vocabulary.ts';

export type Entries<Of = string> = (readonly [meaning: Of, spellings: readonly string[]])[];

/** For the shipped scenario's units. They are here so that games in progress have them too. */
const NICKNAMES: Readonly<Record<string, readonly string[]>> = {
  merchant: ['торговец', 'торговца'],
  heavy_cav: ['рыцарь', 'knight', 'knights'],
  siege: ['катапульта', 'catapult', 'catapults'],
  crossbow: ['арбалет'],
  spear: ['пикинёр', 'pikeman', 'pikemen'],
  archer: ['bowman', 'bowmen'],
};
const HIRED = ['mercenary', 'merc', 'наёмный', '용병'];

export function entriesOf(table: Readonly<Record<string, { readonly name: Name }>>): Entries {
  return Object.entries(table).map(([id, { name }]) => [id, spellings(id, name)]);
}

function zoneSpellings(number: number): string[] {
  const before = ['sea', 'zone', 'sea zone', 'sz', 'м/з', 'мз', 'морская зона', 'зона', 'море', '해역'];
  const after = ['м/з', 'мз', 'морская зона', 'зона', 'море', '번 해역'];
  return [...before.map((word) => `${word} ${number}`), ...after.map((word) => `${number} ${word}`)];
}

export function placeEntries(world: World): Entries {
  const numbered = (id: string): string[] => (world.isSea(id) ? zoneSpellings(world.zoneNumber(id)) : []);
  return entriesOf(world.map.spaces).map(([id, forms]) => [id, [...forms, ...numbered(id)]]);
}

export function unitEntries(world: World): Entries {
  const own = (id: string): string[] => [
    ...spellings(id, world.unit(id).name),
    world.unit(id).abbr,
    ...(NICKNAMES[id] ?? []),
  ];
  const hired = (form: string): string[] => [`${form}*`, ...HIRED.map((word) => `${word} ${form}`)];
  const asHired = (id: string): string[] => (world.isMercenary(id) ? own(world.kinOf(id)).flatMap(hired) : []);
  return world.unitOrder.map((id) => [id, [...own(id), ...asHired(id)]]);
}

export function tagged<Of extends string>(kinds: Readonly<Record<Of, Entries>>): Entries<Meaning<Of>> {
  const listed = Object.entries(kinds) as [Of, Entries][];
  return listed.flatMap(([kind, entries]) => entries.map(([id, forms]) => [{ kind, id }, forms] as const));
}

type CueTable = Readonly<Record<string, Spellings | false | undefined>>;

function cueEntries(tableOf: (name: string, verb: ReturnType<typeof VERBS.get>) => CueTable): Entries {
  const cues = VERBS.names.flatMap((name) => Object.entries(tableOf(name, VERBS.get(name))));
  return cues.flatMap(([cue, words]) => (words ? [[cue, [...words.en, ...words.ru, ...words.ko]] as const] : []));
}

const wordsOf = oncePer((world: World) => {
  const { map, tables } = world;
  const names = {
    place: placeEntries(world),
    nation: entriesOf({ ...map.nations, ...map.aiStates }),
    unit: unitEntries(world),
    good: entriesOf(tables.goods),
    building: entriesOf(tables.buildings).map(([id, forms]) => [id, [...forms, `${forms[0]}s`]] as const),
    tactic: entriesOf(tables.tactics),
  };
  const verb = cueEntries((name, { words, isNoun, otherWords }) => ({ [name]: !isNoun && words, ...otherWords }));
  const everyday = cueEntries((name, each) => ({ [name]: each.everyday, ...each.otherEveryday }));
  const nouns = cueEntries((name, each) => ({ [name]: each.isNoun ? each.words : each.nouns }));
  const keywords = tagged({
    verb,
    everyday,
    noun: [...Object.entries(NOUNS), ...nouns],
    link: Object.entries(LINKS),
    civil: Object.entries(CIVIL),
  });
  const things: Entries = [
    ['army', LINKS.army],
    ['garrison', LINKS.garrison],
    ['fleet', NOUNS.fleet],
    ['mercenaries', NOUNS.mercenaries],
    ['civil', CIVIL.things],
    // Each is several of the game's things, so no order takes it.
    ['vague', ['стена', 'пехота', 'конница', 'wall', 'walls', 'infantry', 'cavalry']],
  ];
  const vocabulary: Vocabulary<string> = {
    // A line that only looks like a pass loses nothing by being talk.
    verbs: new Lexicon([...verb.filter(([cue]) => cue !== 'pass'), ...nouns, ['civil', CIVIL.verbs]]),
    units: new Lexicon(names.unit),
    places: new Lexicon(names.place),
    seats: new Lexicon(names.nation),
    others: [new Lexicon([...things, ...names.good, ...names.building, ...names.tactic])],
    money: new Lexicon([['money', [...MONEY, 'xp', 'опыта', '경험치']]]),
    priced: VERBS.names.filter((name) => VERBS.get(name).isPriced),
  };
  // One lexicon, so that the longest spelling wins whatever its kind.
  return { all: new Lexicon<Meaning>([...tagged(names), ...keywords]), vocabulary };
});

const commandersBySeat = oncePer((_: Position['commanders']) => new Map<string, Lexicon<Meaning>>());

function commanderEntries({ commanders }: Position, seat: string): Entries {
  const own = Object.entries(commanders).filter(([, { nation }]) => nation === seat);
  return own.map(([id, commander]) => [id, [...Object.values(spellingsOf(id, commander)), id]]);
}

/** All that a nation's orders are read with. Only its own commanders are words (N4). */
export function lexiconsOf({ world, position }: Situation, seat: string): Lexicon<Meaning>[] {
  const make = (): Lexicon<Meaning> => new Lexicon(tagged({ commander: commanderEntries(position, seat) }));
  return [kept(commandersBySeat(position.commanders), seat, make), wordsOf(world).all];
}

/** The ruler is left out, since letters are signed with his name. */
export function vocabularyOf({ world, position }: Situation, seat: string): Vocabulary<string> {
  const { vocabulary } = wordsOf(world);
  const generals = commanderEntries(position, seat).filter(([id]) => !position.commanders[id]?.ruler);
  return { ...vocabulary, others: [...(vocabulary.others ?? []), new Lexicon(generals)] };
}
