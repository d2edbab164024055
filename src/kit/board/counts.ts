/** Counting units. A force never holds a zero, and a set of forces never holds an empty one. */

export type Force<Unit extends string = string> = Readonly<Partial<Record<Unit, number>>>;

/** Forces by the power that they belong to. */
export type Forces<Power extends string = string, Unit extends string = string> = Readonly<
  Partial<Record<Power, Force<Unit>>>
>;

export function forceOf<Unit extends string>(unit: Unit, count = 1): Force<Unit> {
  const force: Partial<Record<Unit, number>> = {};
  if (count > 0) force[unit] = count;
  return force;
}

/** The force that a list of single units makes. */
export function tally<Unit extends string>(units: Iterable<Unit>): Force<Unit> {
  const force: Partial<Record<Unit, number>> = {};
  for (const unit of units) force[unit] = (force[unit] ?? 0) + 1;
  return force;
}

export function sizeOf<Unit extends string>(force: Force<Unit> | undefined): number {
  let size = 0;
  for (const unit in force) size += force[unit as Unit] ?? 0;
  return size;
}

export function countOf<Unit extends string>(force: Force<Unit> | undefined, units: readonly Unit[]): number {
  let count = 0;
  for (const unit of units) count += force?.[unit] ?? 0;
  return count;
}

/** The part of a force that is of these types, with its keys in their order. */
export function only<Unit extends string>(force: Force<Unit> | undefined, units: readonly Unit[]): Force<Unit> {
  const part: Partial<Record<Unit, number>> = {};
  for (const unit of units) {
    if (force?.[unit]) part[unit] = force[unit];
  }
  return part;
}

export function plus<Unit extends string>(force: Force<Unit> | undefined, added: Force<Unit> | undefined): Force<Unit> {
  return combined(force, added, 1);
}

export function minus<Unit extends string>(force: Force<Unit> | undefined, gone: Force<Unit> | undefined): Force<Unit> {
  return combined(force, gone, -1);
}

function combined<Unit extends string>(
  force: Force<Unit> | undefined,
  other: Force<Unit> | undefined,
  sign: number,
): Force<Unit> {
  const result: Partial<Record<Unit, number>> = {};
  for (const unit in force) enter(result, unit, (force[unit as Unit] ?? 0) + sign * (other?.[unit as Unit] ?? 0));
  for (const unit in other) {
    if (force?.[unit as Unit] === undefined) enter(result, unit, sign * (other[unit as Unit] ?? 0));
  }
  return result;
}

function enter(force: Partial<Record<string, number>>, unit: string, count: number): void {
  if (count < 0) throw new RangeError(`A force can't hold ${count} ${unit}`);
  if (count > 0) force[unit] = count;
}

export function sumOf<Unit extends string>(forces: readonly (Force<Unit> | undefined)[]): Force<Unit> {
  return forces.reduce<Force<Unit>>(plus, {} as Force<Unit>);
}

/** The sum over a force of some figure for each unit, such as its price. */
export function worthOf<Unit extends string>(force: Force<Unit> | undefined, figure: (unit: Unit) => number): number {
  let worth = 0;
  for (const unit in force) worth += (force[unit as Unit] ?? 0) * figure(unit as Unit);
  return worth;
}

/** Every power's units as one force. */
export function pooled<Power extends string, Unit extends string>(forces: Forces<Power, Unit>): Force<Unit> {
  return sumOf(Object.values<Force<Unit> | undefined>(forces));
}

/** The forces with one power's replaced. */
export function withForce<Power extends string, Unit extends string>(
  forces: Forces<Power, Unit>,
  power: Power,
  force: Force<Unit>,
): Forces<Power, Unit> {
  const result: Partial<Record<Power, Force<Unit>>> = {};
  const isEmpty = sizeOf(force) === 0;
  for (const key in forces) {
    if (key !== power || !isEmpty) result[key as Power] = forces[key as Power];
  }
  if (!isEmpty) result[power] = force;
  return result;
}

export function plusForces<Power extends string, Unit extends string>(
  forces: Forces<Power, Unit>,
  added: Forces<Power, Unit>,
): Forces<Power, Unit> {
  const powers = Object.keys(added) as Power[];
  return powers.reduce((sum, power) => withForce(sum, power, plus<Unit>(sum[power], added[power])), forces);
}

export function minusForces<Power extends string, Unit extends string>(
  forces: Forces<Power, Unit>,
  gone: Forces<Power, Unit>,
): Forces<Power, Unit> {
  const powers = Object.keys(gone) as Power[];
  return powers.reduce((left, power) => withForce(left, power, minus<Unit>(left[power], gone[power])), forces);
}
