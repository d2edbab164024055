import { type Counted, distinct, type Named, refuse, sizeOf } from '../../../kit/index.ts';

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
