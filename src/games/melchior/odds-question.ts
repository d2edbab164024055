/** Reads a battle put as text, for `odds`: docs/games/melchior/orders.md. */

import { phrase } from '../../base/phrase.ts';
import { failure, type Result, success } from '../../base/result.ts';
import { Lexicon } from '../../kit/orders/lexicon.ts';
import { type Reader, readWith } from '../../kit/orders/reader.ts';
import type { OddsQuestion } from '../../kit/views.ts';
import { type Battle, CITY, type Ground, type Side } from './battle.ts';
import { adjust, type Counts, HALF, totalOf } from './counts.ts';
import { groundOf, troopOf } from './engagement.ts';
import { NATIVES } from './position.ts';
import { wordsIn } from './tokens.ts';
import { type Entries, entriesOf, placeEntries, unitEntries } from './vocabulary.ts';
import type { World } from './world.ts';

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
type Term = readonly [kind: string, id: string];

function lexiconOf(kinds: Readonly<Record<string, Entries>>): Lexicon<Term> {
  return new Lexicon(
    Object.entries(kinds).flatMap(([kind, entries]) =>
      entries.map(([id, forms]): [Term, string[]] => [
        [kind, id],
        [id, ...forms],
      ]),
    ),
  );
}

function translated(table: Readonly<Record<string, unknown>>): Entries {
  return Object.keys(table).map((id) => [id, TRANSLATIONS[id] ?? []]);
}

function readTerms(reader: Reader, lexicon: Lexicon<Term>, wanted: string): Said {
  const said: Said = {};
  while (!reader.done) {
    if (reader.acceptWord(',', 'and', 'и')) continue;
    const before = reader.peek(lexicon) ? undefined : reader.acceptNumber();
    const [kind, id] = reader.expect(lexicon, phrase(wanted));
    const takesNumber = kind === 'unit' || kind === 'figure' || kind === CITY;
    const number = takesNumber ? (before ?? reader.acceptNumber() ?? reader.refuseNext(phrase('orders.a-number'))) : 1;
    if (number < 0 || (kind === 'unit' && (number === 0 || number % HALF !== 0))) {
      reader.refuse(phrase('melchior.bad-count', { word: String(number) }));
    }
    said[kind] ??= {};
    if (kind === 'unit') adjust(said[kind], id, number);
    else said[kind][id] = number;
  }
  return said;
}

function idsOf(said: Said, kind: string): string[] {
  return Object.keys(said[kind] ?? {});
}

export interface QuestionWords {
  readonly sideWords: Lexicon<Term>;
  readonly settingWords: Lexicon<Term>;
}

export function questionWordsOf(world: World): QuestionWords {
  const { tables } = world;
  const sideWords = lexiconOf({
    unit: unitEntries(world),
    figure: Object.entries(SIDE_FIGURES),
    flag: Object.entries(SIDE_FLAGS),
    perk: entriesOf(tables.perks),
    tactic: entriesOf(tables.tactics),
  });
  const settingWords = lexiconOf({
    place: placeEntries(world),
    terrain: entriesOf(tables.terrain),
    water: translated(tables.seaWidth),
    climate: translated(tables.weatherFaces),
    building: entriesOf(tables.buildings),
    flag: Object.entries(SETTING_FLAGS),
    [CITY]: [[CITY, CITY_WORDS]],
  });
  return { sideWords, settingWords };
}

export function readQuestion(
  world: World,
  { sideWords, settingWords }: QuestionWords,
  question: OddsQuestion,
): Result<Battle> {
  const read = (text: string, lexicon: Lexicon<Term>, wanted: string): Result<Said> =>
    readWith(wordsIn(text), (reader) => readTerms(reader, lexicon, wanted));
  const attack = read(question.attack, sideWords, 'orders.a-unit');
  if (!attack.ok) return attack;
  const defend = read(question.defend, sideWords, 'orders.a-unit');
  if (!defend.ok) return defend;
  const setting = read(question.conditions, settingWords, 'melchior.a-condition');
  return setting.ok ? battleOf(world, attack.value, defend.value, setting.value) : setting;
}

function groundFor(world: World, setting: Said, hasShips: boolean): Ground {
  const { terrain: terrains, seaWidth, weatherFaces } = world.tables;
  const [place] = idsOf(setting, 'place');
  const citySize = setting[CITY]?.[CITY];
  if (place !== undefined) {
    const space = world.space(place);
    return groundOf(world, place, citySize ?? (space.kind === 'sea' ? 0 : space.size));
  }
  const isAshore = citySize !== undefined || setting.terrain !== undefined || setting.flag !== undefined;
  const [water = hasShips && !isAshore ? Object.keys(seaWidth)[0] : undefined] = idsOf(setting, 'water');
  if (water !== undefined) return { atSea: true, terrain: water, climate: '', width: seaWidth[water] ?? 0 };
  const [climate = 'temperate' in weatherFaces ? 'temperate' : ''] = idsOf(setting, 'climate');
  if (citySize !== undefined) return { atSea: false, terrain: CITY, climate, width: citySize };
  const [terrain = Object.keys(terrains)[0] ?? ''] = idsOf(setting, 'terrain');
  return { atSea: false, terrain, climate, width: terrains[terrain]?.width ?? 0 };
}

function sideOf(world: World, said: Said, units: Readonly<Counts>, atSea: boolean): Side {
  const { skill, org = 1, morale = 1, supply = 0, width = 0 } = said.figure ?? {};
  const [perk] = idsOf(said, 'perk');
  const traits = said.flag?.nordic ? ['nordic' as const] : [];
  const attributes = { ...world.tables.nationDefaults, org, navalOrg: org, traits };
  const isLed = !atSea && (skill !== undefined || perk !== undefined);
  return {
    lead: NATIVES,
    troops: [troopOf('army', NATIVES, attributes, units)],
    leader: isLed ? { person: phrase('melchior.term-commander'), skill: skill ?? 1, perk } : undefined,
    morale,
    tactics: idsOf(said, 'tactic'),
    widthBonus: width,
    unpaid: said.flag?.unpaid !== undefined,
    beyondSupply: supply,
  };
}

function battleOf(world: World, attack: Said, defend: Said, setting: Said): Result<Battle> {
  const ships = (said: Said): Counts => world.unitsOfKind(said.unit ?? {}, 'warship');
  const ground = groundFor(world, setting, totalOf(ships(attack)) + totalOf(ships(defend)) > 0);
  const { atSea } = ground;
  const fighting = (said: Said): Counts => ({
    ...world.unitsOfKind(said.unit ?? {}, 'land'),
    ...(atSea ? ships(said) : {}),
  });
  const forts = atSea ? [] : idsOf(setting, 'building').filter((id) => world.building(id).fort > 0);
  if (totalOf(fighting(attack)) === 0) return failure(phrase('melchior.odds-no-attack'));
  if (totalOf(fighting(defend)) + forts.length === 0) return failure(phrase('melchior.odds-no-defence'));

  const flags = idsOf(setting, 'flag');
  const storm = ground.terrain === CITY;
  const crossing = (['landing', 'strait', 'river'] as const).find((each) => flags.includes(each));
  const [escort] = sideOf(world, attack, ships(attack), atSea).troops;
  return success({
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
  });
}
