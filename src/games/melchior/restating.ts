import { named, type Phrase, phrase, type Values } from '../../base/phrase.ts';
import type { Order } from './order.ts';
import type { Realm } from './realm.ts';
import { theForce, theGoods, theNation, thePerson, thePlace, theUnits } from './speech.ts';

/** An order as it was understood. Each kind has its message, `said-` and the kind. */
export function restate(realm: Realm, order: Order): Phrase {
  return phrase(`melchior.said-${order.kind}`, { ...commonValues(realm, order), ...ownValues(realm, order) });
}

function commonValues({ world }: Realm, order: Order): Values {
  return {
    army: 'army' in order ? order.army : null,
    nation: 'nation' in order ? theNation(order.nation) : null,
    place: 'place' in order ? placeOrNull(order.place) : null,
    units: 'units' in order ? theUnits(world, order.units) : null,
    building: 'building' in order ? named('building', order.building) : null,
  };
}

function placeOrNull(id: string | undefined): ReturnType<typeof thePlace> | null {
  return id === undefined ? null : thePlace(id);
}

function wayOf(from: string | undefined, [first, ...rest]: readonly string[]): Values {
  return { from: placeOrNull(from), first: placeOrNull(first), rest: rest.map(thePlace) };
}

function ownValues(realm: Realm, order: Order): Values {
  switch (order.kind) {
    case 'move':
      return { armies: order.armies, isJoint: order.armies.length > 1, ...wayOf(order.from, order.route) };
    case 'sail':
      return { units: order.ships ? theUnits(realm.world, order.ships) : null, ...wayOf(order.from, order.route) };
    case 'recruit':
      return { force: theForce(order.into), place: placeOrNull(order.at) };
    case 'transfer':
      return { from: theForce(order.from), to: theForce(order.to) };
    case 'assign':
      return { person: thePerson(order.commander, realm.position.commanders[order.commander] ?? {}) };
    case 'lend':
      return { theirArmy: order.theirArmy };
    case 'launch':
      return { place: thePlace(order.city), zone: placeOrNull(order.zone) };
    case 'buy':
      return { goods: theGoods(order.goods) };
    case 'pay':
      return { amount: order.amount };
    case 'learn':
      return { tactic: named('tactic', order.tactic) };
    case 'peace':
      return { places: order.ceding.map(thePlace) };
    case 'claim':
      return { places: order.provinces.map(thePlace) };
    default:
      return {};
  }
}
