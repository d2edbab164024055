import { oncePer } from '../../base/collections.ts';
import { type Names, spellings } from '../../base/names.ts';
import type { Calendar, Rules, Seat } from '../contract.ts';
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

const allNames = oncePer((names: Names): Lexicon<unknown> => {
  const entries = Object.values(names).flatMap((byId) => Object.entries(byId));
  return new Lexicon(entries.map(([id, name]) => [id, spellings(id, name)]));
});

/** `otherSeats` are the writer's too, and may sign the mail. */
export function earOf<Position>(
  rules: Rules<Position>,
  position: Position,
  seat: Seat,
  otherSeats: readonly Seat[] = [],
): Ear {
  const seats = [seat, ...otherSeats];
  const sides = Object.keys(rules.sides).filter((side) => rules.sides[side]?.some((each) => seats.includes(each)));
  return {
    vocabulary: { ...vocabularyOfNames(rules.names), ...rules.vocabulary?.(position, seat) },
    rounds: roundsIn(rules.calendar(position)),
    own: [...seats, ...sides],
    names: allNames(rules.names),
  };
}

function roundsIn({ round, title }: Calendar): number[] {
  return [round, ...Object.values(title.values ?? {}).filter((value) => typeof value === 'number')];
}
