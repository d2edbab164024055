/** The parts that more than one verb has. */

import { type Phrase, phrase, placeName, refuse, unitName } from '../../../kit/index.ts';
import {
  type UnitRequest as AnyRequest,
  type Movers,
  type Out,
  plainCounts,
  readItinerary,
  readKinds,
  readSelection,
  readUnitList,
  restateSelection,
  SHIP_STATES,
  writeSelection,
} from '../../axis-allies/index.ts';
import type { Selection, Travel } from '../rules/order.ts';
import { DAMAGED, type Force, GOODS, type Good, type Goods, isWork, type Unit } from '../world/pieces.ts';
import type { Cursor } from './vocabulary.ts';

/** Units and facilities with their counts. */
export function readGoods(line: Cursor): Goods {
  const start = line.at;
  line.acceptCount();
  if (!line.peek(line.vocabulary.units) && line.peek(line.vocabulary.targets)) refuse('aa1940.which-factory', {});
  line.at = start;
  return plainCounts(readUnitList(line).map(settled));
}

export function readForce(line: Cursor): Force {
  const goods = readGoods(line);
  for (const good of GOODS.filter((each) => goods[each])) asUnit(good);
  return goods;
}

export function requestsFor<Kind extends Good>(goods: Goods, kinds: readonly Kind[]): AnyRequest<Kind>[] {
  return kinds.filter((unit) => goods[unit]).map((unit) => ({ unit, count: goods[unit] ?? 0 }));
}

export function writeGoods(out: Out, goods: Goods): string {
  return writeSelection(out, requestsFor(goods, GOODS));
}

export function readUnits(line: Cursor): Selection {
  const selection = readSelection(line);
  return selection === 'all' ? selection : selection.map(settled).map((each) => ({ ...each, unit: asUnit(each.unit) }));
}

/** C10: types, with no counts. */
export function readTypes(line: Cursor): Unit[] {
  return readKinds(line, () => readType(line));
}

export function readType(line: Cursor): Unit {
  const state = line.acceptKeyword(SHIP_STATES, 'damaged') ? 'damaged' : undefined;
  return asUnit(settled({ unit: line.expect(line.vocabulary.units, phrase('orders.a-unit')), count: 1, state }).unit);
}

/** "damaged bb" is a type of its own, and only a transport or a carrier (M10) is empty or loaded. */
function settled(request: AnyRequest<Good>): AnyRequest<Good> {
  const { unit, count, state } = request;
  if (!state || (state !== 'damaged' && (unit === 'transport' || unit === 'carrier'))) return request;
  const damaged = state === 'damaged' && !isWork(unit) ? DAMAGED[unit] : undefined;
  return damaged ? { unit: damaged, count } : refuse('aa1940.wrong-state', { unit: unitName(unit) });
}

function asUnit(good: Good): Unit {
  return isWork(good) ? refuse('aa1940.not-a-unit', { unit: unitName(good) }) : good;
}

export function readTravel(line: Cursor): Travel {
  return { units: readUnits(line), ...readItinerary(line) };
}

export function restateTravel({ units, but, from, to, via = [] }: Travel & Movers): Phrase {
  const way = { from: placeName(from), to: placeName(to), via: via.map(placeName) };
  return phrase('aa1940.way', { force: restateSelection(units, but), ...way });
}
