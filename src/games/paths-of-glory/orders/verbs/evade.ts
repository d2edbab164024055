import { lineOf, phrase, wordList } from '../../../../kit/index.ts';
import { mayEvade } from '../../rules/combat/evasion.ts';
import { accepts, readPlaceAfter } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, writeAfter, writeWord } from '../writing.ts';

/** P27 */
export const evade: Verb<'evade'> = {
  words: {
    en: wordList('evade, evades'),
    ru: wordList('уклониться, уклоняюсь, уклоняться, уклоняются'),
    ko: wordList('회피'),
  },
  help: phrase('paths-of-glory-combat.help-evade'),
  read(line) {
    const isDeclined = accepts(line, 'none');
    const place = readPlaceAfter(line, 'at') ?? readPlaceAfter(line, 'from') ?? line.accept(line.vocabulary.places);
    return { verb: 'evade', isDeclined: isDeclined || accepts(line, 'none'), place };
  },
  write: ({ isDeclined, place }, out) => [out.verb, isDeclined && writeWord(out, 'none'), writeAfter(out, 'at', place)],
  restate: ({ isDeclined, place }) => restateChoice(phrase('paths-of-glory-combat.order-evade', { isDeclined }), place),
  topics: () => ['evade'],
  offer({ stage, situation, seat, draft, mayStand }, out) {
    const units = mayStand ? [...situation.unitsOnMap(seat).values()].flat() : [];
    if (units.some((counter) => mayEvade(situation, counter)))
      return [{ title: phrase('paths-of-glory-combat.tap-evade-always'), parts: [out.verb] }];
    if (stage !== 'evade' || draft.length > 0) return [];
    return [
      { title: phrase('paths-of-glory-combat.tap-evade'), parts: [out.verb], opens: true },
      { title: phrase('paths-of-glory-combat.tap-stand'), parts: [out.verb, writeWord(out, 'none')], opens: true },
    ];
  },
  offerAt(place, { situation, seat, mayStand }, out) {
    if (!mayStand || !situation.ownUnits(seat, place).some((counter) => mayEvade(situation, counter))) return [];
    const here = lineOf(writeAfter(out, 'at', place));
    return [
      { title: phrase('paths-of-glory-combat.tap-evade-here'), parts: [out.verb, here] },
      { title: phrase('paths-of-glory-combat.tap-stand-here'), parts: [out.verb, writeWord(out, 'none'), here] },
    ];
  },
};
