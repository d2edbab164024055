import { distinct, phrase, placeName, refuse, unitName } from '../../../../kit/index.ts';
import {
  offerLosses,
  readOptionalPlace,
  readUnitTypes,
  writeOptionalPlace,
  writeUnitTypes,
} from '../../../axis-allies/index.ts';
import { isShip, TROOPS } from '../../world/pieces.ts';
import { requestsFor, restateRule } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** D1 */
export const lose: Verb<'lose'> = {
  words: { en: ['lose', 'losses'], ru: ['потери'], ko: ['손실'] },
  help: phrase('aa1914.help-lose'),
  read: (line) => ({ verb: 'lose', units: readUnitTypes(line), place: readOptionalPlace(line) }),
  write: ({ units, place }, out) => [out.verb, writeUnitTypes(out, units), writeOptionalPlace(out, place)],
  restate: ({ units, place }) => restateRule(phrase('aa1914.order-lose', { types: units.map(unitName) }), place),
  // The lists for land and sea are kept apart.
  topics: ({ units }) => units.map((unit) => (isShip(unit) ? 'lose-ships' : 'lose-troops')),
  stand({ world, position }, { order: { units, place } }) {
    const isIdle = place && !units.some((unit) => isShip(unit) === world.isSea(place));
    if (isIdle) refuse('aa1914.never-fights-there', { place: placeName(place) });
    return position;
  },
  offer: (_, out) => offerLosses(out, [...TROOPS, 'submarine', 'cruiser', 'battleship']),
  offerAt(place, { situation, seat }, out) {
    const fighting = requestsFor(situation.forceOf(seat, place)).filter(({ unit }) => unit !== 'transport');
    return offerLosses(out, distinct(fighting.map(({ unit }) => unit)), place);
  },
};
