import { distinct, phrase, pickSome, placeName } from '../../../../kit/index.ts';
import { unclaiming } from '../../position/position.ts';
import { DIPLOMACY, partsOf } from '../offering.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';
import { sentence, writePlace } from '../writing.ts';

/** D7. */
export const claim: Verb<'claim'> = {
  words: conjugated('claim', 'претендовать', '요구'),
  nouns: spelt('', 'претензии', ''),
  cues: ['nothing'],
  read(line) {
    if (line.says('nothing')) return { verb: 'claim', provinces: [] };
    const provinces = distinct(line.takePlaces());
    return provinces.length > 0 ? { verb: 'claim', provinces } : line.lack(phrase('orders.a-place'));
  },
  write({ provinces }, out) {
    const places = provinces.map((place) => writePlace(out, place)).join(', ');
    return places ? sentence(out, places) : out.pick({ en: 'claim nothing', ru: 'Претензий нет', ko: '요구 없음' });
  },
  restate: ({ provinces }) => phrase('melchior.said-claim', { places: provinces.map(placeName) }),
  stand(situation, { order, text }, seat) {
    const { position } = situation;
    const given = order.provinces.length > 0 ? { claims: [...order.provinces], claimOrder: text } : {};
    const nation = { ...unclaiming(situation.nation(seat)), ...given };
    return { ...position, nations: { ...position.nations, [seat]: nation } };
  },
  offer({ situation, seat, lineOf }, out) {
    const choices = situation
      .enemiesOf(seat)
      .flatMap((enemy) => situation.provincesOwned(enemy))
      .map((place) => ({ text: writePlace(out, place), label: placeName(place), place }));
    const parts = partsOf(sentence(out, [pickSome(phrase('melchior.pick-provinces'), choices)]));
    const offers = [{ title: phrase('melchior.tap-claim'), group: DIPLOMACY, parts }];
    if (situation.nation(seat).claims.length === 0) return offers;
    const title = phrase('melchior.said-claim', { places: [] });
    return [...offers, { title, group: DIPLOMACY, parts: [lineOf({ verb: 'claim', provinces: [] })] }];
  },
};
