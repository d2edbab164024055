/** Reads a battle put as text, for `odds`: docs/games/melchior/orders.md. */

import type { BareCode, Odds, OddsQuestion, Phrase, Reader } from '../../../kit/index.ts';
import { distinct, Lexicon, oncePer, phrase, readAll, refuse, sizeOf, sum } from '../../../kit/index.ts';
import { type Entries, entriesOf, placeEntries, tagged, unitEntries } from '../orders/lexicons.ts';
import { type Meaning, wordsIn } from '../orders/reading/tokens.ts';
import { type Battle, CITY, type Ground, type Side } from '../rules/battle/battle.ts';
import { groundOf, troopOf } from '../rules/battle/engagement.ts';
import { oddsOf } from '../rules/battle/reckoning.ts';
import { adjust, type Counts, HALF } from '../world/counts.ts';
import { NATIVES } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

const SIDE_FIGURES = {
  skill: ['скилл', 'навык', '기량'],
  org: ['организация', 'орг', '조직력'],
  morale: ['боевой дух', 'б/дух', '사기'],
  supply: ['снабжение', '보급'],
  width: ['ширина', 'фронт', '전선'],
};
const SIDE_FLAGS = { unpaid: ['без жалованья', '체불'], nordic: ['норманны', '노르드'] };
const SETTING_FLAGS = {
  river: ['река', '강'],
  strait: ['пролив', '해협'],
  landing: ['десант', '상륙'],
  blockade: ['блокада', '봉쇄'],
  'from desert': ['из пустыни', '사막에서'],
};
const CITY_WORDS = ['город', 'штурм', 'storm', '도시'];
const TRANSLATIONS: Readonly<Record<string, readonly string[]>> = {
  sea: ['море', '바다'],
  ocean: ['океан', '대양'],
  cold: ['холодный', '한랭'],
  temperate: ['умеренный', '온대'],
  warm: ['тёплый', '온난'],
  hot: ['жаркий', '고온'],
};

/** What a text said, by kind of word: `said.unit.spear` is 2 for "2 spear", and a bare word is 1. */
export type Said = Record<string, Counts | undefined>;

/** Each id is a spelling too. */
function lexiconOf(kinds: Readonly<Record<string, Entries>>): Lexicon<Meaning<string>> {
  return new Lexicon(tagged(kinds).map(([meaning, forms]) => [meaning, [meaning.id, ...forms]]));
}

function translated(table: Readonly<Record<string, unknown>>): Entries {
  return Object.keys(table).map((id) => [id, TRANSLATIONS[id] ?? []]);
}

function readTerms(reader: Reader, lexicon: Lexicon<Meaning<string>>, wanted: Phrase): Said {
  const said: Said = {};
  while (!reader.done) {
    if (reader.acceptWord(',', 'and', 'и')) continue;
    const before = reader.peek(lexicon) ? undefined : reader.acceptNumber();
    const { kind, id } = reader.expect(lexicon, wanted);
    const takesNumber = kind === 'unit' || kind === 'figure' || kind === CITY;
    const number = takesNumber ? (before ?? reader.acceptNumber() ?? reader.refuseNext(phrase('orders.a-number'))) : 1;
    const isBad = number < 0 || (kind === 'unit' && (number === 0 || number % HALF !== 0));
    if (isBad) refuse('melchior.bad-count', { word: String(number) });
    said[kind] ??= {};
    if (kind === 'unit') adjust(said[kind], id, number);
    else said[kind][id] = number;
  }
  return said;
}

function saidOf(said: Said, kind: string): string[] {
  return Object.keys(said[kind] ?? {});
}

const sideWords = oncePer((world: World) =>
  lexiconOf({
    unit: unitEntries(world),
    figure: Object.entries(SIDE_FIGURES),
    flag: Object.entries(SIDE_FLAGS),
    perk: entriesOf(world.tables.perks),
    tactic: entriesOf(world.tables.tactics),
  }),
);

const settingWords = oncePer((world: World) =>
  lexiconOf({
    place: placeEntries(world),
    terrain: entriesOf(world.tables.terrain),
    water: translated(world.tables.seaWidth),
    climate: translated(world.tables.weatherFaces),
    building: entriesOf(world.tables.buildings),
    flag: Object.entries(SETTING_FLAGS),
    [CITY]: [[CITY, CITY_WORDS]],
  }),
);

function read(world: World, text: string, words: typeof sideWords, wanted: BareCode): Said {
  return readAll(wordsIn(text), undefined, (reader) => readTerms(reader, words(world), phrase(wanted)));
}

export function readSide(world: World, text: string): Said {
  return read(world, text, sideWords, 'orders.a-unit');
}

export function readSetting(world: World, text: string): Said {
  return read(world, text, settingWords, 'melchior.a-condition');
}

