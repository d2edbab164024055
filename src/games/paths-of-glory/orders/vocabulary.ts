/** The words that more than one verb reads. Each lists its Russian form, then its Korean, then any others. */

import type { Turn } from '../../../kit/index.ts';
import { type Verb as AnyVerb, byKey, Lexicon, oncePer, type Reader, spellings, wordList } from '../../../kit/index.ts';
import type { Attack, QuestionKind } from '../position/action.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Order, Ordered, VerbName } from '../rules/order.ts';
import type { Plan } from '../rules/plan.ts';
import { poolNames } from '../world/names.ts';
import { SIDES, type Side } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export const SMALL_WORDS = {
  from: ['из', '출발', 'с', 'со', 'от', 'out of'],
  to: [
    'в',
    '도착',
    'во',
    'на',
    'into',
    '->',
    ...wordList(
      'over to, on to, onto, and on to, then to, and then to, then on to, up to, down to, и далее в, затем в',
    ),
  ],
  at: ['у', '위치', 'in', 'на', 'в', 'во'],
  with: ['силами', '투입', 'картой', 'by'],
  and: ['и', '및', ',', '그리고'],
  via: ['через', '경유', 'through', 'thru'],
  none: ['нет', '없음', 'no', 'без'],
  all: ['все', '전부'],
  always: ['всегда', '항상'],
  farthest: ['дальше', '최대'],
  for: ['как', 'as', 'на'],
} as const;
export type SmallWord = keyof typeof SMALL_WORDS;
export const SMALL = Lexicon.ofKeywords(SMALL_WORDS);

export const MODE_WORDS = {
  ops: [
    'операции',
    '작전',
    'op',
    'operations',
    'operation',
    'опс',
    ...wordList('ops points, operation points, operations points, очки операций, 작전 포인트, 작전 점수'),
  ],
  sr: [
    'сп',
    '전략이동',
    'srs',
    'strategic redeployment',
    'strat redeployment',
    'redeployment',
    'переброска',
    '전략 이동',
  ],
  rp: [
    'оп',
    '보충',
    'replacements',
    'rps',
    'replacement',
    'replacement points',
    'пополнения',
    ...wordList('очки пополнения, 보충 포인트, 보충 점수'),
  ],
  event: ['событие', '이벤트', 'ev', 'evt', 'ивент'],
} as const;

/** What an action or a replacement is paid in. */
export const MONEY = Lexicon.ofKeywords({
  points: [
    ...wordList('point, pt, pts, mp, mps, mf, очко, очков, 점'),
    'ops',
    'sr',
    'rp',
    ...MODE_WORDS.ops,
    ...MODE_WORDS.rp,
    ...MODE_WORDS.sr,
  ],
});

export const BOX_WORDS = {
  reserve: ['резерв', '예비', 'reserves', 'reserve box', 'reserves box', 'rb', 'res', '예비대', '예비 상자'],
  eliminated: ['уничтоженные', '제거'],
  removed: ['выбывшие', '영구제거'],
} as const;

export const EFFECT_WORDS = {
  drm: ['модификатор', '보정'],
  'no trench': ['без окопа', '참호무시'],
  'no shift': ['без сдвига', '열이동무시'],
  first: ['первым', '선공'],
  'army table': ['армейская таблица', '야전군표'],
  'no retreat': ['без отступления', '후퇴무시'],
  withdraw: ['отход', '철수'],
} as const;
export const DECLARABLE = Lexicon.ofKeywords(EFFECT_WORDS);

/** Built on first use, since many commands never read an order. */
export const wordsOf = oncePer((world: World) => {
  const { spaces, units, cards } = world.files;
  const places = spaces.map(({ id, name }) => [id, spellings(id, name)] as const);
  const boxes = Object.entries(BOX_WORDS).map(([box, forms]) => [box, [box, ...forms]] as const);
  const titlesOf = (side: Side): Lexicon<string> =>
    new Lexicon(cards.filter((card) => card.side === side).map(({ id, name }) => [id, [name.en, name.ru, name.ko]]));
  return {
    world,
    units: new Lexicon(units.map(({ id, name }) => [id, spellings(id, name)])),
    places: new Lexicon(places),
    /** Spaces and boxes. */
    anywhere: new Lexicon([...places, ...boxes]),
    cardIds: new Lexicon(cards.map(({ id }) => [id, [id, id.replace(/(?<=p)0/, '')]])),
    titles: byKey(SIDES, titlesOf),
    pools: Lexicon.ofNames(poolNames(world)),
  };
});

/** What the verbs' offers are cut from. */
export interface Offering extends Turn<Situation, Order> {
  readonly seat: Side;
  /** What the next line can be: a card, what that card pays for, replacements, or the answer to a question. */
  readonly stage: 'none' | 'card' | 'ops' | 'sr' | 'replace' | QuestionKind;
  /** With the draft carried out. Missing before the card, and in a combat. */
  readonly plan?: Plan;
  /** The attack that the next line would stand under. */
  readonly attack?: Attack;
  /** The verbs of the choices that could go with the draft's answer (Q9). */
  readonly ahead: readonly VerbName[];
  /** Whether a choice would be a standing order here. */
  readonly mayStand: boolean;
  allows(order: Order): boolean;
}

interface Writer {
  readonly side: Side;
  /** What the line's words were cut from. */
  readonly text: string;
  /** Only where the line need not mean the same in another position. */
  readonly position?: Position;
}

export type Cursor = Reader<ReturnType<typeof wordsOf> & Writer>;
export type Verb<Name extends VerbName> = AnyVerb<Ordered<Name>, Cursor, Situation, Plan, Offering>;
