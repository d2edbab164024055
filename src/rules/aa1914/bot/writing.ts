/** A bot's orders as text that the parser reads back. */

import type { Language } from '../../../orders/phrase.ts';
import type { World } from '../board/world.ts';
import { VERB_WORDS } from '../orders/keywords.ts';
import type { Selection } from '../orders/order.ts';
import { type BotOrder, requestsFor } from './staff.ts';

const WORDS = {
  en: {
    in: 'in',
    via: 'via',
    all: 'all',
    damaged: 'damaged',
    empty: 'empty',
    loaded: 'loaded',
    usw: 'submarine warfare',
  },
  ru: {
    in: '->',
    via: 'через',
    all: 'все',
    damaged: 'повреждённый',
    empty: 'пустой',
    loaded: 'гружёный',
    usw: 'подводную войну',
  },
  ko: {
    in: '위치',
    via: '경유',
    all: '전부',
    damaged: '반파',
    empty: '공선',
    loaded: '적재',
    usw: '무제한 잠수함 작전',
  },
} as const;

const SHORT_UNITS: Readonly<Record<Language, Readonly<Record<string, string>>>> = {
  en: { infantry: 'inf', artillery: 'art' },
  ru: { infantry: 'пех', artillery: 'арт' },
  ko: {},
};

export function writeOrder(world: World, order: BotOrder, language: Language): string {
  const verb = language === 'en' ? order.verb : VERB_WORDS[order.verb][language === 'ru' ? 0 : 1];
  return [verb, ...objectsOf(world, order, language)].join(' ');
}

function objectsOf(world: World, order: BotOrder, language: Language): string[] {
  const words = WORDS[language];
  const place = (id: string): string => (world.isSea(id) ? id : (world.names.place[id]?.[language] ?? id));
  const way = (from: string, to: string): string =>
    language === 'en' ? `from ${place(from)} to ${place(to)}` : `${place(from)} -> ${place(to)}`;
  const via = (spaces?: readonly string[]): string[] => (spaces ? [words.via, spaces.map(place).join(', ')] : []);
  const list = (units: Selection): string => writeUnits(world, units, language);
  switch (order.verb) {
    case 'buy':
      return [list(requestsFor(order.units)), ...(order.place ? [words.in, place(order.place)] : [])];
    case 'move':
      return [list(order.units), way(order.from, order.to), ...via(order.via)];
    case 'ship':
      return [...order.pickups.flatMap(({ units, from }) => [list(units), way(from, order.to)]), ...via(order.route)];
    case 'unload':
      return [list(order.units), way(order.from, order.to)];
    case 'attack':
      return [place(order.place)];
    default:
      return order.verb === 'declare' ? [words.usw] : [];
  }
}

function writeUnits(world: World, selection: Selection, language: Language): string {
  if (selection === 'all') return WORDS[language].all;
  const items = selection.map(({ unit, count, state }) => {
    const name = world.names.unit[unit];
    const short = SHORT_UNITS[language][unit];
    const noun = short && name.aliases?.includes(short) ? short : name[language];
    return [count, ...(state ? [WORDS[language][state]] : []), noun].join(' ');
  });
  return items.join(', ');
}
