/** The words of the order language, in English, Russian and Korean. */

import { type Name, spellings } from '../../../base/names.ts';
import { Lexicon } from '../../../kit/orders/lexicon.ts';
import type { Vocabulary } from '../../../kit/orders/reading.ts';
import { UNITS } from '../position.ts';
import { known, type World } from '../world.ts';

const VERBS = {
  pass: ['пас', 'пасую', 'пропуск', 'пропустить ход', 'пропускаю ход', '패스'],
  propose: ['предложить', 'предложи', 'предложите', 'предлагаю', 'предлагаем', '제안', '발의'],
  create: ['создать', 'создай', 'создайте', 'создаю', '창설'],
  pay: ['передать', 'передай', 'передайте', 'передаю', 'заплатить', 'заплати', '지불', '송금'],
  annex: ['аннексировать', 'аннексируй', 'аннексируйте', 'аннексирую', '병합', '합병'],
  sphere: ['включить', 'включи', 'включите', 'включаю', '편입'],
  vote: ['голосовать', 'голосуй', 'голосуйте', 'голосую', 'голосуем', 'проголосовать', 'проголосуй', '투표'],
  abstain: ['воздержаться', 'воздержись', 'воздержитесь', 'воздерживаюсь', '기권'],
  veto: ['вето', 'наложить вето', 'наложи вето', 'накладываю вето', '거부', '거부권'],
  bid: ['bids', 'ставка', 'ставки', 'ставлю', '입찰'],
  disband: ['распустить', 'распусти', 'распустите', 'распускаю', '해산'],
  recall: ['отозвать', 'отзови', 'отзовите', 'отзываю', '소환', '철수'],
  assign: ['назначить', 'назначь', 'назначьте', 'назначаю', '배치'],
  build: ['построить', 'построй', 'постройте', 'строить', 'строю', '건설'],
  hold: ['устроить', 'устрой', 'устройте', 'устраиваю', 'провести', 'проведи', '개최'],
  fleet: ['флот', '함대', '파견', '함대 파견'],
  move: [
    ...['march', '이동'],
    ...['двигать', 'двигай', 'двигайте', 'двигаю', 'двинуть', 'двинь', 'двигается', 'идти', 'иди', 'идите', 'идёт'],
  ],
} as const;
export type Verb = keyof typeof VERBS;

/** Verbs that a player may well try, though no order has them. */
const MISTAKEN_VERBS = [
  ...['attack', 'conquer', 'invade', 'besiege', 'occupy', 'capture', 'sail', 'send', 'give', 'bribe', 'transfer'],
  ...['buy', 'hire', 'recruit', 'raise', 'appoint', 'reinforce', 'attach', 'dismiss'],
  ...['атакую', 'нападаю', 'осаждаю', 'отправляю', 'отправь', 'даю', 'плачу', 'покупаю', 'нанимаю', 'призываю'],
];

export function isMistakenVerb(key: string): boolean {
  const isRussianInfinitive = /^[а-я]+(?:[аеиуыя]ть|сть|[йс]ти)(?:с[яь])?$/.test(key) && !key.endsWith('ость');
  return isRussianInfinitive || MISTAKEN_VERBS.includes(key);
}

const KEYWORDS = {
  // «предлагаю назначить Фабиев наместниками»
  enact: ['create', 'appoint', 'создать', 'назначить', 'сделать', 'избрать', 'провести', 'объявить'],
  army: ['армия', 'армию', 'армии', 'армией', '군대'],
  commander: ['полководец', 'полководца', 'полководцем', 'командующего', '사령관'],
  levy: ['призыв', 'призвать', '징집'],
  governor: ['наместник', '총독'],
  ruler: ['правитель', 'правящая семья', '통치자'],
  freedom: ['свобода', 'уровень свободы', '자유', '자유도'],
  up: ['повысить', 'поднять', '인상', '상승'],
  down: ['понизить', 'снизить', '인하', '하락'],
  yes: ['за', 'да', '찬성'],
  no: ['against', 'против', 'нет', '반대'],
  abstain: ['воздержаться', 'воздержись', 'воздерживаюсь', '기권'],
  road: ['roads', 'дорога', '도로'],
  temple: ['храм', '신전'],
  port: ['порт', '항구'],
  post: ['trading post', 'фактория', 'торговая фактория', '교역소'],
  games: ['игры', '경기', '경기 대회'],
  sphere: ['sphere of influence', 'сфера', 'сфера влияния', '세력권'],
} as const;
export type Keyword = keyof typeof KEYWORDS;

