import type { StandingBook } from '../../../kit/index.ts';
import { orderOfLoss, type Submerging } from '../../axis-allies/index.ts';
import type { Position } from '../position/position.ts';
import type { Force, Holder, Power, Unit } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { Order, Sortie } from './order.ts';

/** What each power has decided in advance, or the default. With no book, the defaults alone. */
export class Choices {
  constructor(
    private readonly world: World,
    private readonly book?: StandingBook<Order>,
    private readonly standing: Position['standing'] = {},
  ) {}

  /** C7, C10: transports come last, whatever the order says. */
  losses(holder: Holder, place: string): Unit[] {
    const order = this.book?.find(this.standing[holder], 'losses', place);
    const byDefault = this.world.files.units.loss_order;
    const types = order?.verb === 'losses' ? orderOfLoss(order.types, byDefault) : byDefault;
    return types.at(-1) === 'transport' ? types : [...types.filter((unit) => unit !== 'transport'), 'transport'];
  }

  /** C6 */
  submerging(holder: Holder, zone: string): Submerging {
    const order = this.book?.find(this.standing[holder], 'submerge', zone);
    return order && 'choice' in order ? order.choice : 'alone';
  }

  /** S3, R2 */
  sorties(verb: Sortie['verb'], holder: Holder, place: string): Sortie[] {
    return this.all(holder).flatMap((order) => (order.verb === verb && order.place === place ? [order] : []));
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
