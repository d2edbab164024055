/** What `ship` is in both games: loading, sailing and unloading in one line. */

import { lineOf, type Route, type Written } from '../../../kit/index.ts';
import { acceptLink, acceptSeparator, type Cursor, type Out } from './links.ts';
import { readItinerary, readPlaceAfter, readVia, writeItinerary } from './places.ts';
import { writePickup } from './travel.ts';
import { type Selection, startsRequest } from './units.ts';
import { writeSelection } from './written-units.ts';

export const SHIP_WORDS = { en: ['ship'], ru: ['перевезти', 'перевожу'], ko: ['수송'] };

export interface Pickup<Unit extends string = string> {
  readonly units: Selection<Unit>;
  readonly from: string;
}

export interface Shipment<Unit extends string = string> {
  readonly verb: 'ship';
  readonly pickups: readonly Pickup<Unit>[];
  readonly to: string;
  /** Every zone, first to last. */
  readonly route?: Route;
}

export function readShipment<Unit extends string>(line: Cursor, readUnits: () => Selection<Unit>): Shipment<Unit> {
  const units = readUnits();
  const afterUnits = line.at;
  acceptLink(line, 'to');
  const pickups = [{ units, from: readPlaceAfter(line, 'from') }];
  acceptSeparator(line);
  if (!startsRequest(line)) {
    line.at = afterUnits;
    const { from, to, via } = readItinerary(line);
    return { verb: 'ship', pickups: [{ units, from }], to, route: via };
  }
  while (startsRequest(line)) {
    pickups.push({ units: readUnits(), from: readPlaceAfter(line, 'from') });
    acceptSeparator(line);
  }
  return { verb: 'ship', pickups, to: readPlaceAfter(line, 'to'), route: readVia(line) };
}

export function writeShipment({ pickups, to, route }: Shipment, out: Out): Written {
  const { units, from } = pickups.at(-1) as Pickup;
  const earlier = pickups.slice(0, -1).map((pickup) => `${lineOf(writePickup(out, pickup))},`);
  return [out.verb, earlier, writeSelection(out, units), writeItinerary(out, { from, to, via: route })];
}

export function shipmentArrows({ pickups, to, route = [] }: Shipment): Route[] {
  return pickups.map(({ from }) => [from, ...route.filter((zone) => zone !== to), to]);
}
