/** What `move`, `load` and `unload` are in both games. */

import { type Force, forceOf, type Lexicon, type Route, sumOf, type Written } from '../../../kit/index.ts';
import { routeVia } from '../world/chart.ts';
import { acceptLink, type Cursor, type Out, writeLink } from './links.ts';
import { type Itinerary, writeItinerary, writePlace, writePlaceAfter } from './places.ts';
import { readExceptions, type Selection, type UnitRequest } from './units.ts';
import { writeSelection } from './written-units.ts';

export interface Movers<Unit extends string = string> {
  readonly units: Selection<Unit>;
  /** Those that an "all" leaves behind. */
  readonly but?: readonly UnitRequest<Unit>[];
}

export function readMovers<Unit extends string>(line: Cursor, readUnits: () => Selection<Unit>): Movers<Unit> {
  const units = readUnits();
  const isAll = units === 'all' || units.every(({ count }) => count === 'all');
  return { units, but: isAll ? readExceptions(line, readUnits) : undefined };
}

export const LOAD_WORDS = { en: ['load'], ru: ['погрузить'], ko: ['선적'] };

/** "onto [British [transports in]]", up to the zone. Gives the power whose transports they are, where it is named. */
export function readCarrier<Power>(line: Cursor, powers: Lexicon<Power>): Power | undefined {
  acceptLink(line, 'onto');
  const carrier = line.accept(powers);
  line.acceptWord('s');
  skipUnit(line, 'transport');
  return carrier;
}

/** Passes over a unit's name where the rules leave no choice of unit. */
export function skipUnit(line: Cursor, unit: string): void {
  if (line.peek(line.vocabulary.units)?.meanings.includes(unit)) line.accept(line.vocabulary.units);
}

export function writePickup(out: Out, { units, from }: { readonly units: Selection; readonly from: string }): Written {
  return [writeSelection(out, units), writePlaceAfter(out, 'from', from)];
}

export function writeCarrier(out: Out, carrier: string | undefined, zone: string): Written {
  return [writeLink(out, 'onto'), carrier && out.name('seat', carrier), writePlace(out, zone)];
}

/** What an `unload` line asks for, where so much could go ashore. "All" of a kind asks for at least one. */
export function unitsWanted<Unit extends string>(selection: Selection<Unit>, ready: Force<Unit>): Force<Unit> {
  if (selection === 'all') return ready;
  return sumOf(selection.map(({ unit, count }) => forceOf(unit, count === 'all' ? (ready[unit] ?? 1) : count)));
}

/** The whole of a line that takes units from one place to another. */
export function writeTravel(order: Itinerary & Movers, out: Out): Written {
  const but = order.but && [writeLink(out, 'but'), writeSelection(out, order.but)];
  return [out.verb, writeSelection(out, order.units), but, writeItinerary(out, order)];
}

export function travelArrows({ from, via = [], to }: Itinerary): Route[] {
  return [routeVia(from, via, to)];
}
