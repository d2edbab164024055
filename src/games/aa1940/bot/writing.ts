/** A bot's orders as text that the parser reads back. */

import type { Language } from '../../../base/phrase.ts';
import { GOODS, type Good, type Goods } from '../board/units.ts';
import type { World } from '../board/world.ts';
import { FACTORY_WORDS, VERB_WORDS } from '../orders/keywords.ts';
import type { UnitRequest } from '../shared/grammar.ts';
import { Scribe } from '../shared/scribe.ts';
import type { BotOrder } from './staff.ts';

export function writeOrder(world: World, order: BotOrder, language: Language): string {
  const scribe = new Scribe(world, language);
  const verb = scribe.keyword(order.verb === 'declare' ? 'declare war on' : order.verb, VERB_WORDS[order.verb]);
  return [verb, ...objectsOf(world, scribe, order, language)].join(' ');
}

function objectsOf(world: World, scribe: Scribe, order: BotOrder, language: Language): string[] {
  switch (order.verb) {
    case 'declare':
      return [
        order.power === undefined
          ? scribe.place(order.place)
          : (world.names.seat[order.power]?.[language] ?? order.power),
      ];
    case 'buy':
      return [scribe.units(listed(order.goods))];
    case 'repair':
      return [String(order.points), scribe.keyword('factory', FACTORY_WORDS), scribe.at(order.place)];
    case 'place':
      return [scribe.units(listed(order.goods)), scribe.at(order.place)];
    case 'pass':
      return [];
    default:
      return [scribe.units(order.units), scribe.way(order.from, order.to), ...scribe.via(order.via)];
  }
}

function listed(goods: Goods): UnitRequest<Good>[] {
  return GOODS.filter((good) => goods[good]).map((unit) => ({ unit, count: goods[unit] ?? 0 }));
}
