import type { Force } from '../../../kit/index.ts';

/** A player's order of loss: the types named, then the rest in the default order. */
export function orderOfLoss<Unit extends string>(named: readonly Unit[], byDefault: readonly Unit[]): Unit[] {
  return [...new Set([...named.filter((unit) => byDefault.includes(unit)), ...byDefault])];
}

/** The units that so many hits take from a force. One unit of the type `keptToLast` is lost only after all the others. */
export function casualties<Unit extends string>(
  force: Force<Unit>,
  hits: number,
  order: readonly Unit[],
  keptToLast?: Unit,
): Force<Unit> {
  const lost: Partial<Record<Unit, number>> = {};
  let unspent = hits;
  for (const unit of order) {
    const exposed = (force[unit] ?? 0) - (unit === keptToLast ? 1 : 0);
    const count = Math.min(exposed, unspent);
    if (count <= 0) continue;
    lost[unit] = count;
    unspent -= count;
  }
  if (unspent > 0 && keptToLast !== undefined && force[keptToLast]) lost[keptToLast] = force[keptToLast];
  return lost;
}

/** The kinds of unit of which a force has fewer than are wanted. */
export function lackingIn<Unit extends string>(force: Force<Unit>, wanted: Force<Unit>): Unit[] {
  return (Object.keys(wanted) as Unit[]).filter((unit) => (wanted[unit] ?? 0) > (force[unit] ?? 0));
}
