/** G24 as players write it: "UK Pacific buys 3 inf", "buy 3 inf in India", or a list under the heading "Pacific". */

import {
  endOfWord,
  type Reading,
  splitComment,
  splitWords,
  type Topics,
  type Word,
  wordList,
} from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import type { BoardId, Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { Words } from './vocabulary.ts';

const LEADING = wordList('for, in, at, on, the, для, в, на, 소속');
const TRAILING = wordList('s, economy, side, board, map, экономика, 소속, 소속으로');

/** Without the board, "no scramble in the Pacific" would say more than it does. These say the same, or are bound. */
const UNCHANGED: readonly Order['verb'][] = ['buy', 'place', 'repair', 'move', 'raid', 'ship', 'load', 'unload'];

/** The words from `start` up to `end` name an economy. */
interface Mention {
  readonly board: BoardId;
  readonly start: number;
  readonly end: number;
  /** It is a capital's name, which in any order but a purchase means the place. */
  readonly isPlace: boolean;
}

/** Any power may sort its orders by board, but that changes only the purchases of one with two economies. */
export function topicsOf(world: World, seat: Power, { boards, economies }: Words): Topics<BoardId, Order> {
  const hasChoice = world.economiesOf(seat).length > 1;
  const bind = (order: Order, board: BoardId): Order =>
    hasChoice && order.verb === 'buy' && !order.board ? { ...order, board } : order;
  return { words: boards, places: economies, bind };
}

/** Reads a line without the economy that it names, and then binds it. Nothing where it names none, or still isn't read. */
export function readForBoard(
  world: World,
  seat: Power,
  words: Words,
  typed: string,
  read: (text: string) => Reading<Order>,
): Reading<Order> | undefined {
  const text = splitComment(typed).order;
  const line = splitWords(text);
  const mentions = mentionsIn(line, words, seat);
  const named = mentions.filter(({ isPlace }) => !isPlace);
  const [mention, ...others] = named.length > 0 ? named : mentions;
  if (!mention || others.length > 0 || partsUnits(line, mention, words)) return undefined;
  if (mention.isPlace && world.economiesOf(seat).length === 1) return undefined;
  const { bind } = topicsOf(world, seat, words);
  const bound = (reading: Reading<Order>): Reading<Order> | undefined => {
    if (reading.is === 'sequel' && !mention.isPlace)
      return { is: 'sequel', read: (above) => bound(reading.read(above)) ?? reading.read(above) };
    if (reading.is !== 'order' && reading.is !== 'orders') return undefined;
    const orders = reading.is === 'order' ? [reading.order] : reading.orders;
    const isPurchase = orders.length > 0 && orders.every(({ verb }) => verb === 'buy');
    if (mention.isPlace ? !isPurchase : !orders.every(({ verb }) => UNCHANGED.includes(verb))) return undefined;
    return { is: 'orders', orders: orders.map((order) => bind(order, mention.board)) };
  };
  return bound(read(without(text, line, mention)));
}

/** "West India" is a place, and "UK" is only the writer. */
function mentionsIn(line: readonly Word[], { boards, economies, places, powers }: Words, seat: Power): Mention[] {
  const mentions: Mention[] = [];
  for (let at = 0; at < line.length; ) {
    const [economy, place, power] = [economies.match(line, at), places.match(line, at), powers.match(line, at)];
    const length = Math.max(1, economy?.length ?? 0, place?.length ?? 0);
    const isPlace = boards.match(line, at)?.length !== length;
    const isOwnName = isPlace && power?.length === length && power.meanings.includes(seat);
    const [board] = economy?.length === length && !isOwnName ? economy.meanings : [];
    if (board) mentions.push({ board, start: at, end: at + length, isPlace });
    at += length;
  }
  return mentions;
}

/** In "buy 3 inf for pacific, 1 tank" the tank is another order. */
function partsUnits(line: readonly Word[], { start, end }: Mention, { units }: Words): boolean {
  const unitsAt = line.flatMap((_, at) => (units.match(line, at) ? [at] : []));
  return unitsAt.some((at) => at < start) && unitsAt.some((at) => at >= end);
}

function without(text: string, line: readonly Word[], { start, end }: Mention): string {
  const first = line.findLastIndex(({ key }, at) => at < start && !LEADING.includes(key)) + 1;
  const last = TRAILING.includes(line[end]?.key ?? '') ? end : end - 1;
  const [before, after] = [text.slice(0, line[first]?.start), text.slice(endOfWord(line[last] as Word))];
  // "buy 3 inf (Pacific)", "Pacific - buy 3 inf"
  const rest = /\(\s*$/.test(before)
    ? `${before.replace(/\(\s*$/, '')}${after.replace(/^\s*\)/, '')}`
    : `${before}${after}`;
  return rest.replace(/^[\s:,–—-]+|[\s:,–—-]+$/g, '');
}
