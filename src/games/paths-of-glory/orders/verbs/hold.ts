import { lineOf, phrase, refuse, wordList } from '../../../../kit/index.ts';
import { holders, holdsFree } from '../../rules/combat/retreat.ts';
import { hasChosen, pickFighters } from '../offering.ts';
import { accepts, readPlaceAfter, readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, restateUnits, writeAfter, writeUnits, writeWord } from '../writing.ts';

/** R2, Q5 */
export const hold: Verb<'hold'> = {
  words: {
    en: wordList('hold, holds, cancel retreat, cancel the retreat, stand fast'),
    ru: wordList('держаться, держусь, держать'),
    ko: wordList('사수'),
  },
  read(line) {
    const place = readPlaceAfter(line, 'at') ?? line.accept(line.vocabulary.places);
    const units = accepts(line, 'with') ? readUnits(line) : [];
    if (units.length > 1) refuse('paths-of-glory.hold-one-unit', {});
    return { verb: 'hold', units, place: place ?? readPlaceAfter(line, 'at') };
  },
  write({ units, place }, out) {
    return [out.verb, writeAfter(out, 'at', place), writeAfter(out, 'with', writeUnits(out, units))];
  },
  restate: ({ units, place }) =>
    restateChoice(phrase('paths-of-glory.order-hold', { force: restateUnits(units) }), place),
  topics: () => ['hold'],
  offer(turn, out) {
    const { stage, situation, ahead } = turn;
    if ((stage !== 'retreat' && !ahead.includes('hold')) || hasChosen(turn, 'hold', 'retreat')) return [];
    const { combat } = situation;
    if (holdsFree(combat)) return [{ title: phrase('paths-of-glory-combat.tap-hold-free'), parts: [out.verb] }];
    const title = phrase(stage === 'retreat' ? 'paths-of-glory.tap-hold' : 'paths-of-glory-combat.tap-hold-if-beaten');
    const able = pickFighters(out, holders(situation, combat), undefined, 1);
    return [{ title, parts: [out.verb, writeWord(out, 'with'), able] }];
  },
  offerAt(place, { mayStand, situation, seat }, out) {
    const isGoodGround = situation.trenchOf(seat, place) > 0 || situation.world.groundOf(place).hold;
    const isOffered = mayStand && isGoodGround && situation.occupant(place) === seat;
    return isOffered
      ? [{ title: phrase('paths-of-glory.tap-hold-here'), parts: [out.verb, lineOf(writeAfter(out, 'at', place))] }]
      : [];
  },
};
