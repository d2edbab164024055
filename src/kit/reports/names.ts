/** The kinds of name that every game has, as values of a phrase. */

import { type Named, named } from '../../base/phrase.ts';

export function placeName(id: string): Named {
  return named('place', id);
}

export function seatName(id: string): Named {
  return named('seat', id);
}

export function sideName(id: string): Named {
  return named('side', id);
}

export function holderName(id: string): Named {
  return named('holder', id);
}

export function unitName(id: string): Named {
  return named('unit', id);
}

/** A place that an order may leave out. */
export function optionalPlace(id: string | undefined): Named | null {
  return id === undefined ? null : placeName(id);
}
