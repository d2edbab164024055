import { oncePer } from '../../base/collections.ts';
import type { Names } from '../../base/names.ts';
import type { Rules, Seat } from '../contract.ts';
import { Lexicon } from '../words/lexicon.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import type { Ear } from './talk.ts';

/** What a rule set's names alone give. */
export const vocabularyOfNames = oncePer(
  ({ unit = {}, place = {}, seat, side }: Names): Vocabulary<never> => ({
    verbs: new Lexicon([]),
    units: Lexicon.ofNames(unit),
    places: Lexicon.ofNames(place),
    seats: Lexicon.ofNames({ ...side, ...seat }),
  }),
);

export function earOf<Position>(rules: Rules<Position>, position: Position, seat: Seat): Ear {
  const sides = Object.keys(rules.sides).filter((side) => rules.sides[side]?.includes(seat));
  return {
    vocabulary: { ...vocabularyOfNames(rules.names), ...rules.vocabulary?.(position, seat) },
    own: [seat, ...sides],
  };
}
