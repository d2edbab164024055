import { type Choice, optionalPlace, phrase, pickOne, placeName, refuse } from '../../../../kit/index.ts';
import { unordered } from '../../position/position.ts';
import { armyKey } from '../../world/pieces.ts';
import { armyGroup } from '../offering.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';
import { sentence, writeArmy, writeRoute } from '../writing.ts';

/** C5. For an army that doesn't exist it is judged with the turn's orders, which may be raising it. */
export const retreat: Verb<'retreat'> = {
  words: conjugated('retreat, fall back', 'отступать, отступить', '퇴각, 후퇴'),
  nouns: spelt('', 'отступление', ''),
  cues: ['nothing', 'defeat'],
  lists: ['force'],
  read: (line) => ({
    verb: 'retreat',
    army: line.takeArmy(),
    place: line.says('nothing') ? undefined : line.takeOne('place'),
  }),
  write({ army, place }, out) {
    const anywhere = out.pick({ en: 'anywhere', ru: 'куда угодно', ko: '아무데나' });
    return sentence(out, [writeArmy(out, army, 'армии'), place ? writeRoute(out, undefined, [place]) : anywhere]);
  },
  restate: ({ army, place }) => phrase('melchior.said-retreat', { army, place: optionalPlace(place) }),
  isStanding: ({ army }, { position }, seat) => armyKey(seat, army) in position.armies,
  stand(situation, { order, text }, seat) {
    const { position } = situation;
    const key = armyKey(seat, order.army);
    const given = order.place === undefined ? {} : { retreatTo: order.place, retreatOrder: text };
    return { ...position, armies: { ...position.armies, [key]: { ...unordered(situation.army(key)), ...given } } };
  },
  plan: (itinerary, order) => itinerary.change(order),
  check: (_, { army }) => refuse('melchior.retreat-early', { army }, 'T3'),
  offerAt: (at, { situation, seat, armiesAt, isOld, lineOf }) =>
    armiesAt(at)
      .filter(isOld)
      .map((army) => {
        const isFriendly = (place: string): boolean =>
          situation.controller(place) === seat || situation.areAllies(seat, situation.controller(place));
        const choices: Choice[] = situation.world
          .neighbours(at)
          .filter(isFriendly)
          .map((place) => ({ text: lineOf({ verb: 'retreat', army, place }), label: placeName(place), place }));
        if (situation.army(armyKey(seat, army)).retreatTo) {
          choices.push({ text: lineOf({ verb: 'retreat', army }), label: phrase('melchior.tap-anywhere') });
        }
        const parts = [pickOne(phrase('kit.pick-place'), choices)];
        return { title: phrase('melchior.tap-retreat'), group: armyGroup(army), parts };
      }),
};
