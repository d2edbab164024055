/** How the verbs' offers put orders, units and ways as choices. */

import type { Blank, Choice, Item, Offer, Part, Phrase, Route, Value } from '../../../kit/index.ts';
import { endOf, lineOf, named, phrase, pickCounts, pickOne, placeName, unitName } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { formationName, type Order, type OrderWith } from '../rules/order.ts';
import type { Counts } from '../world/counts.ts';
import { armyKey } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { Offering, Out } from './vocabulary.ts';
import { writeRoute, writeUnit } from './writing.ts';

export const DIPLOMACY = phrase('melchior.tap-diplomacy');

/** An order that has no blank, if it is lawful. */
export function offerWhole(turn: Offering, order: Order, title: Phrase, group?: Value): Offer[] {
  return turn.allows(order) ? [{ title, group, parts: [turn.lineOf(order)] }] : [];
}

/** Those of the orders that are lawful, each of which writes its whole line. */
export function orderChoices<Each extends Order>(
  turn: Offering,
  orders: readonly Each[],
  label: (order: Each) => Value,
): Choice[] {
  return orders
    .filter((order) => turn.allows(order))
    .map((order) => ({ text: turn.lineOf(order), label: label(order) }));
}

export function pickOrder<Each extends Order>(
  turn: Offering,
  orders: readonly Each[],
  label: (order: Each) => Value,
): Blank {
  return pickOne(phrase('melchior.pick-which'), orderChoices(turn, orders, label));
}

export function offerBuildings(
  turn: Offering,
  verb: OrderWith<'build'>['verb'],
  place: string,
  buildings: readonly string[],
): Offer[] {
  const { world } = turn.situation;
  const label = ({ building }: OrderWith<'build'>): Value =>
    verb === 'build'
      ? priced(named('building', building), world.building(building).price)
      : named('building', building);
  const orders = buildings.map((building) => ({ verb, building, place }));
  return [{ title: phrase(`melchior.tap-${verb}`), parts: [pickOrder(turn, orders, label)] }];
}

export function priced(thing: Value, price: number): Phrase {
  return phrase('melchior.priced', { thing, price });
}

/** The label of an order that raises one unit. */
export function pricedUnit(world: World, units: Readonly<Counts>): Phrase {
  const [unit = ''] = Object.keys(units);
  return priced(unitName(unit), world.unit(unit).price);
}

/** What an army's offers stand under. */
export function armyGroup(army: number): Phrase {
  return phrase('melchior.tap-group', { force: formationName({ army }) });
}

export function unitItem(out: Out, unit: string, most: number): Item {
  return { text: writeUnit(out, unit), label: unitName(unit), most: Math.floor(most) };
}

export function pickUnits(out: Out, held: Readonly<Counts>): Blank {
  const items = Object.entries(held).map(([unit, count]) => unitItem(out, unit, count));
  return pickCounts(phrase('kit.pick-units'), items);
}

/** The first of these ways to each space. */
export function pickWay(out: Out, ways: readonly Route[]): Blank {
  const isFirst = (way: Route): boolean => ways.find((other) => endOf(other) === endOf(way)) === way;
  const choices = ways
    .filter((way) => way.length > 1 && isFirst(way))
    .map(([from, ...route]) => ({
      text: lineOf(writeRoute(out, from, route)),
      label: phrase('melchior.way', { place: placeName(endOf(route)), via: route.slice(0, -1).map(placeName) }),
      place: endOf(route),
    }));
  return pickOne(phrase('kit.pick-place'), choices);
}

/** A sentence's parts, less those that are missing. */
export function partsOf(sentence: readonly (string | readonly (Part | undefined)[])[]): Part[] {
  return sentence.flat().flatMap((part) => part || []);
}

/** The arrow from where an army stands, unless an earlier line has moved it to the route's start. */
export function arrowFrom({ world, position }: Situation, seat: string, army: number, route: Route): Route[] {
  const at = position.armies[armyKey(seat, army)]?.at;
  const [first] = route;
  const isNear =
    at && first && at !== first && world.withCity(world.provinceOf(first)).some((goal) => world.adjoins(at, goal));
  return [isNear ? [at, ...route] : route].filter(({ length }) => length > 1);
}
