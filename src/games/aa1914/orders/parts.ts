/** The parts that more than one verb has. */

import { type Phrase, phrase, placeName, refuse, unitName } from '../../../kit/index.ts';
import {
  type Movers,
  plainCounts,
  readPlaceAfter,
  readSelection,
  readUnitList,
  restateSelection,
} from '../../axis-allies/index.ts';
import type { Pickup, Selection, UnitRequest } from '../rules/order.ts';
import { DAMAGED, type Force, PIECES, type Power, unitOf } from '../world/pieces.ts';
import type { Cursor } from './vocabulary.ts';

export function requestsFor(force: Force): UnitRequest[] {
  return PIECES.filter((piece) => force[piece]).map((piece) => ({
    unit: unitOf(piece),
    count: force[piece] ?? 0,
    state: piece === DAMAGED ? 'damaged' : undefined,
  }));
}

/** Only a battleship is damaged, and only a transport empty or loaded. */
export function readUnits(line: Cursor): Selection {
  const selection = readSelection(line);
  for (const { unit, state } of selection === 'all' ? [] : selection) {
    const fitting = state === 'damaged' ? 'battleship' : 'transport';
    if (state && unit !== fitting) refuse('aa1914.wrong-state', { unit: unitName(unit) });
  }
  return selection;
}

export function readPower(line: Cursor): Power {
  line.acceptWord('the');
  return line.expect(line.vocabulary.powers, phrase('orders.a-seat'));
}

export function readPickup(line: Cursor): Pickup {
  return { units: readUnits(line), from: readPlaceAfter(line, 'from') };
}

export function restatePickup({ units, but, from }: Pickup & Movers): Phrase {
  return phrase('aa1914.units-from', { force: restateSelection(units, but), from: placeName(from) });
}

/** A standing order, with the place that it is limited to. */
export function restateRule(rule: Phrase, place: string | undefined): Phrase {
  return place ? phrase('aa1914.order-in-place', { rule, place: placeName(place) }) : rule;
}

export function readForce(line: Cursor): Force {
  return plainCounts(readUnitList(line));
}
