/** The words of the order language. Each keyword lists its Russian form, then its Korean, then any others. */

import { spellings } from '../../../base/names.ts';
import { Lexicon } from '../../../kit/orders/lexicon.ts';
import type { Vocabulary } from '../../../kit/orders/reading.ts';
import type { Game } from '../game.ts';
import { poolNames, SEAT_NAMES } from '../names.ts';
import type { Side } from '../sides.ts';

export const VERB_WORDS = {
  play: ['сыграть', '카드'],
  pass: ['пас', '패스'],
  move: ['ход', '이동'],
  entrench: ['окопаться', '참호구축', '참호 구축'],
  attack: ['атака', '공격', 'атаковать'],
  flank: ['охват', '측면공격', '측면 공격'],
  activate: ['активировать', '활성화'],
  redeploy: ['перебросить', '재배치'],
  place: ['разместить', '배치'],
  use: ['применить', '사용'],
  losses: ['потери', '손실', 'loss'],
  hold: ['держаться', '사수'],
  retreat: ['отступить', '후퇴'],
  advance: ['продвинуться', '전진'],
  clear: ['сбросить', '초기화'],
  restore: ['пополнить', '회복'],
  rebuild: ['воссоздать', '재건'],
  discard: ['снести', '버리기'],
  adjust: ['поправка', '조정'],
} as const;
export type VerbWord = keyof typeof VERB_WORDS;

export const SMALL_WORDS = {
  from: ['из', '출발', 'с', 'со', 'от'],
  to: ['в', '도착', 'во', 'на', 'into', '->'],
  at: ['у', '위치', 'in', 'на', 'в', 'во'],
  with: ['силами', '투입', 'картой'],
  and: ['и', '및', ','],
  none: ['нет', '없음'],
  all: ['все', '전부'],
  always: ['всегда', '항상'],
  farthest: ['дальше', '최대'],
  for: ['как', 'as', 'на'],
} as const;
export type SmallWord = keyof typeof SMALL_WORDS;

export const MODE_WORDS = {
  ops: ['операции', '작전', 'op', 'operations'],
  sr: ['сп', '전략이동'],
  rp: ['оп', '보충', 'replacements'],
  event: ['событие', '이벤트'],
} as const;

export const BOX_WORDS = {
  reserve: ['резерв', '예비', 'reserves'],
  eliminated: ['уничтоженные', '제거'],
  removed: ['выбывшие', '영구제거'],
  unused: ['запас', '미사용'],
} as const;

export const SUBJECT_WORDS = {
  vp: ['по', '승점'],
  rp: MODE_WORDS.rp,
  ops: MODE_WORDS.ops,
  unit: ['часть', '유닛', 'units'],
  flip: ['перевернуть', '뒤집기'],
  control: ['контроль', '지배'],
  trench: ['окоп', '참호'],
  fort: ['крепость', '요새'],
  mo: ['наступление', '의무공세'],
  reveal: ['открыть', '공개'],
  combat: ['бой', '전투'],
} as const;
export type Subject = keyof typeof SUBJECT_WORDS;

export const EFFECT_WORDS = {
  drm: ['модификатор', '보정'],
  'no trench': ['без окопа', '참호무시'],
  'no shift': ['без сдвига', '열이동무시'],
  first: ['первым', '선공'],
  'army table': ['армейская таблица', '야전군표'],
  'no retreat': ['без отступления', '후퇴무시'],
  withdraw: ['отход', '철수'],
} as const;

export const FORT_WORDS = { destroyed: ['разрушена', '파괴'], intact: ['цела', '온전'] } as const;

export interface Words extends Vocabulary<VerbWord> {
  readonly game: Game;
  readonly units: Lexicon<string>;
  readonly places: Lexicon<string>;
  /** Spaces and boxes. */
  readonly anywhere: Lexicon<string>;
  readonly cardIds: Lexicon<string>;
  readonly titles: Readonly<Record<Side, Lexicon<string>>>;
  readonly small: Lexicon<SmallWord>;
  readonly modes: Lexicon<keyof typeof MODE_WORDS>;
  readonly subjects: Lexicon<Subject>;
  readonly effects: Lexicon<keyof typeof EFFECT_WORDS>;
  readonly fortStates: Lexicon<'destroyed' | 'intact'>;
  readonly sides: Lexicon<Side>;
  readonly pools: Lexicon<string>;
}

const built = new WeakMap<Game, Words>();

/** Built on first use, since many commands never read an order. */
export function wordsOf(game: Game): Words {
  const words = built.get(game) ?? buildWords(game);
  built.set(game, words);
  return words;
}

function buildWords(game: Game): Words {
  const spaces = game.spaces.map(({ id, name }) => [id, spellings(id, name)] as const);
  const boxes = Object.entries(BOX_WORDS).map(([box, forms]) => [box, [box, ...forms]] as const);
  const titlesOf = (side: Side): Lexicon<string> =>
    new Lexicon(
      game.cards.filter((card) => card.side === side).map(({ id, name }) => [id, [name.en, name.ru, name.ko]]),
    );
  const cardIds = new Lexicon(game.cards.map(({ id }) => [id, [id, id.replace(/(?<=p)0/, '')]]));
  return {
    game,
    verbs: Lexicon.ofKeywords(VERB_WORDS),
    units: new Lexicon(game.units.map(({ id, name }) => [id, spellings(id, name)])),
    places: new Lexicon(spaces),
    anywhere: new Lexicon([...spaces, ...boxes]),
    others: [cardIds],
    cardIds,
    titles: { cp: titlesOf('cp'), ap: titlesOf('ap') },
    small: Lexicon.ofKeywords(SMALL_WORDS),
    modes: Lexicon.ofKeywords(MODE_WORDS),
    subjects: Lexicon.ofKeywords(SUBJECT_WORDS),
    effects: Lexicon.ofKeywords(EFFECT_WORDS),
    fortStates: Lexicon.ofKeywords(FORT_WORDS),
    sides: Lexicon.ofNames(SEAT_NAMES),
    pools: Lexicon.ofNames(poolNames(game)),
  };
}
