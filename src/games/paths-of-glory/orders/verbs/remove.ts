import { phrase, pickOne, wordList } from '../../../../kit/index.ts';
import { removals } from '../../rules/cards/index.ts';
import { accepts, readLocatedUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeUnits, writeWord } from '../writing.ts';

/** Z32. The question that it answers checks it. */
export const remove: Verb<'remove'> = {
  words: { en: wordList('remove, removes'), ru: wordList('убрать, убираю'), ko: wordList('제외') },
  read: (line) => ({
    verb: 'remove',
    units: accepts(line, 'none') ? [] : readLocatedUnits(line, 'at', line.vocabulary.anywhere),
  }),
  write: ({ units }, out) => [out.verb, writeUnits(out, units) || writeWord(out, 'none')],
  restate: ({ units }) => phrase('paths-of-glory-events.order-remove', { force: restateUnits(units) }),
  offer({ stage, situation, draft }, out) {
    if (stage !== 'africa' || draft.length > 0) return [];
    const corps = removals(situation).map(({ units }) => ({
      text: writeUnits(out, units),
      label: restateUnits(units),
    }));
    return [
      {
        title: phrase('paths-of-glory-events.tap-remove'),
        parts: [out.verb, pickOne(phrase('kit.pick-units'), corps)],
      },
      {
        title: phrase('paths-of-glory-events.order-remove', { force: null }),
        parts: [out.verb, writeWord(out, 'none')],
      },
    ];
  },
};
