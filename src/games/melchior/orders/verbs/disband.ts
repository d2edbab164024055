import { phrase } from '../../../../kit/index.ts';
import { armyKey } from '../../world/pieces.ts';
import { armyGroup, offerWhole } from '../offering.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';
import { sentence, writeArmy } from '../writing.ts';

/** A3. */
export const disband: Verb<'disband'> = {
  words: conjugated('disband, dismiss', 'расформировать, расформировывать, распустить, распускать', '해산, 해체'),
  nouns: spelt('', 'расформирование, роспуск', ''),
  lists: ['force'],
  read: (line) => ({ verb: 'disband', army: line.takeArmy(['none']) }),
  write: ({ army }, out) => sentence(out, writeArmy(out, army)),
  restate: ({ army }) => phrase('melchior.said-disband', { army }),
  plan: (itinerary, order) => itinerary.change(order, -Infinity),
  check: ({ turn, nation }, { army }) => turn.dismiss(nation, armyKey(nation, army), turn.ownArmy(nation, army).units),
  offerAt: (place, turn) =>
    turn
      .armiesAt(place)
      .flatMap((army) => offerWhole(turn, { verb: 'disband', army }, phrase('melchior.tap-disband'), armyGroup(army))),
};
