/** The words that more than one verb reads. A verb's own are in its file. */

import { type Verb as AnyVerb, Lexicon, type OrderOf, oncePer, type Reader } from '../../../kit/index.ts';
import { type BaseOffering, powerLexicon, unitLexicon } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { POWERS, type Power, UNITS, type Unit } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { QuestionKind } from '../world/written-combat.ts';

export const DECLARATION_WORDS = {
  'submarine warfare': [
    'подводную войну',
    '무제한 잠수함 작전',
    'usw',
    'unrestricted submarine warfare',
    'неограниченную подводную войну',
  ],
} as const;
export const DECLARATIONS = Lexicon.ofKeywords(DECLARATION_WORDS);

export interface Words {
  readonly units: Lexicon<Unit>;
  readonly places: Lexicon<string>;
  readonly powers: Lexicon<Power>;
  readonly mayOmitCommas: true;
}

export const wordsOf = oncePer(
  (world: World): Words => ({
    units: unitLexicon(UNITS, world.names.unit),
    places: Lexicon.ofNames<string>(world.names.place),
    powers: powerLexicon(POWERS, world.names.seat),
    mayOmitCommas: true,
  }),
);

export type Cursor = Reader<Words>;
export type Offering = BaseOffering<Situation, Order, Plan> & {
  readonly seat: Power;
  /** The question that the seat has yet to answer. */
  readonly asked?: QuestionKind;
};
export type Verb<Name extends Order['verb']> = AnyVerb<OrderOf<Order, Name>, Cursor, Situation, Plan, Offering>;
