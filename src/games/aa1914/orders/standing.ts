/** Standing orders and declarations (section D, R2, U1). */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { failure, type Result, success } from '../../../base/result.ts';
import { placeName } from '../../axis-allies/report-parts.ts';
import { StandingBook } from '../../axis-allies/standing-book.ts';
import { isShip, type Power } from '../board/pieces.ts';
import type { Position } from '../board/position.ts';
import type { World } from '../board/world.ts';
import type { Nomination, Order, StandingOrder } from './order.ts';

export type Book = StandingBook<StandingOrder>;

export function isNomination(order: Order): order is Nomination {
  return order.verb === 'sponsor' || order.verb === 'award';
}

function hasStandingVerb(order: Order): order is StandingOrder {
  return isNomination(order) || ['lose', 'share', 'submerge', 'armistice'].includes(order.verb);
}

/** Naming an enemy is the mover's pick, which lasts for one turn (D3, D4). */
export function isStandingOrder(world: World, power: Power, order: Order): order is StandingOrder {
  return isNomination(order) ? world.sideOf(order.power) === world.sideOf(power) : hasStandingVerb(order);
}

export function openBook(read: (text: string) => Order | undefined): Book {
  return new StandingBook({
    read: (text) => {
      const order = read(text);
      return order && hasStandingVerb(order) ? order : undefined;
    },
    // D1: the lists for land and sea are kept apart.
    topicsOf: (order) =>
      order.verb === 'lose' ? order.units.map((unit) => (isShip(unit) ? 'lose-ships' : 'lose-troops')) : [order.verb],
  });
}

export function stand(
  world: World,
  book: Book,
  position: Position,
  power: Power,
  { text, order }: { readonly text: string; readonly order: Order },
): Result<Position> {
  if (order.verb === 'declare') return declareSubmarineWarfare(world, position, power);
  if (!isStandingOrder(world, power, order)) return failure(phrase('orders.not-due'));
  const fault = standingFault(world, power, order);
  if (fault) return failure(fault);
  const lines = book.add(position.standing[power] ?? [], text, order);
  return success({ ...position, standing: { ...position.standing, [power]: lines } });
}

/** U1, US3 */
function declareSubmarineWarfare(world: World, position: Position, power: Power): Result<Position> {
  if (power !== 'germany') return failure(phrase('aa1914.only-germany-declares'));
  if (position.submarine_warfare) return success(position);
  const usa_at_war = position.usa_at_war || world.options.usw_is_war;
  return success({ ...position, submarine_warfare: true, just_declared: true, usa_at_war });
}

/** Why a standing order could never apply, if it couldn't. */
export function standingFault(world: World, power: Power, order: StandingOrder): Phrase | undefined {
  if (order.verb === 'armistice') return power === 'germany' ? undefined : phrase('aa1914.only-germany-treats');
  if (order.place === undefined) return undefined;
  const values = { place: placeName(order.place) };
  const isSea = world.isSea(order.place);
  if (order.verb === 'lose' && !order.units.some((unit) => isShip(unit) === isSea)) {
    return phrase('aa1914.never-fights-there', values);
  }
  if (order.verb === 'submerge' && !isSea) return phrase('axis-allies.not-a-zone', values);
  if (order.verb === 'award' && isSea) return phrase('axis-allies.not-a-territory', values);
  if (order.verb === 'sponsor' && !world.isMinorCapital(order.place)) return phrase('aa1914.raises-no-army', values);
  return undefined;
}
