import { type Phrase, phrase } from '../../../base/phrase.ts';
import { targetName, troops } from '../board/words.ts';
import { optionalPlace, placeName, powerName, restateSelection, unitName } from '../shared/report-parts.ts';
import type { Movement, Order, Retreat } from './order.ts';

const PLAIN_CODES = {
  attack: 'aa1940.order-attack',
  ignore: 'aa1940.order-ignore',
  keep: 'aa1940.order-keep',
  always: 'aa1940.order-submerge-always',
  never: 'aa1940.order-submerge-never',
  alone: 'aa1940.order-submerge-alone',
  scramble: 'aa1940.order-scramble',
  intercept: 'aa1940.order-intercept',
} as const;

const RETREAT_CODES: Readonly<Record<Retreat['when'], string>> = {
  rounds: 'aa1940.when-rounds',
  units: 'aa1940.when-units',
  'land-units': 'aa1940.when-land-units',
};

export function restate(order: Order): Phrase {
  if ('from' in order) return restateMovement(order);
  const place = 'place' in order ? optionalPlace(order.place) : null;
  switch (order.verb) {
    case 'declare':
      return phrase('aa1940.order-declare', { enemy: order.power ? powerName(order.power) : place });
    case 'buy':
      return phrase('aa1940.order-buy', { force: troops(order.goods) });
    case 'repair':
      return phrase('aa1940.order-repair', { points: order.points, target: targetName(order.target), place });
    case 'bombard': {
      const force = order.ships.length === 0 ? null : restateSelection(order.ships);
      return phrase('aa1940.order-bombard', { place, zone: placeName(order.zone), force });
    }
    case 'retreat': {
      const when = phrase(RETREAT_CODES[order.when], { count: order.count });
      return phrase('aa1940.order-retreat', { place, to: optionalPlace(order.to), when });
    }
    case 'dive':
      return phrase('aa1940.order-dive', { place, rounds: order.rounds });
    case 'place':
      return phrase('aa1940.order-place', { force: troops(order.goods), place, factory: optionalPlace(order.factory) });
    case 'pass':
      return phrase('aa1940.order-pass');
    case 'losses':
      return phrase('aa1940.order-losses', { types: order.types.map(unitName), place });
    case 'scramble':
    case 'intercept': {
      const limit = order.atMost === undefined ? null : phrase('aa1940.when-at-most', { count: order.atMost });
      return phrase(PLAIN_CODES[order.verb], { count: order.count, place, to: optionalPlace(order.to), limit });
    }
    case 'submerge':
      return phrase(PLAIN_CODES[order.choice], { place });
    case 'divert':
      return phrase('aa1940.order-divert', { place, to: placeName(order.to) });
    case 'muster':
      return phrase('aa1940.order-muster', { force: troops(order.force) });
    case 'clear':
      return phrase('aa1940.order-clear', { topic: order.topic ? phrase(`aa1940.verb-${order.topic}`) : null });
    default:
      return phrase(PLAIN_CODES[order.verb], { place });
  }
}

function restateMovement(order: Movement): Phrase {
  const { units, from, to, via = [] } = order;
  const way = phrase('aa1940.way', {
    force: restateSelection(units),
    from: placeName(from),
    to: placeName(to),
    via: via.map(placeName),
  });
  switch (order.verb) {
    case 'move':
      return phrase('aa1940.order-move', { way, cargo: order.cargo ? troops(order.cargo) : null });
    case 'raid':
      return phrase('aa1940.order-raid', { way, target: targetName(order.target) });
    case 'ship':
      return phrase('aa1940.order-ship', { way });
    case 'load':
      return phrase('aa1940.order-load', { way, carrier: order.carrier ? powerName(order.carrier) : null });
    case 'unload':
      return phrase('aa1940.order-unload', { way });
  }
}
