import type { StandingBook } from '../../../kit/index.ts';
import { distinct, oncePer } from '../../../kit/index.ts';
import type { Submerging } from '../../axis-allies/index.ts';
import type { Position } from '../position/position.ts';
import type { Force, Holder, Power, Unit } from '../world/pieces.ts';
import { DAMAGED } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { Order, Sortie } from './order.ts';

const usualOrder = oncePer((world: World) => wholeOrder([], world.files.units.loss_order));

/** What each power has decided in advance, or the default. With no book, the defaults alone. */
export class Choices {
  constructor(
    private readonly world: World,
    private readonly book?: StandingBook<Order>,
    private readonly standing: Position['standing'] = {},
  ) {}

  /** C7, C10 */
  losses(holder: Holder, place: string): readonly Unit[] {
    const order = this.book?.find(this.standing[holder], 'losses', place);
    return order && 'types' in order
      ? wholeOrder(order.types, this.world.files.units.loss_order)
      : usualOrder(this.world);
  }

  /** Q11 */
  asksLosses(holder: Holder, place: string): boolean {
    return this.book?.find(this.standing[holder], 'ask', place) !== undefined;
  }

  /** Q5 */
  declines(verb: Sortie['verb'] | 'kamikaze', holder: Holder): boolean {
    return this.book?.find(this.standing[holder], verb) !== undefined;
  }

  /** C6 */
  submerging(holder: Holder, zone: string): Submerging {
    const order = this.book?.find(this.standing[holder], 'submerge', zone);
    return order && 'choice' in order ? order.choice : 'alone';
  }

  /** S3, R2 */
  sorties(verb: Sortie['verb'], holder: Holder, place: string): Sortie[] {
    return this.all(holder).flatMap((order) =>
      order.verb === verb && !('none' in order) && order.place === place ? [order] : [],
    );
  }

  /** C13: the latest first. */
  diversions(holder: Holder, place: string | undefined): string[] {
    return this.all(holder)
      .flatMap((order) => (order.verb === 'divert' && order.place === place ? [order.to] : []))
      .reverse();
  }

  /** L12 */
  muster(power: Power): Force | undefined {
    const order = this.book?.find(this.standing[power], 'muster');
    return order?.verb === 'muster' ? order.force : undefined;
  }

  private all(holder: Holder): readonly Order[] {
    return this.book?.orders(this.standing[holder] ?? []) ?? [];
  }
}

/** C7, C10: every type, from those that an order names. A damaged ship that it leaves out follows its sound type. */
function wholeOrder(named: readonly Unit[], byDefault: readonly Unit[]): Unit[] {
  const types = distinct([...named, ...byDefault]).filter((unit) => unit !== 'transport');
  const withWrecks = types.flatMap((unit) => {
    const wreck = DAMAGED[unit];
    return wreck && !named.includes(wreck) ? [unit, wreck] : [unit];
  });
  return [...withWrecks, 'transport'];
}
