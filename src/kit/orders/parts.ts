/** Parts of an order, for a game that keeps the kit's own vocabulary. */

import { phrase } from '../../base/phrase.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import type { Reader } from './reader.ts';

/** "4", or "4 companies" in a game with one kind of unit. */
export function readCount(line: Reader<Vocabulary<unknown>>): number {
  const count = line.expectCount();
  line.accept(line.vocabulary.units);
  return count;
}

/** A place, with or without "to" before it. */
export function readDestination(line: Reader<Vocabulary<unknown>>): string {
  line.acceptWord('to', 'в', 'на');
  return String(line.expect(line.vocabulary.places, phrase('orders.a-place')));
}
