/** Standing orders (T4): taking them, and reading each power's choices from them. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { failure, type Result, success } from '../../../base/result.ts';
import { countOf } from '../../../kit/board/counts.ts';
import type { Position } from '../board/position.ts';
import { type Force, type Holder, type Power, SHIPS, type Unit } from '../board/units.ts';
import type { World } from '../board/world.ts';
import type { Submerging } from '../shared/grammar.ts';
import { orderOfLoss } from '../shared/losses.ts';
import { placeName } from '../shared/report-parts.ts';
import { StandingBook } from '../shared/standing-book.ts';
import { isTurnOrder, type Order, type Sortie, type StandingOrder } from './order.ts';

export type Book = StandingBook<StandingOrder>;

export function asStanding(order: Order | undefined): StandingOrder | undefined {
  return !order || isTurnOrder(order) || order.verb === 'clear' ? undefined : order;
}

export function openBook(read: (text: string) => Order | undefined): Book {
  return new StandingBook({
    read: (text) => asStanding(read(text)),
    topicsOf: (order) => ['to' in order && order.to ? `${order.verb}>${order.to}` : order.verb],
  });
}

export function stand(
  world: World,
  book: Book,
  position: Position,
  power: Power,
  { text, order }: { readonly text: string; readonly order: Order },
): Result<Position> {
  if (isTurnOrder(order)) return failure(phrase('orders.not-due'));
  const fault = order.verb === 'clear' ? undefined : standingFault(world, power, order);
  if (fault) return failure(fault);
  const { [power]: given = [], ...others } = position.standing;
  const lines =
    order.verb === 'clear'
      ? book.keep(given, ({ verb }) => verb !== (order.topic ?? verb))
      : book.add(given, text, order);
  return success({ ...position, standing: lines.length > 0 ? { ...others, [power]: lines } : others });
}

/** Why a standing order could never apply, if it couldn't. */
export function standingFault(world: World, power: Power, order: StandingOrder): Phrase | undefined {
  if (order.verb === 'muster') return musterFault(world, power, order.force);
  if (order.place === undefined || order.verb === 'losses' || order.verb === 'divert') return undefined;
  const place = placeName(order.place);
  const isSea = world.isSea(order.place);
  if (order.verb === 'submerge') return isSea ? undefined : phrase('axis-allies.not-a-zone', { place });
  if (isSea) return phrase('axis-allies.not-a-territory', { place });
  if (!order.to || world.zonesBy(order.place).includes(order.to)) return undefined;
  return phrase('aa1940.not-off-the-coast', { zone: placeName(order.to), place });
}

/** L12 */
function musterFault(world: World, power: Power, force: Force): Phrase | undefined {
  const limit = world.musterOf(power)?.ipc;
  if (limit === undefined) return phrase('aa1940.no-muster');
  const fits = countOf(force, SHIPS) === 0 && world.price(force) <= limit;
  return fits ? undefined : phrase('aa1940.muster-too-large', { limit });
}

/** What each power has decided in advance, or the default. With no book, the defaults alone. */
export class Choices {
  constructor(
    private readonly world: World,
    private readonly book?: Book,
    private readonly standing: Position['standing'] = {},
  ) {}

  /** C7, C10: transports come last, whatever the order says. */
  losses(holder: Holder, place: string): Unit[] {
    const order = this.book?.find(this.standing[holder], 'losses', place);
    const types = orderOfLoss(order?.verb === 'losses' ? order.types : [], this.world.files.units.loss_order);
    return [...types.filter((unit) => unit !== 'transport'), 'transport'];
  }

  /** C6 */
  submerging(holder: Holder, zone: string): Submerging {
    const order = this.book?.find(this.standing[holder], 'submerge', zone);
    return order?.verb === 'submerge' ? order.choice : 'alone';
  }

  /** S3, R2 */
  sorties(verb: Sortie['verb'], holder: Holder, place: string): Sortie[] {
    return this.all(holder).filter((order): order is Sortie => order.verb === verb && order.place === place);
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

  private all(holder: Holder): readonly StandingOrder[] {
    const texts = this.standing[holder];
    return texts && this.book ? this.book.orders(texts) : [];
  }
}
