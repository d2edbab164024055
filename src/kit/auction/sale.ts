/** What an auction comes to in the game itself: seats and options. */

import { z } from 'zod';
import { byKey } from '../../base/collections.ts';
import type { Named } from '../../base/phrase.ts';
import type { AuctionTerms } from '../auction-terms.ts';
import type { Rules, Seat } from '../contract.ts';
import { seatName, sideName } from '../reports/names.ts';
import { BIDDERS } from './bidders.ts';
import { type Bidding, biddingSchema } from './bidding.ts';

type Table = Pick<Rules, 'seats' | 'sides'>;

/** The seats of a lot, and all the others. */
export function campsOf({ seats, sides }: Table, lot: string): [Seat[], Seat[]] {
  const isInLot = (seat: Seat): boolean => (sides[lot] ?? [lot]).includes(seat);
  return [seats.filter(isInLot), seats.filter((seat) => !isInLot(seat))];
}

/** All that the ledger says of an auction's end. */
export const settlementSchema = biddingSchema.required().extend({
  seats: z.record(z.enum(BIDDERS), z.array(z.string())),
  /** All those that the game is played under. */
  options: z.record(z.string(), z.unknown()),
});
export type Settlement = z.infer<typeof settlementSchema>;

/** The referee and the verifier both work it out here. `chosen` are the options that the game was created with. */
export function settlementOf(game: Rules, chosen: Readonly<Record<string, unknown>>, bidding: Bidding): Settlement {
  const { calls, sale } = bidding;
  if (!sale) throw new RangeError('the auction is not over');
  const [won, rest] = campsOf(game, sale.bid.lot);
  const seats = byKey(BIDDERS, (bidder) => (bidder === sale.winner ? won : rest));
  return { calls, sale, seats, options: { ...chosen, ...termsOf(game).optionsFor(sale.bid) } };
}

export function termsOf({ auction }: Rules): AuctionTerms {
  if (!auction) throw new RangeError('these rules have no auction for sides');
  return auction;
}

/** The keys of those that a bid sets. */
export function auctionedOptions(terms: AuctionTerms): string[] {
  return Object.keys(terms.optionsFor({ lot: terms.lots[0], amount: terms.example }));
}

export function lotName({ sides }: Table, lot: string): Named {
  return lot in sides ? sideName(lot) : seatName(lot);
}