/** They stand before what they govern. */
const PREPOSITIONS = {
  to: ['in', 'into', 'at', 'on', 'в', 'во', 'на'],
  from: ['из', 'с', 'со', 'от'],
  via: ['through', 'через', 'по'],
  for: ['under', 'under command of', 'under the command of', 'для', 'под', 'под командованием', 'под началом'],
} as const;

/** Korean puts them after, where they stand apart: after a number, or as a word of their own. */
const POSTPOSITIONS = {
  to: ['로', '으로', '에', '에게', '까지', '도착'],
  from: ['에서', '부터', '출발'],
  via: ['경유', '거쳐', '지나'],
} as const;

const NUMERALS = {
  1: ['one', 'один', 'одно', 'одного', 'одну'],
  2: ['two', 'два', 'две', 'двух'],
  3: ['three', 'три', 'трёх'],
  4: ['four', 'четыре', 'четырёх'],
  5: ['five', 'пять'],
} as const;

/** Words that add nothing to an order. */
const FILLERS = [
  ...['a', 'an', 'the', 'of', 'as', 'and', 'my', 'new', 'please', 'family', 'province', 'motion', 'motions'],
  ...['talent', 'talents', 'squadron', 'squadrons', 'unit', 'units'],
  ...['и', 'свою', 'новая', 'пожалуйста', 'семья', 'провинция', 'предложение', 'талант', 'эскадра', 'отряд'],
  ...[
    '을',
    '를',
    '이',
    '가',
    '은',
    '는',
    '과',
    '와',
    '의',
    '및',
    '개',
    '번',
    '척',
    '부대',
    '전대',
    '달란트',
    '안건',
    '지휘',
    '함대',
  ],
];

export type WordKind = 'place' | 'family' | 'power' | 'unit' | 'keyword' | 'number' | 'before' | 'after' | 'filler';

export interface Words extends Vocabulary<Verb> {
  /** Every word but the verbs. A meaning is a kind and an id: `place:latium`. */
  readonly terms: Lexicon<string>;
}

type Entry = readonly [meaning: string, spellings: readonly string[]];

function fromNames(kind: WordKind, names: Readonly<Record<string, Name>>): Entry[] {
  return Object.entries(names).map(([id, name]) => [`${kind}:${id}`, spellings(id, name)]);
}

function fromLists(kind: WordKind, lists: Readonly<Record<string, readonly string[]>>, withKey = true): Entry[] {
  return Object.entries(lists).map(([id, forms]) => [`${kind}:${id}`, withKey ? [id, ...forms] : forms]);
}

/** «море» and "sea" may be left out. */
function withShortForms([meaning, forms]: Entry): Entry {
  return [meaning, [...forms, ...forms.map((form) => form.replace(/ (?:sea|мор[а-я]+)$/i, ''))]];
}

export function buildWords({ names }: World): Words {
  const places = fromNames('place', names.place).map(withShortForms);
  const units = fromNames('unit', Object.fromEntries(UNITS.map((unit) => [unit, known(names.unit[unit], unit)])));
  const others = [
    ...fromNames('family', names.seat),
    ...fromNames('power', names.side),
    ...fromLists('keyword', KEYWORDS),
    ...fromLists('number', NUMERALS, false),
  ];
  const grammar: Entry[] = [
    ...fromLists('before', PREPOSITIONS),
    ...fromLists('after', POSTPOSITIONS, false),
    ['filler:', FILLERS],
  ];
  return {
    verbs: Lexicon.ofKeywords<Verb>(VERBS),
    places: new Lexicon(places),
    units: new Lexicon(units),
    others: [new Lexicon(others)],
    terms: new Lexicon([...places, ...units, ...others, ...grammar]),
  };
}
