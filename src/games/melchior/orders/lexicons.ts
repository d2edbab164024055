import { Lexicon, type Name, oncePer, spellings, type Vocabulary } from '../../../kit/index.ts';
import type { World } from '../world/world.ts';
import { type Meaning, meaningOf, type Token } from './terms.ts';
import { VERBS } from './verbs/index.ts';
import { CIVIL_WORDS, LINKS, NOUNS, NUMBER_WORDS, type Spellings } from './vocabulary.ts';

export type Entries<Of = string> = (readonly [meaning: Of, spellings: readonly string[]])[];

const HIRED = ['mercenary', 'merc', 'наёмный', '용병'];

export function entriesOf(table: Readonly<Record<string, { readonly name: Name }>>): Entries {
  return Object.entries(table).map(([id, { name }]) => [id, spellings(id, name)]);
}

function zoneSpellings(number: number): string[] {
  const before = ['sea', 'zone', 'sea zone', 'sz', 'м/з', 'мз', 'морская зона', '해역'];
  const after = ['м/з', 'мз', 'морская зона', '번 해역'];
  return [...before.map((word) => `${word} ${number}`), ...after.map((word) => `${number} ${word}`)];
}

export function placeEntries(world: World): Entries {
  const numbered = (id: string): string[] => (world.isSea(id) ? zoneSpellings(world.zoneNumber(id)) : []);
  return entriesOf(world.map.spaces).map(([id, forms]) => [id, [...forms, ...numbered(id)]]);
}

export function unitEntries(world: World): Entries {
  const own = (id: string): string[] => [...spellings(id, world.unit(id).name), world.unit(id).abbr];
  const hired = (form: string): string[] => [`${form}*`, ...HIRED.map((word) => `${word} ${form}`)];
  const asHired = (id: string): string[] => (world.isMercenary(id) ? own(world.kinOf(id)).flatMap(hired) : []);
  return world.unitOrder.map((id) => [id, [...own(id), ...asHired(id)]]);
}

export function tagged<Of extends string>(kinds: Readonly<Record<Of, Entries>>): Entries<Meaning<Of>> {
  const listed = Object.entries(kinds) as [Of, Entries][];
  return listed.flatMap(([kind, entries]) => entries.map(([id, forms]) => [{ kind, id }, forms] as const));
}

function cueEntries(cues: Readonly<Record<string, Spellings>>): Entries {
  return Object.entries(cues).map(([cue, { en, ru, ko }]) => [cue, [...en, ...ru, ...ko]]);
}

const VERB_CUES = VERBS.names.flatMap((name) => {
  const { words, isNoun, otherWords } = VERBS.get(name);
  return cueEntries({ ...(!isNoun && { [name]: words }), ...otherWords });
});
const NOUN_CUES = VERBS.names.flatMap((name) =>
  VERBS.get(name).isNoun ? cueEntries({ [name]: VERBS.get(name).words }) : [],
);

export function isVerb(token: Token): boolean {
  const cue = meaningOf(token, 'cue');
  return cue !== undefined && VERB_CUES.some(([verb]) => verb === cue);
}

interface Words extends Vocabulary<string> {
  /** Every word of the language, so that the longest spelling wins whatever its kind. */
  readonly all: Lexicon<Meaning>;
}

export const wordsOf = oncePer((world: World): Words => {
  const { map, tables } = world;
  const names = {
    place: placeEntries(world),
    nation: entriesOf({ ...map.nations, ...map.aiStates }),
    unit: unitEntries(world),
    good: entriesOf(tables.goods),
    building: entriesOf(tables.buildings),
    tactic: entriesOf(tables.tactics),
  };
  const keywords = tagged({
    cue: [...VERB_CUES, ...cueEntries(NOUNS), ...NOUN_CUES],
    link: Object.entries(LINKS),
    number: NUMBER_WORDS.map((forms, index) => [String(index + 1), forms]),
    civil: [['civil', CIVIL_WORDS]],
  });
  return {
    all: new Lexicon<Meaning>([...tagged(names), ...keywords]),
    verbs: new Lexicon(VERB_CUES),
    units: new Lexicon(names.unit),
    places: new Lexicon(names.place),
    seats: new Lexicon(names.nation),
    others: [new Lexicon([['army', LINKS.army], ...names.good, ...names.building, ...names.tactic])],
  };
});
