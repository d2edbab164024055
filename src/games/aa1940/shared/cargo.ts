import { type Forces, pooled, worthOf } from '../../../kit/board/counts.ts';

/** One loaded transport, as a position lists it. */
export interface Cargo<Power extends string = string, Unit extends string = string> {
  /** Whose transport it is. */
  readonly transport: Power;
  readonly units: Forces<Power, Unit>;
}

/** One unit aboard a transport. */
export interface Berth<Power extends string = string, Unit extends string = string> {
  readonly power: Power;
  readonly unit: Unit;
}

/** A cargo unit by unit, in the order of `powers` and `units`. */
export function berthsOf<Power extends string, Unit extends string>(
  cargo: Forces<Power, Unit>,
  powers: readonly Power[],
  units: readonly Unit[],
): Berth<Power, Unit>[] {
  const berths: Berth<Power, Unit>[] = [];
  for (const power of powers.filter((each) => cargo[each])) {
    for (const unit of units) {
      for (let count = cargo[power]?.[unit] ?? 0; count > 0; count -= 1) berths.push({ power, unit });
    }
  }
  return berths;
}

export function forcesAboard<Power extends string, Unit extends string>(
  berths: readonly Berth<Power, Unit>[],
): Forces<Power, Unit> {
  const forces: Partial<Record<Power, Partial<Record<Unit, number>>>> = {};
  for (const { power, unit } of berths) {
    const force: Partial<Record<Unit, number>> = forces[power] ?? {};
    force[unit] = (force[unit] ?? 0) + 1;
    forces[power] = force;
  }
  return forces as Forces<Power, Unit>;
}

/** What a cargo cost, which says how dear it is to lose. */
export function priceAboard<Power extends string, Unit extends string>(
  berths: readonly Berth<Power, Unit>[],
  priceOf: (unit: Unit) => number,
): number {
  return worthOf(pooled(forcesAboard(berths)), priceOf);
}
