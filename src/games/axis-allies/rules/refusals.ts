import { type Code, type Named, placeName, type Refusal, refusal, refuse, type ValuesFor } from '../../../kit/index.ts';

/** The codes of the messages that need no value but a place. */
export type PlaceCode = { [C in Code]: { readonly place: Named } extends ValuesFor<C> ? C : never }[Code];

export function refusalAt(code: PlaceCode, id: string, ...rules: readonly string[]): Refusal {
  return refusal(code, { place: placeName(id) }, ...rules);
}

export function refuseAt(code: PlaceCode, id: string, ...rules: readonly string[]): never {
  return refuse(code, { place: placeName(id) }, ...rules);
}
