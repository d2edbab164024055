import { phrase, pickOne, placeName, wordList } from '../../../../kit/index.ts';
import { spacesOf } from '../../position/position.ts';
import type { Verb } from '../vocabulary.ts';
import { writeWord } from '../writing.ts';
import { attack, partsOfAttack } from './attack.ts';

/** C8: an attack with a flank attempt. */
export const flank: Verb<'flank'> = {
  ...attack,
  words: {
    en: wordList('flank, flanks, flank attack, flank attacks, outflank'),
    ru: wordList('охват, охватить, фланговая атака'),
    ko: wordList('측면공격, 측면 공격'),
  },
  help: undefined,
  read: (line) => ({ ...attack.read(line), verb: 'flank' }),
  offerAt(place, turn, out) {
    const parts = partsOfAttack(place, turn, (target, force) => {
      const lawful = subsetsOf(spacesOf(force)).filter(
        (from) => from.length > 1 && turn.allows({ verb: 'flank', target, from, units: [] }),
      );
      const choices = lawful.map((from) => ({ text: from.join(', '), label: from.map(placeName) }));
      return [writeWord(out, 'from'), pickOne(phrase('paths-of-glory.pick-spaces'), choices)];
    });
    return [{ title: phrase('paths-of-glory.tap-flank'), parts: [out.verb, ...parts], opens: true }];
  },
};

/** The fullest first. */
function subsetsOf([first, ...rest]: readonly string[]): string[][] {
  if (first === undefined) return [[]];
  const others = subsetsOf(rest);
  return [...others.map((subset) => [first, ...subset]), ...others];
}
