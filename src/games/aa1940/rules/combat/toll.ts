/** Which types of unit a side's hits fall on (C5, C7, C10, Q11, Q12). */

import { countOf, distinct, minus, only, plus } from '../../../../kit/index.ts';
import { DAMAGED, type Force, isAircraft, isLand, LAND, UNITS, type Unit } from '../../world/pieces.ts';
import type { Hits } from '../../world/written-combat.ts';

/** How many hits each type takes. A hit on a sound battleship or carrier damages it. */
export type Toll = Force;

export function plainHits(count: number): Hits {
  return { nothing: count, aircraft: 0, submarines: 0 };
}

export function hitsIn({ nothing, aircraft, submarines }: Hits): number {
  return nothing + aircraft + submarines;
}

/** Hits that are being handed out. One more victim fits if some assignment of the hits covers it and all before it. */
class Tolling {
  readonly toll: Partial<Record<Unit, number>> = {};
  private readonly standing: Partial<Record<Unit, number>>;
  private total: number;
  private forAircraft: number;
  private forSubmarines: number;

  constructor(force: Force, hits: Hits) {
    this.standing = { ...force };
    this.total = hitsIn(hits);
    this.forAircraft = hits.nothing + hits.submarines;
    this.forSubmarines = hits.nothing + hits.aircraft;
  }

  get landLeft(): number {
    return countOf(this.standing, LAND);
  }

  /** Puts as many hits on a type as it can take, up to `most`, and gives their number. */
  strike(unit: Unit, most = Infinity): number {
    const count = Math.min(this.standing[unit] ?? 0, this.total, this.ableToHit(unit), most);
    if (count <= 0) return 0;
    this.total -= count;
    if (isAircraft(unit)) this.forAircraft -= count;
    if (unit === 'submarine') this.forSubmarines -= count;
    this.toll[unit] = (this.toll[unit] ?? 0) + count;
    this.standing[unit] = (this.standing[unit] ?? 0) - count;
    const wreck = DAMAGED[unit];
    if (wreck) this.standing[wreck] = (this.standing[wreck] ?? 0) + count;
    return count;
  }

  private ableToHit(unit: Unit): number {
    if (isAircraft(unit)) return this.forAircraft;
    return unit === 'submarine' ? this.forSubmarines : this.total;
  }
}

/** C10. `order` has every type. With `keepsLand`, the last land unit is lost only after all aircraft. */
export function tollOf(force: Force, hits: Hits, order: readonly Unit[], keepsLand = false): Toll {
  const tolling = new Tolling(force, hits);
  tolling.strike('battleship');
  for (const unit of order) {
    if (unit === 'carrier' && order.indexOf('damaged-carrier') < order.indexOf(unit)) {
      // An order that puts damaged carriers first sinks each before it damages the next.
      while (tolling.strike(unit, 1) > 0) tolling.strike('damaged-carrier', 1);
    } else tolling.strike(unit, keepsLand && isLand(unit) ? tolling.landLeft - 1 : Infinity);
  }
  for (const unit of keepsLand ? order.filter(isLand) : []) tolling.strike(unit);
  return tolling.toll;
}

/** What a toll leaves of a force. */
export function survivorsOf(force: Force, toll: Toll): Force {
  const wrecks = { 'damaged-battleship': toll.battleship, 'damaged-carrier': toll.carrier };
  return only(minus(plus(force, wrecks), toll), UNITS);
}

/** Q11: the tolls that put each type first, and that of the order reversed. If they all agree, no toll can differ. */
export function extremeTolls(force: Force, hits: Hits, order: readonly Unit[]): Toll[] {
  const types = order.filter((unit) => unit !== 'transport');
  const orders = [...types.map((first) => distinct([first, ...types])), types.toReversed()];
  return orders.map((each) => tollOf(force, hits, [...each, 'transport']));
}

/** Q12: the part of a toll that is its side's to name. Undamaged battleships absorb hits unasked. */
export function namedPart(toll: Toll): Toll {
  return only({ ...toll, battleship: 0 }, UNITS);
}

/** Q12: a type of which the force lacks the units, or the hits lack the reach, for what an answer names. */
export function beyondReach(force: Force, hits: Hits, named: Toll): Unit | undefined {
  const tolling = new Tolling(force, hits);
  tolling.strike('battleship');
  return UNITS.find((unit) => tolling.strike(unit, named[unit] ?? 0) < (named[unit] ?? 0));
}
