/** What the position says of a line's troops: who has them, how many, and how far they could go. */

import { type Force, placeName, refuse, shortestRoutes, sumOf } from '../../../kit/index.ts';
import type { UnitRequest } from '../orders/units.ts';
import { type Dialect, type Earlier, isMove } from './dialect.ts';
import type { Troops, Wanted } from './troops.ts';

/** The writer's units in a place, with its cargo there. */
export function forceIn(place: string, { situation, seat }: Dialect): Force {
  const cargo = situation.at(place).cargo.map(({ units }) => units[seat]);
  return sumOf([situation.forceOf(seat, place), ...cargo]);
}

export function countIn(force: Force, unit: string): number {
  return (force[unit] ?? 0) + (force[`damaged-${unit}`] ?? 0);
}

/** The kinds of unit in a place that the troops could be. */
export function kindsIn(place: string, { wanted }: Troops, dialect: Dialect): string[] {
  const force = forceIn(place, dialect);
  if (wanted.length === 0) return Object.keys(force);
  return wanted.flatMap((each) => kindsOf(each, dialect)).filter((unit) => countIn(force, unit) > 0);
}

export function holds(place: string, troops: Troops, dialect: Dialect): boolean {
  return kindsIn(place, troops, dialect).length > 0;
}

/** The kinds of the troops that these orders bring. Any transport may bring cargo. */
export function kindsBrought(arrivals: readonly Earlier[], { wanted }: Troops, dialect: Dialect): string[] {
  const kinds = wanted.length > 0 ? wanted.flatMap((each) => kindsOf(each, dialect)) : dialect.kinds.cargo;
  const brings = (order: Earlier, kind: string): boolean =>
    !isMove(order) ||
    order.units === 'all' ||
    order.units.some(({ unit }) => unit === kind || (unit === 'transport' && dialect.kinds.cargo.includes(kind)));
  return kinds.filter((unit) => arrivals.some((order) => brings(order, unit)));
}

/** AA guns never attack, so "the ground units" of an attack are the others. */
function kindsOf({ unit, group }: Wanted, { kinds, step }: Dialect): readonly string[] {
  if (group)
    return kinds[group].filter((each) => !each.startsWith('damaged') && !(each === 'aa-gun' && step === 'combat'));
  return unit === undefined ? [] : [unit];
}

/** A list for the order language. A group is all of each of its kinds that is there. */
export function requestsOf(wanted: readonly Wanted[], place: string, dialect: Dialect): UnitRequest[] {
  const force = forceIn(place, dialect);
  return wanted.flatMap((each): UnitRequest[] => {
    const { unit, count, state, typed } = each;
    if (unit === undefined) {
      const there = kindsOf(each, dialect).filter((kind) => countIn(force, kind) > 0);
      if (there.length === 0) refuse('axis-allies.nothing-to-move', { place: placeName(place) });
      return there.map((kind) => ({ unit: kind, count: 'all' }));
    }
    if (count === 'unsaid' && countIn(force, unit) > 1) refuse('axis-allies.how-many', { word: typed });
    return [{ unit, count: count === 'unsaid' ? 1 : count, state }];
  });
}

/** By the map alone, whoever may stand in the way. */
export function isWithin(
  range: number,
  from: string,
  to: string,
  unit: string | undefined,
  { situation: { world }, kinds }: Dialect,
): boolean {
  const exits = (id: string): readonly string[] => {
    if (unit === undefined || kinds.air.includes(unit)) return world.space(id).neighbours;
    return kinds.sea.includes(unit) ? world.zonesBy(id) : world.territoriesBy(id);
  };
  return shortestRoutes({ from, range, exits }, to).has(to);
}
