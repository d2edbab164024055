/** Reads a line in a player's own word order, with its verb anywhere or nowhere. */

import type { Reading, Word } from '../../../kit/index.ts';
import { aroundVerbs, attempt, isNumber, Lexicon, readAll, splitWords, wordList } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import { eventOf } from '../rules/cards/index.ts';
import { hasVerb, type Order, type VerbName } from '../rules/order.ts';
import { readJourney, type Way } from './journeys.ts';
import { readLocatedUnits } from './parts.ts';
import { FLANKING } from './verbs/attack.ts';
import { VERBS } from './verbs/index.ts';
import { type Cursor, MONEY } from './vocabulary.ts';

export type Words = Cursor['vocabulary'] & { readonly position: Position };

const STAYING = Lexicon.ofKeywords({
  stay: wordList(
    'stays, holds, hold, remain, remains, stay put, stays put, stands still, does not move, do not move, doesn t move, don t move',
    'остаётся, остаются, стоит, стоят, остаётся на месте, стоит на месте, не двигается, 대기, 대기합니다, 그대로',
  ),
});
/** Around a verb, these add nothing: "Sedan is attacked by GE2", "FR9 to Amiens by SR". */
const AUXILIARIES = ['is', 'are', 'will', 'by', 'via', 'using'];

export function readLoosely(
  words: readonly Word[],
  vocabulary: Words,
  above: readonly Order[],
): Reading<Order> | undefined {
  const last = above.at(-1);
  const flanking = FLANKING.match(words);
  if (last?.verb === 'attack' && flanking?.length === words.length) {
    return {
      is: 'orders',
      orders: [{ ...last, verb: flanking.meanings.includes('flank') ? 'flank' : 'attack' }],
      replaces: last,
    };
  }
  const way = wayAllowed(vocabulary, above);
  // "3 OPS" says how many, and names no card.
  const isAmount = isNumber(words[0]) && MONEY.match(words, 1) !== undefined;
  const orders =
    asOrders(isAmount ? undefined : tryAs('play', words, vocabulary)) ??
    readAroundVerb(words, vocabulary, way) ??
    readWithCards(words, vocabulary) ??
    readEventChoice(words, vocabulary, above) ??
    readVerbless(words, vocabulary, way);
  return orders && { is: 'orders', orders };
}

/** How units go, by the open question or the card above. */
function wayAllowed({ world, position: { action, phase } }: Words, above: readonly Order[]): Way | undefined {
  if (phase === 'replace') return undefined;
  if (action?.combat) return action.combat.agenda[0]?.role === 'defend' ? 'retreat' : undefined;
  const play = above.find((order) => hasVerb(order, 'play'));
  if (play?.mode === 'sr') return 'redeploy';
  if (play?.mode !== 'event' || !play.card) return 'move';
  if (eventOf(play.card)?.choice?.verb === 'redeploy') return 'redeploy';
  return world.card(play.card).with_ops ? 'move' : 'place';
}

function tryWith<T>(words: readonly Word[], vocabulary: Words, grammar: (line: Cursor) => T): T | undefined {
  const result = attempt(() => readAll(words, vocabulary, grammar));
  return result.ok ? result.value : undefined;
}

function tryAs(verb: VerbName, words: readonly Word[], vocabulary: Words): Order | undefined {
  return tryWith(words, vocabulary, VERBS.get(verb).read);
}

function tryJourney(way: Way, words: readonly Word[], vocabulary: Words): Order[] | undefined {
  return tryWith(words, vocabulary, (line) => readJourney(line, way, vocabulary.position));
}

function asOrders(order: Order | undefined): Order[] | undefined {
  return order && [order];
}

