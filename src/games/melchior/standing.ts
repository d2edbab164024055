/** The two standing orders: where an army retreats (C5), and what to annex first (D7). */

import { phrase } from '../../base/phrase.ts';
import { failure, type Result, success } from '../../base/result.ts';
import type { OrderLine } from '../../kit/contract.ts';
import type { Order } from './order.ts';
import { type Army, armyKey, type Nation, type Position, slotOfArmy } from './position.ts';
import type { Realm } from './realm.ts';
import { mapValues } from './records.ts';

/** A retreat for an army that doesn't exist is judged with the turn's orders, which may be raising it. */
export function isStanding(position: Position, seat: string, order: Order): boolean {
  return order.kind === 'claim' || (order.kind === 'retreat' && armyKey(seat, order.army) in position.armies);
}

function unordered({ retreatTo, retreatOrder, ...army }: Army): Army {
  return army;
}

function unclaiming({ claimOrder, ...nation }: Nation): Nation {
  return { ...nation, claims: [] };
}

export function stand(realm: Realm, seat: string, { order, text }: OrderLine<Order>): Result<Position> {
  const { position } = realm;
  if (order.kind === 'claim') {
    const claims = order.provinces.length > 0 ? { claims: [...order.provinces], claimOrder: text } : {};
    return success({
      ...position,
      nations: { ...position.nations, [seat]: { ...unclaiming(realm.nation(seat)), ...claims } },
    });
  }
  if (order.kind !== 'retreat' || !isStanding(position, seat, order)) return failure(phrase('melchior.not-standing'));
  const key = armyKey(seat, order.army);
  const retreat = order.place === undefined ? {} : { retreatTo: order.place, retreatOrder: text };
  return success({ ...position, armies: { ...position.armies, [key]: { ...unordered(realm.army(key)), ...retreat } } });
}

/** A moderator may have edited the field since, so the typed text serves only while it still means the same. */
export function standingOrders(realm: Realm, seat: string, read: (text: string) => Order | undefined): string[] {
  const asTyped = (typed: string | undefined, plain: string): string =>
    typed !== undefined && JSON.stringify(read(typed)) === JSON.stringify(read(plain)) ? typed : plain;
  const retreats = realm.armiesOf(seat).flatMap((key) => {
    const { retreatTo, retreatOrder } = realm.army(key);
    return retreatTo === undefined ? [] : asTyped(retreatOrder, `retreat army ${slotOfArmy(key)} to ${retreatTo}`);
  });
  const { claims, claimOrder } = realm.nation(seat);
  return claims.length > 0 ? [...retreats, asTyped(claimOrder, `claim ${claims.join(', ')}`)] : retreats;
}

export function withoutStandingOrders(position: Position): Position {
  return {
    ...position,
    nations: mapValues(position.nations, unclaiming),
    armies: mapValues(position.armies, unordered),
  };
}
