import { distinct, optionalPlace, phrase, unitName } from '../../../../kit/index.ts';
import { offerLosses, readOptionalPlace, writeOptionalPlace, writeUnitTypes } from '../../../axis-allies/index.ts';
import { forceOfPieces } from '../../rules/piece.ts';
import { isDamaged, repaired, UNITS, type Unit } from '../../world/pieces.ts';
import { readTypes } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** C10 */
export const losses: Verb<'losses'> = {
  words: { en: ['losses', 'lose'], ru: ['потери'], ko: ['손실'] },
  help: phrase('aa1940.help-losses'),
  read: (line) => ({ verb: 'losses', types: readTypes(line), place: readOptionalPlace(line) }),
  write: ({ types, place }, out) => [out.verb, writeUnitTypes(out, types), writeOptionalPlace(out, place)],
  restate: ({ types, place }) =>
    phrase('aa1940.order-losses', { types: types.map(unitName), place: optionalPlace(place) }),
  topics: () => ['losses'],
  offer: (_, out) => offerLosses(out, UNITS.filter(isCasualty)),
  offerAt(place, { situation, seat, plan }, out) {
    const attackers = plan?.hasBattleIn(place) ? forceOfPieces(plan.attackingForce(place)) : undefined;
    const force = attackers ?? situation.forceOf(seat, place);
    return offerLosses(out, distinct(UNITS.filter((unit) => force[unit]).map(repaired)).filter(isCasualty), place);
  },
};

/** C7: transports come last, whatever the order says. */
function isCasualty(unit: Unit): boolean {
  return unit !== 'transport' && !isDamaged(unit);
}