/** "GE2, GE3 attack Sedan", "Metz attacks Verdun", "Into Lemberg move AH4". */
function readAroundVerb(words: readonly Word[], vocabulary: Words, way: Way | undefined): Order[] | undefined {
  for (const { verb, before, after } of aroundVerbs(words, VERBS.lexicon)) {
    const subject = AUXILIARIES.includes(before.at(-1)?.key ?? '') ? before.slice(0, -1) : before;
    const rest = [...subject, ...after];
    // "AH3 retreats to Lemberg", under a card, may be a move or a standing order.
    if (verb === 'retreat' && subject.length > 0 && way !== 'retreat') continue;
    const orders = isWay(verb) ? tryJourney(verb, rest, vocabulary) : undefined;
    const found = orders ?? asOrders(tryAs(verb, rest, vocabulary) ?? tryOtherwise(verb, subject, after, vocabulary));
    if (found) return found;
  }
  return undefined;
}

function isWay(verb: VerbName): verb is Way {
  return verb === 'move' || verb === 'redeploy' || verb === 'place';
}

function tryOtherwise(verb: VerbName, subject: Word[], after: Word[], vocabulary: Words): Order | undefined {
  const rest = [...subject, ...after];
  // "Use Falkenhayn for OPS", and "playing Pleve" under an attack.
  if (verb === 'use') return tryAs('play', rest, vocabulary);
  if (verb === 'play') return combatCardsIn(rest, vocabulary);
  const namesOrigin = (verb === 'attack' || verb === 'flank') && subject.length > 0 && after.length > 0;
  return namesOrigin ? tryAs(verb, [...splitWords('from'), ...rest], vocabulary) : undefined;
}

function combatCardsIn(words: readonly Word[], vocabulary: Words): Order | undefined {
  const use = tryAs('use', words, vocabulary);
  const cards = use?.verb === 'use' ? use.cards : [];
  // "play 4" lacks its use, and may mean any.
  const isTitled = words.some((_, at) => vocabulary.titles[vocabulary.side].match(words, at));
  return isTitled && cards.length > 0 && cards.every((id) => vocabulary.world.card(id).combat) ? use : undefined;
}

/** "attack Tannenberg with GE8 using Von Francois" */
function readWithCards(words: readonly Word[], vocabulary: Words): Order[] | undefined {
  const parts = aroundVerbs(words, VERBS.lexicon).findLast(({ verb }) => verb === 'use' || verb === 'play');
  const [attack] = (parts && readAroundVerb(parts.before, vocabulary, undefined)) ?? [];
  const use = parts && tryAs('use', parts.after, vocabulary);
  return attack && use && hasVerb(attack, 'attack', 'flank') ? [attack, use] : undefined;
}

/** K5: "trench in Brussels" under Entrench, "GE7 back to full strength" under Landwehr. */
function readEventChoice(words: readonly Word[], vocabulary: Words, above: readonly Order[]): Order[] | undefined {
  const play = above.find((order) => hasVerb(order, 'play'));
  const verb = play?.mode === 'event' ? eventOf(play.card)?.choice?.verb : undefined;
  // A redeployment is read as a journey, with its parts in any order.
  return verb && verb !== 'redeploy' ? asOrders(tryAs(verb, words, vocabulary)) : undefined;
}

/** "(AH2) to Czernowitz", "Against Belgrade: AH5", "FR6 back to full strength", "BEF stays in Brussels". */
function readVerbless(words: readonly Word[], vocabulary: Words, way: Way | undefined): Order[] | undefined {
  if (vocabulary.position.action?.question?.kind === 'peace') return asOrders(tryAs('peace', words, vocabulary));
  const mends = vocabulary.position.phase === 'replace' && words.some(({ key }) => ['full', 'reinforce'].includes(key));
  if (mends) return asOrders(tryAs('restore', words.slice(Number(words[0]?.key === 'reinforce')), vocabulary));
  if (way !== 'retreat' && staysPut(words, vocabulary)) return [];
  const isAimed = words.some(({ key }) => ['against', 'target', 'против', 'цель'].includes(key));
  if (isAimed) return asOrders(tryAs('attack', words, vocabulary));
  return way && tryJourney(way, words, vocabulary);
}

/** Only what is ordered moves, so such a line needs no order. */
function staysPut(words: readonly Word[], vocabulary: Words): boolean {
  return aroundVerbs(words, STAYING).some(({ before, after }) =>
    tryWith([...before, ...after], vocabulary, (line) => readLocatedUnits(line, 'at')),
  );
}
