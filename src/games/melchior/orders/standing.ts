import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { slotOfArmy } from '../world/pieces.ts';
import { readLine } from './read.ts';
import { VERBS } from './verbs/index.ts';
import { IDS } from './writing.ts';

/** A moderator may have edited the field since, so the typed text serves only while it still means the same. */
export function standingOrders(situation: Situation, seat: string): string[] {
  const meaning = (text: string): string => JSON.stringify(readLine(situation, seat, text));
  const asTyped = (typed: string | undefined, order: Order): string => {
    const written = VERBS.write(order, 'en', IDS, situation);
    return typed !== undefined && meaning(typed) === meaning(written) ? typed : written;
  };
  const retreats = situation.armiesOf(seat).flatMap((key) => {
    const { retreatTo: place, retreatOrder } = situation.army(key);
    return place === undefined ? [] : asTyped(retreatOrder, { verb: 'retreat', army: slotOfArmy(key), place });
  });
  const { claims, claimOrder } = situation.nation(seat);
  return claims.length > 0 ? [...retreats, asTyped(claimOrder, { verb: 'claim', provinces: claims })] : retreats;
}
