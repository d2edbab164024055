import { phrase, refuse } from '../../../../kit/index.ts';
import {
  offerAnswer,
  offerSubmerging,
  readOptionalPlace,
  readSubmerging,
  SUBMERGE_NOW,
  SUBMERGING_WORDS,
  writeOptionalPlace,
} from '../../../axis-allies/index.ts';
import { restateRule } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** D5: a standing order. With no choice it is an answer (Q18, Q19). */
export const submerge: Verb<'submerge'> = {
  words: { en: ['submerge', 'submerges'], ru: ['погружение', 'погружаться', 'погружаются'], ko: ['잠수'] },
  help: phrase('aa1914.help-submerge'),
  read(line) {
    const site = readOptionalPlace(line);
    if (line.done) return { verb: 'submerge', place: site };
    return { verb: 'submerge', choice: readSubmerging(line), place: site ?? readOptionalPlace(line) };
  },
  write: (order, out) =>
    'choice' in order
      ? [out.verb, out.keyword(SUBMERGING_WORDS, order.choice), writeOptionalPlace(out, order.place)]
      : SUBMERGE_NOW.write(order, out),
  restate: (order) =>
    'choice' in order
      ? restateRule(phrase(`aa1914.order-submerge-${order.choice}`), order.place)
      : SUBMERGE_NOW.restate(),
  isStanding: (order) => 'choice' in order,
  topics: () => ['submerge'],
  stand({ world, position }, { order: { place } }) {
    if (place) world.checkZone(place);
    return position;
  },
  check: () => refuse('aa1914.submerge-unasked', {}, 'D5'),
  offer({ situation, seat, asked }, out) {
    if (!situation.askedOf(seat)) return [offerSubmerging(out)];
    const { attackers, defenders } = situation.position.combat?.battle ?? {};
    const hasSubmarines = (attackers?.[seat] ?? defenders?.[seat])?.submarine;
    return asked && hasSubmarines ? [offerAnswer(SUBMERGE_NOW, { verb: 'submerge' }, out)] : [];
  },
  offerAt: (place, { situation, seat }, out) =>
    situation.forceOf(seat, place).submarine && !situation.askedOf(seat) ? [offerSubmerging(out, place)] : [],
};
