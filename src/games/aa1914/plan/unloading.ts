/** The `unload` order (T2, T4). */

import { phrase } from '../../../base/phrase.ts';
import { forceOf, minus, plus, sizeOf } from '../../axis-allies/force.ts';
import { type Bar, enforce, refuse } from '../../axis-allies/refusal.ts';
import { placeName } from '../../axis-allies/report-parts.ts';
import { type Force, PIECES, type Piece } from '../board/pieces.ts';
import type { Selection, Unload } from '../orders/order.ts';
import { troops } from '../views/words.ts';
import { checkCoast } from './boarding.ts';
import { entryBar, isolationBar, withdrawalBar } from './borders.ts';
import { type Plan, unitsOf } from './plan.ts';
import { cargoPrice, type Passenger, type Transport, zoneOf } from './transport.ts';

/** What one transport could land. */
interface Offer {
  readonly transport: Transport;
  readonly passengers: readonly Passenger[];
}

export function planUnload(plan: Plan, line: number, { units, from: zone, to }: Unload): void {
  const { start, mover } = plan;
  enforce(isolationBar(start, mover));
  checkCoast(plan, zone, to);
  enforce(entryBar(start, mover, to));

  const offers: Offer[] = [];
  const detained: { unit: Piece; bar: Bar }[] = [];
  for (const transport of plan.transports.filter((each) => zoneOf(each) === zone)) {
    const passengers: Passenger[] = [];
    for (const passenger of transport.cargo.filter((each) => each.power === mover && each.landingLine === undefined)) {
      const bar = landingBar(plan, transport, passenger, to);
      if (bar) detained.push({ unit: passenger.unit, bar });
      else passengers.push(passenger);
    }
    if (passengers.length > 0) offers.push({ transport, passengers });
  }

  const free = unitsOf(offers.flatMap((offer) => offer.passengers));
  const wanted = unitsWanted(units, free);
  const lacking = PIECES.filter((unit) => (wanted[unit] ?? 0) > (free[unit] ?? 0));
  if (lacking.length > 0 || sizeOf(wanted) === 0) {
    enforce(detained.find(({ unit }) => units === 'all' || lacking.includes(unit))?.bar);
    const code = sizeOf(free) > 0 ? 'aa1914.not-aboard' : 'aa1914.nothing-aboard';
    refuse(phrase(code, { zone: placeName(zone), aboard: troops(free) }), 'T2');
  }
  disembark(plan, offers, wanted, line, to);
}

function landingBar({ start, mover }: Plan, transport: Transport, passenger: Passenger, to: string): Bar | undefined {
  const { landsIn, owner } = transport;
  if (landsIn !== undefined && landsIn !== to) {
    return { reason: phrase('aa1914.one-beach-only', { place: placeName(landsIn) }), rule: 'T2' };
  }
  if (!passenger.boarding) return undefined;
  if (owner !== mover) return { reason: phrase('aa1914.ally-sails-first'), rule: 'T4' };
  return passenger.unit === 'fighter' ? undefined : withdrawalBar(start, mover, passenger.boarding.from, to);
}

function unitsWanted(selection: Selection, free: Force): Force {
  if (selection === 'all') return free;
  const counts = selection.map(({ unit, count }) => forceOf<Piece>(unit, count === 'all' ? (free[unit] ?? 1) : count));
  return counts.reduce<Force>(plus, {});
}

/** Ties as few transports to this territory as it can, so that the others may still land elsewhere. */
function disembark(plan: Plan, offers: readonly Offer[], units: Force, line: number, to: string): void {
  const price = (offer: Offer): number => cargoPrice(plan.start.world, offer.passengers);
  const dearestFirst = offers.toSorted((a, b) => price(b) - price(a));
  let wanted = units;
  const isWantedWhole = ({ passengers }: Offer): boolean => {
    const aboard = unitsOf(passengers.filter((each) => each.landingLine === undefined));
    return PIECES.every((unit) => (aboard[unit] ?? 0) <= (wanted[unit] ?? 0));
  };
  const isTiedAlready = ({ transport }: Offer): boolean => transport.landsIn === to;
  for (const suits of [isTiedAlready, isWantedWhole, (): boolean => true]) {
    for (const offer of dearestFirst) {
      for (const passenger of suits(offer) ? offer.passengers : []) {
        if (passenger.landingLine !== undefined || !wanted[passenger.unit]) continue;
        wanted = minus(wanted, forceOf(passenger.unit));
        passenger.landingLine = line;
        offer.transport.landsIn = to;
      }
    }
  }
}
