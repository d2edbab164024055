import {
  type Code,
  type Counted,
  distinct,
  type Named,
  placeName,
  type Refusal,
  refusal,
  refuse,
  sizeOf,
  type ValuesFor,
} from '../../../kit/index.ts';
import type { BaseWorld } from '../world/world.ts';

/** The codes of the messages that need no value but a place. */
export type PlaceCode = { [C in Code]: { readonly place: Named } extends ValuesFor<C> ? C : never }[Code];

export function refusalAt(code: PlaceCode, id: string, ...rules: readonly string[]): Refusal {
  return refusal(code, { place: placeName(id) }, ...rules);
}

export function refuseAt(code: PlaceCode, id: string, ...rules: readonly string[]): never {
  return refuse(code, { place: placeName(id) }, ...rules);
}

export function checkZone(world: BaseWorld, id: string, ...rules: readonly string[]): void {
  if (!world.isSea(id)) refuseAt('axis-allies.not-a-zone', id, ...rules);
}

export function checkTerritory(world: BaseWorld, id: string, ...rules: readonly string[]): void {
  if (world.isSea(id)) refuseAt('axis-allies.not-a-territory', id, ...rules);
}

/** A line asks for more units than are `left` of those that a place `held`, because the `takers` have moved the rest. */
export function refuseAlreadyMoved(
  values: { readonly place: Named; readonly held: Counted; readonly wanted: number; readonly left: number },
  takers: readonly { readonly line: number }[],
  rule: string,
): never {
  const lines = distinct(takers.map((taker) => taker.line));
  const moved = sizeOf(values.held.units) - values.left;
  return refuse('axis-allies.already-moved', { ...values, lines, several: lines.length > 1, moved }, rule);
}
