import type { Verb as AnyVerb, Phrase, Writer } from '../../../kit/index.ts';
import type { StageName } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Order, OrderWith } from '../rules/order.ts';
import type { Tables } from '../world/tables.ts';
import type { Plan } from './plan.ts';
import type { Cursor } from './terms.ts';

export type Out = Writer<Situation>;

export interface Verb<Name extends Order['verb']> extends AnyVerb<OrderWith<Name>, Cursor, Situation, Plan> {
  /** T3, T4 */
  readonly stage: Exclude<StageName, 'over'> | 'any';
  /** The order's form, by example. */
  readonly help: Phrase;
  /** The most talents that the order can take. */
  cost?(order: OrderWith<Name>, tables: Tables): number;
}
