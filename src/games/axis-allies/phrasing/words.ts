/** The small words of players' orders, and the terms that a line is cut into. */

import { ARROW, Lexicon, type Particle, type Word, wordList } from '../../../kit/index.ts';
import type { ShipState } from '../orders/units.ts';
import type { Deed } from './deeds.ts';

export const MONEY_WORDS = wordList('ipc, ipcs, pu, pus, ипк, ипс, очков, очка');

const KEY_WORDS = {
  from: wordList('from, frm, out of, off, off of, из, с, со, от, 출발'),
  to: wordList(`to, ${ARROW}, into, in to, onto, on to, toward, towards, against, vs, в, во, на, к, до, против, 도착`),
  in: wordList('in, at, on, upon, aboard, в, во, на, по, 위치'),
  via: wordList('via, through, thru, by way of, через, 경유, 경유해, 경유해서, 거쳐, 거쳐서, 통해, 지나'),
  /** Korean, after a place: what stands there. */
  standing: wordList('있는, 있던, 주둔한, 주둔 중인'),
  with: wordList('with, w, using, by, carrying, с, со, 함께'),
  and: wordList(
    'and, plus, then, as well as, along with, escorted by, и, плюс, затем, потом, а также, 및, 그리고',
    '랑, 이랑, 기랑, 대랑, 개랑, 문이랑, 척이랑',
  ).concat(','),
  all: wordList(
    'all, everything, everyone, everybody, every, whole, entire, max, maximum, full, fully',
    'все, вся, всю, весь, всех, всем, всеми, всей, максимум, полностью, 전부, 모두, 모든, 전, 전군, 전체, 전원, 전병력, 최대, 다',
  ),
  rest: wordList('rest, remainder, remaining, other, others, else, остальные, оставшиеся, прочие, 나머지, 남은'),
  but: wordList(
    'but, except, except for, save, save for, minus, less, apart from, other than, excluding, кроме, за исключением',
  ),
  /** Korean, after the units that stay. */
  aside: wordList('제외, 제외한, 빼고, 남기고, 남겨두고'),
  each: wordList('each, apiece, 각각, 씩'),
  times: wordList('x, х, *'),
  afloat: wordList('by sea, by ship, by boat, amphibiously, морем, по морю, 해상으로, 배로'),
  land: wordList(
    'army, армия, 군대, land units, land forces, ground, ground units, ground forces, ground troops, наземные, сухопутные, 지상군, 지상 병력, 지상 유닛',
  ),
  air: wordList(
    'air, air units, aircraft, air force, airforce, planes, luftwaffe, авиация, самолёты, 항공기, 비행기, 공군',
  ),
  sea: wordList('fleet, navy, ships, naval units, флот, корабли, эскадра, 함대, 함선, 해군'),
  no: wordList(
    'no, none, nothing, never, not, don t, dont, do not, won t, нет, не, без, ничего, никогда, 안함, 안 함, 없음, 없습니다, 안 합니다, 금지',
  ),
  always: wordList('always, yes, всегда, да, 항상'),
  first: wordList('first, сначала, сперва, первой, первыми, 먼저, 우선'),
  next: wordList('before, next, 다음'),
  last: wordList('last, last of all, последней, последними, в последнюю очередь, 마지막, 맨 마지막'),
  ranked: wordList('in this order, in order, 순, 순서'),
  usual: wordList('default, standard, normal, usual, стандартный, обычный, по умолчанию, 기본'),
  damage: wordList('damage, point, points, dmg, повреждения, повреждений, урон, 피해'),
  for: wordList('for, для, за'),
  money: MONEY_WORDS,
  combat: wordList('combat, cm, боевые, 전투'),
  noncombat: wordList('non combat, noncombat, ncm, небоевые, 비전투'),
  /** It picks out units that are there, so no count is not one. */
  the: wordList('the, my, our, any, available, мой, мои, моя, свои, наши'),
  blank: wordList(
    'of, s, i, we, will, ll, m, am, is, are, also, now, please, back, up, up to, over, out, behind, more, new, just, only',
    'unit, units, troops, forces, force, stack, them, it, phase, this turn, this round',
    'я, мы, а, ещё, также, войска, силы, части, отряды, единицы, юниты, шт, штуки, штук, обратно, назад, в этот ход, в этом ходу',
    '기, 대, 문, 개, 척, 명, 병력, 부대, 유닛, 총, 만, 기만, 대만, 개만, 합니다, 이번 턴, 이번 턴에, 이번 턴에는',
  ),
};
export type Key = keyof typeof KEY_WORDS;

export const KEYS = new Lexicon(Object.entries(KEY_WORDS) as [Key, string[]][]);

export const ZONE_WORDS = Lexicon.ofKeywords({
  zone: wordList('sz, z, s z, sea, sea zone, seazone, zones, мз, зона, морская зона, море, 해역, 번 해역, 번'),
});

export const COUNT_WORDS = new Lexicon([
  [1, wordList('a, an, single, a single, lone')],
  [2, wordList('both, a pair, a couple, оба, обе, пара, двумя')],
  [12, wordList('a dozen')],
]);

/** One word, or one name of several, with all that it could be. */
export interface Term {
  readonly words: readonly Word[];
  readonly typed: string;
  /** The sign that stands before it. */
  readonly mark?: 'colon' | 'dash' | 'back' | 'and' | 'equals';
  /** What a Korean particle says of it. */
  readonly particle: Particle | 'of' | 'object' | 'and';
  readonly keys: readonly Key[];
  readonly deed?: Deed;
  /** Its deed is no everyday word. */
  readonly isFirm?: boolean;
  /** In the order language. */
  readonly verb?: string;
  readonly number?: number;
  readonly unit?: string;
  readonly state?: ShipState;
  readonly facility?: string;
  readonly power?: string;
  /** More than one where it is short for several. */
  readonly places: readonly string[];
  /** The order language has no such name for its place. */
  readonly isShort?: boolean;
}

export function has(term: Term | undefined, ...keys: readonly Key[]): boolean {
  return term !== undefined && keys.some((key) => term.keys.includes(key));
}

export function isPlace(term: Term | undefined): boolean {
  return term !== undefined && term.places.length > 0;
}

/** Its words, as they are matched. */
export function keyOf(term: Term | undefined): string {
  return term?.words.map(({ key }) => key).join(' ') ?? '';
}

/** It adds nothing: "the", "units", or the writer's own nation. */
export function isBlank(term: Term, seat: string): boolean {
  const isOwnName = term.power === seat && !isPlace(term);
  return isOwnName || (has(term, 'blank', 'the', 'combat', 'noncombat') && !term.unit && !term.deed);
}
