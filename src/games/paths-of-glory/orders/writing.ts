/** Writing and restating the parts that more than one verb has. Ids are written, being the same in every language. */

import { groupBy, lineOf, type Phrase, phrase, placeName, type Writer, type Written } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { counterOf, type Units } from '../rules/order.ts';
import { forceFrom, forceName } from '../world/phrases.ts';
import { isBox } from '../world/pieces.ts';
import { BOX_WORDS, SMALL_WORDS, type SmallWord } from './vocabulary.ts';

export type Out = Writer<Situation>;

const IN = { en: 'in', ru: 'в', ko: '위치' };

export function writeWord(out: Out, word: SmallWord | 'in'): string {
  return word === 'in' ? out.pick(IN) : out.keyword(SMALL_WORDS, word);
}

/** A keyword and its space, box or card, or nothing where there is none. */
export function writeAfter(out: Out, word: SmallWord | 'in', id: string | undefined): Written {
  return id && [writeWord(out, word), isBox(id) ? out.keyword<string>(BOX_WORDS, id) : id];
}

export function writeUnits(out: Out, units: Units, word: 'from' | 'in' = 'from'): string {
  return units.map((ref) => lineOf([counterOf(ref), writeAfter(out, word, ref.from)])).join(', ');
}

/** Grouped by where they stand, in the order written. */
export function restateUnits(units: Units): Phrase[] {
  return [...groupBy(units, (ref) => ref.from)].flatMap(([from, refs]) => {
    const counters = refs.map(counterOf);
    return from === undefined ? forceName(counters) : [forceFrom(counters, from)];
  });
}

/** A choice, with the combat that it is limited to. */
export function restateChoice(choice: Phrase, place: string | undefined): Phrase {
  return place ? phrase('paths-of-glory.order-for-space', { choice, place: placeName(place) }) : choice;
}
