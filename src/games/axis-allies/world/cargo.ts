import { type Forces, sizeOf } from '../../../kit/index.ts';

/** One loaded transport, as a position lists it. */
export interface Cargo<Power extends string = string, Unit extends string = string> {
  /** Whose transport it is. */
  readonly transport: Power;
  readonly units: Forces<Power, Unit>;
}

/** One unit aboard a transport. */
export interface Aboard<Power extends string = string, Unit extends string = string> {
  readonly power: Power;
  readonly unit: Unit;
}

/** A cargo unit by unit, in the order of `powers` and `units`. */
export function unitsAboard<Power extends string, Unit extends string>(
  cargo: Forces<Power, Unit>,
  powers: readonly Power[],
  units: readonly Unit[],
): Aboard<Power, Unit>[] {
  const aboard: Aboard<Power, Unit>[] = [];
  for (const power of powers.filter((each) => cargo[each])) {
    for (const unit of units) {
      for (let count = cargo[power]?.[unit] ?? 0; count > 0; count -= 1) aboard.push({ power, unit });
    }
  }
  return aboard;
}

/** The forces that single units make. */
export function forcesOf<Power extends string, Unit extends string>(
  aboard: readonly Aboard<Power, Unit>[],
): Forces<Power, Unit> {
  const forces: Partial<Record<Power, Partial<Record<Unit, number>>>> = {};
  for (const { power, unit } of aboard) {
    const force: Partial<Record<Unit, number>> = forces[power] ?? {};
    force[unit] = (force[unit] ?? 0) + 1;
    forces[power] = force;
  }
  return forces as Forces<Power, Unit>;
}

/** How many units there are, whoever's they may be. */
export function headcount(forces: Forces): number {
  let count = 0;
  for (const power in forces) count += sizeOf(forces[power]);
  return count;
}
