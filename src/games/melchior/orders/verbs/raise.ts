import { phrase, placeName } from '../../../../kit/index.ts';
import { takeMusterPlace } from '../reading/recruits.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';
import { marked, sentence, writeArmy, writePlace } from '../writing.ts';

/** A2. It only says where a new army gathers. The `recruit` below it does the work. */
export const raise: Verb<'raise'> = {
  words: conjugated(
    'raise, form, create, muster',
    'создать, создавать, сформировать, формировать, собрать, собирать',
    '창설, 편성',
  ),
  nouns: spelt('', 'создание, формирование, создав, сформировав', ''),
  fits: (line) => line.says('raise') && !line.has('unit') && !line.has('building'),
  read: (line) => ({ verb: 'raise', army: line.takeArmy(['none']), place: takeMusterPlace(line) }),
  write: ({ army, place }, out) => sentence(out, [writeArmy(out, army), marked(out, 'at', writePlace(out, place))]),
  restate: ({ army, place }) => phrase('melchior.said-raise', { army, place: placeName(place) }),
  plan(itinerary, { army, place }) {
    const at = itinerary.armies.get(army);
    if (at?.units) itinerary.fault('melchior.army-elsewhere', { army, place: placeName(at.at) }, 'A2');
    else itinerary.gathering.set(army, { place, line: itinerary.line });
  },
};
