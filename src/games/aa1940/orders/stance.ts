import { type Verb as AnyVerb, phrase, placeName } from '../../../kit/index.ts';
import { readPlaceAfter, tactic, writePlace } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Stance } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Cursor, Offering } from './vocabulary.ts';

/** What `attack`, `ignore` and `keep` share: each names only the place of a battle. `isChoice` says where it would change anything. */
export function stance<Name extends Stance['verb']>(
  verb: Name,
  check: (plan: Plan, order: Stance<Name>) => void,
  isChoice: (plan: Plan, place: string) => boolean,
): Omit<AnyVerb<Stance<Name>, Cursor, Situation, Plan, Offering>, 'words'> {
  return {
    read: (line) => ({ verb, place: readPlaceAfter(line, 'in') }),
    write: ({ place }, out) => [out.verb, writePlace(out, place)],
    restate: ({ place }) => phrase(`aa1940.order-${verb as Stance['verb']}`, { place: placeName(place) }),
    check(plan, order) {
      check(plan, order);
      plan.tactics.push(order);
    },
    offerAt(place, { plan }, out) {
      const offer = tactic(phrase(`aa1940.order-${verb as Stance['verb']}`, { place: placeName(place) }), [
        out.verb,
        writePlace(out, place),
      ]);
      return plan?.board.isCombatStep && isChoice(plan, place) ? [offer] : [];
    },
  };
}
