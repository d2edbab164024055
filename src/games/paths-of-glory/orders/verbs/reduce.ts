import { phrase, wordList } from '../../../../kit/index.ts';
import { readLocatedUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeUnits } from '../writing.ts';

/** Z63. The event that takes it checks it. */
export const reduce: Verb<'reduce'> = {
  words: { en: wordList('reduce, reduces'), ru: wordList('ослабить, ослабляю'), ko: wordList('약화') },
  help: phrase('paths-of-glory-events.help-choices'),
  read: (line) => ({ verb: 'reduce', units: readLocatedUnits(line, 'at', line.vocabulary.anywhere) }),
  write: ({ units }, out) => [out.verb, writeUnits(out, units)],
  restate: ({ units }) => phrase('paths-of-glory-events.order-reduce', { force: restateUnits(units) }),
};
