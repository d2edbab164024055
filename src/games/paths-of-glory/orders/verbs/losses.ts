import { lineOf, phrase, pickOne, wordList } from '../../../../kit/index.ts';
import { lawfulLosses } from '../../rules/combat/casualties.ts';
import { refTo } from '../../rules/order.ts';
import { hasChosen, isInLine, pickFighters, roleOf } from '../offering.ts';
import { readLocatedUnits, readPlaceAfter } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, restateUnits, writeAfter, writeUnits } from '../writing.ts';

/** Q4 */
export const losses: Verb<'losses'> = {
  words: {
    en: wordList('losses, loss, lose, loses, take losses, casualties'),
    ru: wordList('потери, теряю'),
    ko: wordList('손실'),
  },
  help: phrase('paths-of-glory.help-losses'),
  read: (line) => ({ verb: 'losses', units: readLocatedUnits(line), place: readPlaceAfter(line, 'at') }),
  write: ({ units, place }, out) => [out.verb, writeUnits(out, units), writeAfter(out, 'at', place)],
  restate: ({ units, place }) =>
    restateChoice(phrase('paths-of-glory.order-losses', { force: units.flatMap((ref) => restateUnits([ref])) }), place),
  topics: () => ['losses'],
  offer(turn, out) {
    const { stage, situation, seat, attack, ahead } = turn;
    if (hasChosen(turn, 'losses')) return [];
    const atStake = ahead.includes('losses') ? situation.combat[roleOf(situation, seat)].fighters : attack?.force;
    if (atStake) {
      const units = pickFighters(out, atStake.length > 1 ? atStake : [], 'from');
      return [{ title: phrase('paths-of-glory-combat.tap-losses-first'), parts: [out.verb, units] }];
    }
    const payments = stage === 'losses' ? lawfulLosses(situation, situation.combat, roleOf(situation, seat)) : [];
    const choices = payments.map((steps) => ({
      text: writeUnits(
        out,
        steps.map(({ counter, space }) => refTo(counter, space)),
      ),
      label: steps.map(({ counter, space }) => restateUnits([refTo(counter, space)])),
    }));
    return [
      {
        title: phrase('paths-of-glory.tap-take-losses'),
        parts: [out.verb, pickOne(phrase('paths-of-glory.pick-steps'), choices)],
        opens: true,
      },
    ];
  },
  offerAt(place, turn, out) {
    const counters = turn.mayStand && isInLine(turn, place) ? turn.situation.unitsIn(place) : [];
    const stack = counters.length > 1 ? counters.map((counter) => ({ space: place, counter })) : [];
    const parts = [out.verb, pickFighters(out, stack), lineOf(writeAfter(out, 'at', place))];
    return [{ title: phrase('paths-of-glory-combat.tap-losses-first'), parts }];
  },
};
