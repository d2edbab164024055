/** The words that more than one verb reads. A verb's own are in its file. */

import { type Verb as AnyVerb, Lexicon, type OrderOf, type Reader, spellings } from '../../../kit/index.ts';
import { type BaseOffering, powerLexicon, slangFor, unitLexicon } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { FACILITIES, GOODS, type Good, type Power, type Target, targetOf } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export const FACTORY_WORDS = ['завод', '공장', 'factory', 'factories', 'ic', 'industrial complex'] as const;

export interface Words {
  readonly units: Lexicon<Good>;
  readonly places: Lexicon<string>;
  readonly powers: Lexicon<Power>;
  readonly targets: Lexicon<Target>;
}

export function wordsOf({ names, powers }: World): Words {
  const facilities = FACILITIES.map(
    (each) => [targetOf(each), [...spellings(each, names.unit[each]), ...slangFor(each)]] as const,
  );
  return {
    units: unitLexicon(GOODS, names.unit),
    places: Lexicon.ofNames(names.place),
    powers: powerLexicon(powers, names.seat),
    targets: new Lexicon<Target>([['factory', FACTORY_WORDS], ...facilities]),
  };
}

export type Cursor = Reader<Words & { readonly verbs: Lexicon<Order['verb']> }>;
export type Offering = BaseOffering<Situation, Order, Plan> & {
  /** Where one more order would leave things. */
  after(order: Order): Plan;
};
export type Verb<Name extends Order['verb']> = AnyVerb<OrderOf<Order, Name>, Cursor, Situation, Plan, Offering>;
