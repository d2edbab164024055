/** The words that more than one verb reads. A verb's own are in its file. */

import {
  type Verb as AnyVerb,
  byId,
  existing,
  idsOf,
  Lexicon,
  type Name,
  type OrderOf,
  type Reader,
  spellings,
} from '../../../kit/index.ts';
import { type BaseOffering, powerLexicon, slangFor, unitLexicon } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Bid } from '../rules/bid.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Economy } from '../world/economies.ts';
import { FACILITIES, GOODS, type Good, type Power, type Target, targetOf } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export const FACTORY_WORDS = ['завод', '공장', 'factory', 'factories', 'ic', 'industrial complex'] as const;

export interface Words {
  readonly units: Lexicon<Good>;
  readonly places: Lexicon<string>;
  readonly powers: Lexicon<Power>;
  readonly targets: Lexicon<Target>;
  /** By its power's name, its own, or its board's (G23). */
  readonly treasuries: Lexicon<string>;
}

export function wordsOf(world: World): Words {
  const { names, powers } = world;
  const facilities = FACILITIES.map(
    (each) => [targetOf(each), [...spellings(each, names.unit[each]), ...slangFor(each)]] as const,
  );
  return {
    units: unitLexicon(GOODS, names.unit),
    places: Lexicon.ofNames(names.place),
    powers: powerLexicon(powers, names.seat),
    targets: new Lexicon<Target>([['factory', FACTORY_WORDS], ...facilities]),
    treasuries: treasuriesOf(world),
  };
}

const BOARD_WORDS = { europe: ['europe', 'Европа', '유럽'], pacific: ['pacific', 'Тихий океан', '태평양'] } as const;

function treasuriesOf({ economies, names }: World): Lexicon<string> {
  const nameOf = ({ id, board }: Economy): Name => {
    const own = existing(names.economy?.[id], id);
    const power = names.seat[id] ?? own;
    const aliases = [...(power.aliases ?? []), ...spellings(id, own), ...(board ? BOARD_WORDS[board] : [])];
    return { ...power, aliases };
  };
  return powerLexicon(idsOf(economies), byId(economies, nameOf));
}

export type Cursor = Reader<Words & { readonly verbs: Lexicon<Order['verb']> }>;
export type Offering = BaseOffering<Situation, Order, Plan> & {
  /** Where one more order would leave things. */
  after(order: Order): Plan;
  /** Where the draft leaves the bid, for the seat that is to place it. */
  readonly bid?: Bid;
};
export type Verb<Name extends Order['verb']> = AnyVerb<OrderOf<Order, Name>, Cursor, Situation, Plan, Offering>;