export function answerOdds(world: World, { attack, defend, conditions }: OddsQuestion): Odds {
  return oddsOf(
    world,
    battleOf(world, readSide(world, attack), readSide(world, defend), readSetting(world, conditions)),
  );
}

function groundFor(world: World, setting: Said, hasShips: boolean): Ground {
  const { terrain: terrains, seaWidth, weatherFaces } = world.tables;
  const [place] = saidOf(setting, 'place');
  const citySize = setting[CITY]?.[CITY];
  if (place !== undefined) {
    const space = world.space(place);
    return groundOf(world, place, citySize ?? (space.kind === 'sea' ? 0 : space.size));
  }
  const isAshore = citySize !== undefined || setting.terrain !== undefined || setting.flag !== undefined;
  const [water = hasShips && !isAshore ? Object.keys(seaWidth)[0] : undefined] = saidOf(setting, 'water');
  if (water !== undefined) return { atSea: true, terrain: water, climate: '', width: seaWidth[water] ?? 0 };
  const [climate = 'temperate' in weatherFaces ? 'temperate' : ''] = saidOf(setting, 'climate');
  if (citySize !== undefined) return { atSea: false, terrain: CITY, climate, width: citySize };
  const [terrain = Object.keys(terrains)[0] ?? ''] = saidOf(setting, 'terrain');
  return { atSea: false, terrain, climate, width: terrains[terrain]?.width ?? 0 };
}

/** A side as the text puts it, and in all else like `usual`. Default: a nation that has nothing special. */
export function sideOf(world: World, said: Said, atSea: boolean, usual = plainSide(world)): Side {
  const {
    skill,
    org,
    morale = usual.morale,
    supply = usual.beyondSupply,
    width = usual.widthBonus,
  } = said.figure ?? {};
  const [perk] = saidOf(said, 'perk');
  const isLed = !atSea && (skill !== undefined || perk !== undefined);
  const units = { ...world.unitsOfKind(said.unit ?? {}, 'land'), ...(atSea ? shipsIn(world, said) : {}) };
  const changes = {
    units,
    ...(org !== undefined && { org, navalOrg: org }),
    ...(said.flag?.nordic && { nordic: true }),
  };
  return {
    lead: usual.lead,
    troops: usual.troops.map((troop) => ({ ...troop, ...changes })),
    leader: isLed ? { person: phrase('melchior.term-commander'), skill: skill ?? 1, perk } : undefined,
    morale,
    tactics: distinct([...usual.tactics, ...saidOf(said, 'tactic')]),
    widthBonus: width,
    unpaid: usual.unpaid || said.flag?.unpaid !== undefined,
    beyondSupply: supply,
  };
}

function plainSide(world: World): Side {
  const troops = [troopOf('army', NATIVES, { ...world.tables.nationDefaults, org: 1, navalOrg: 1, traits: [] }, {})];
  return { lead: NATIVES, troops, morale: 1, tactics: [], widthBonus: 0, unpaid: false, beyondSupply: 0 };
}

function shipsIn(world: World, said: Said): Counts {
  return world.unitsOfKind(said.unit ?? {}, 'warship');
}

function unitCount({ troops }: Side): number {
  return sum(troops.map(({ units }) => sizeOf(units)));
}

type Approach = Pick<Battle, 'attacker' | 'crossing' | 'fromDesert' | 'blockade' | 'escort'>;

/** What the text says of the attack, and of its way in. */
export function approachOf(world: World, attacker: Side, attack: Said, setting: Said, storm: boolean): Approach {
  if (unitCount(attacker) === 0) refuse('melchior.odds-no-attack', {});
  const flags = saidOf(setting, 'flag');
  const crossing = (['landing', 'strait', 'river'] as const).find((each) => flags.includes(each));
  const [escort] = attacker.troops.map((troop) => ({ ...troop, units: shipsIn(world, attack) }));
  return {
    attacker,
    crossing,
    fromDesert: flags.includes('from desert'),
    blockade: storm && crossing !== 'landing' && flags.includes('blockade'),
    escort: storm && crossing === 'landing' ? escort : undefined,
  };
}

function battleOf(world: World, attack: Said, defend: Said, setting: Said): Battle {
  const ground = groundFor(world, setting, sizeOf(shipsIn(world, attack)) + sizeOf(shipsIn(world, defend)) > 0);
  const storm = ground.terrain === CITY;
  const approach = approachOf(world, sideOf(world, attack, ground.atSea), attack, setting, storm);
  const defender = sideOf(world, defend, ground.atSea);
  const forts = ground.atSea ? [] : saidOf(setting, 'building').filter((id) => world.building(id).fort > 0);
  if (unitCount(defender) + forts.length === 0) refuse('melchior.odds-no-defence', {});
  const naturalDefence = world.tables.terrain[ground.terrain]?.defence ?? 0;
  return { ...approach, defender, ground, storm, naturalDefence, forts };
}
