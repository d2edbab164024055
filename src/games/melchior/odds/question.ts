/** Reads a battle put as text, for `odds`: docs/games/melchior/orders.md. */

import type { BareCode, Odds, OddsQuestion, Phrase, Reader } from '../../../kit/index.ts';
import { Lexicon, oncePer, phrase, readAll, refuse, sizeOf } from '../../../kit/index.ts';
import { type Entries, entriesOf, placeEntries, tagged, unitEntries } from '../orders/lexicons.ts';
import { type Meaning, wordsIn } from '../orders/terms.ts';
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
type Said = Record<string, Counts | undefined>;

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

export function answerOdds(world: World, { attack, defend, conditions }: OddsQuestion): Odds {
  const read = (text: string, words: typeof sideWords, wanted: BareCode): Said =>
    readAll(wordsIn(text), undefined, (reader) => readTerms(reader, words(world), phrase(wanted)));
  const attacker = read(attack, sideWords, 'orders.a-unit');
  const defender = read(defend, sideWords, 'orders.a-unit');
  return oddsOf(world, battleOf(world, attacker, defender, read(conditions, settingWords, 'melchior.a-condition')));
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

function sideOf(world: World, said: Said, units: Readonly<Counts>, atSea: boolean): Side {
  const { skill, org = 1, morale = 1, supply = 0, width = 0 } = said.figure ?? {};
  const [perk] = saidOf(said, 'perk');
  const traits = said.flag?.nordic ? ['nordic' as const] : [];
  const attributes = { ...world.tables.nationDefaults, org, navalOrg: org, traits };
  const isLed = !atSea && (skill !== undefined || perk !== undefined);
  return {
    lead: NATIVES,
    troops: [troopOf('army', NATIVES, attributes, units)],
    leader: isLed ? { person: phrase('melchior.term-commander'), skill: skill ?? 1, perk } : undefined,
    morale,
    tactics: saidOf(said, 'tactic'),
    widthBonus: width,
    unpaid: said.flag?.unpaid !== undefined,
    beyondSupply: supply,
  };
}

function battleOf(world: World, attack: Said, defend: Said, setting: Said): Battle {
  const ships = (said: Said): Counts => world.unitsOfKind(said.unit ?? {}, 'warship');
  const ground = groundFor(world, setting, sizeOf(ships(attack)) + sizeOf(ships(defend)) > 0);
  const { atSea } = ground;
  const fighting = (said: Said): Counts => ({
    ...world.unitsOfKind(said.unit ?? {}, 'land'),
    ...(atSea ? ships(said) : {}),
  });
  const forts = atSea ? [] : saidOf(setting, 'building').filter((id) => world.building(id).fort > 0);
  if (sizeOf(fighting(attack)) === 0) refuse('melchior.odds-no-attack', {});
  if (sizeOf(fighting(defend)) + forts.length === 0) refuse('melchior.odds-no-defence', {});

  const flags = saidOf(setting, 'flag');
  const storm = ground.terrain === CITY;
  const crossing = (['landing', 'strait', 'river'] as const).find((each) => flags.includes(each));
  const [escort] = sideOf(world, attack, ships(attack), atSea).troops;
  return {
    attacker: sideOf(world, attack, fighting(attack), atSea),
    defender: sideOf(world, defend, fighting(defend), atSea),
    ground,
    storm,
    crossing,
    fromDesert: flags.includes('from desert'),
    blockade: storm && crossing !== 'landing' && flags.includes('blockade'),
    naturalDefence: world.tables.terrain[ground.terrain]?.defence ?? 0,
    forts,
    escort: storm && crossing === 'landing' ? escort : undefined,
  };
}
