import { type Phrase, phrase, type Value } from '../../../base/phrase.ts';
import { optionalPlace, placeName, powerName, restateSelection, unitName } from '../../axis-allies/report-parts.ts';
import { troops } from '../views/words.ts';
import type { Order, Pickup, SeaTactics, StandingOrder } from './order.ts';

const CHOICE_CODES = {
  first: 'aa1914.order-share-first',
  even: 'aa1914.order-share-even',
  last: 'aa1914.order-share-last',
  always: 'aa1914.order-submerge-always',
  never: 'aa1914.order-submerge-never',
  alone: 'aa1914.order-submerge-alone',
  accept: 'aa1914.order-armistice-accept',
  decline: 'aa1914.order-armistice-decline',
} as const;

export function restate(order: Order): Phrase {
  switch (order.verb) {
    case 'buy':
      return phrase('aa1914.order-buy', { force: troops(order.units), place: optionalPlace(order.place) });
    case 'place':
      return phrase('aa1914.order-place', { force: troops(order.units), place: placeName(order.place) });
    case 'move':
      return phrase('aa1914.order-move', { load: pickup(order), to: placeName(order.to), via: route(order.via) });
    case 'ship': {
      const loads = order.pickups.map(pickup);
      return phrase('aa1914.order-ship', { loads, to: placeName(order.to), via: route(order.route) });
    }
    case 'load': {
      const carrier = order.carrier ? powerName(order.carrier) : null;
      return phrase('aa1914.order-load', { load: pickup(order), zone: placeName(order.zone), carrier });
    }
    case 'unload':
      return phrase('aa1914.order-unload', { load: pickup(order), to: placeName(order.to) });
    case 'attack':
      return phrase('aa1914.order-attack', { place: placeName(order.place), clauses: clauses(order.tactics) });
    case 'abort':
      return phrase('aa1914.order-abort', { place: placeName(order.place), below: order.below ?? null });
    case 'pass':
      return phrase('aa1914.order-pass');
    case 'declare':
      return phrase('aa1914.order-declare');
    default:
      return restateStanding(order);
  }
}

function restateStanding(order: StandingOrder): Phrase {
  const rule = standingRule(order);
  return order.place ? phrase('aa1914.order-in-place', { rule, place: placeName(order.place) }) : rule;
}

function standingRule(order: StandingOrder): Phrase {
  switch (order.verb) {
    case 'lose':
      return phrase('aa1914.order-lose', { types: order.units.map(unitName) });
    case 'sponsor':
      return phrase('aa1914.order-sponsor', { power: powerName(order.power) });
    case 'award':
      return phrase('aa1914.order-award', { power: powerName(order.power) });
    default:
      return phrase(CHOICE_CODES[order.choice]);
  }
}

function pickup({ units, from }: Pickup): Phrase {
  return phrase('aa1914.units-from', { force: restateSelection(units), from: placeName(from) });
}

function route(spaces: readonly string[] = []): Value {
  return spaces.map(placeName);
}

function clauses({ rounds, until, submerge, includingUsa }: SeaTactics): Phrase[] {
  return [
    ...(rounds === undefined ? [] : [phrase('aa1914.clause-rounds', { rounds })]),
    ...(until === undefined ? [] : [phrase('aa1914.clause-until', { until })]),
    ...(submerge ? [phrase('aa1914.clause-submerge')] : []),
    ...(includingUsa ? [phrase('aa1914.clause-usa')] : []),
  ];
}
