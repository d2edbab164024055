/** A bot's orders as text that the parser reads back. */

import type { Language } from '../../../base/phrase.ts';
import { Scribe } from '../../axis-allies/scribe.ts';
import type { World } from '../board/world.ts';
import { DECLARATION_WORDS, VERB_WORDS } from '../orders/keywords.ts';
import { type BotOrder, requestsFor } from './staff.ts';

export function writeOrder(world: World, order: BotOrder, language: Language): string {
  const scribe = new Scribe(world, language);
  return [scribe.keyword(order.verb, VERB_WORDS[order.verb]), ...objectsOf(scribe, order)].join(' ');
}

function objectsOf(scribe: Scribe, order: BotOrder): string[] {
  switch (order.verb) {
    case 'buy':
      return [scribe.units(requestsFor(order.units)), ...(order.place ? [scribe.at(order.place)] : [])];
    case 'move':
      return [scribe.units(order.units), scribe.way(order.from, order.to), ...scribe.via(order.via)];
    case 'ship': {
      const loads = order.pickups.flatMap(({ units, from }) => [scribe.units(units), scribe.way(from, order.to)]);
      return [...loads, ...scribe.via(order.route)];
    }
    case 'unload':
      return [scribe.units(order.units), scribe.way(order.from, order.to)];
    case 'attack':
      return [scribe.place(order.place)];
    default:
      return order.verb === 'declare'
        ? [scribe.keyword('submarine warfare', DECLARATION_WORDS['submarine warfare'])]
        : [];
  }
}
