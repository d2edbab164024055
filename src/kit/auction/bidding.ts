/** The course of an auction: who is to bid, and who has won. */

import { z } from 'zod';
import type { Dice } from '../../dice/dice.ts';
import type { AuctionKind, AuctionTerms, Bid } from '../auction-terms.ts';
import { BIDDERS, type Bidder, rivalOf } from './bidders.ts';

const bidSchema = z.strictObject({ lot: z.string(), amount: z.int() });

/** With no bid it is a pass. */
const callSchema = z.strictObject({ by: z.enum(BIDDERS), bid: bidSchema.nullable() });
export type Call = z.infer<typeof callSchema>;

const saleSchema = z.strictObject({
  winner: z.enum(BIDDERS),
  bid: bidSchema,
  /** `uncontested` is where the two wanted different sides. */
  how: z.enum(['best-bid', 'uncontested', 'tie']),
  /** The face that settled a tie. */
  die: z.int().optional(),
});
export type Sale = z.infer<typeof saleSchema>;

/** All of it is public: a sealed bid is only an order until both are in. */
export const biddingSchema = z.strictObject({ calls: z.array(callSchema), sale: saleSchema.optional() });
export type Bidding = z.infer<typeof biddingSchema>;

/** The first bidder wins a tie on this. */
export const TIE_TARGET = { atMost: 3 };

export interface Auction {
  readonly kind: AuctionKind;
  readonly terms: AuctionTerms;
}

export function dueBidders({ kind }: Auction, { calls, sale }: Bidding): readonly Bidder[] {
  if (sale) return [];
  const last = calls.at(-1);
  return kind === 'sealed' ? BIDDERS : [last ? rivalOf(last.by) : BIDDERS[0]];
}

/** The one to beat in an open auction. */
export function standingBid({ calls }: Bidding): Bid | undefined {
  return calls.at(-1)?.bid ?? undefined;
}

/** The amounts that may be bid now. There are none where `least` is above `most`. */
export function rangeOf({ wins, least, most }: AuctionTerms, bidding: Bidding): { least: number; most: number } {
  const standing = standingBid(bidding);
  if (!standing) return { least, most };
  return wins === 'lowest' ? { least, most: standing.amount - 1 } : { least: standing.amount + 1, most };
}

export function afterCalls(auction: Auction, before: Bidding, made: readonly Call[], dice: Dice): Bidding {
  const calls = [...before.calls, ...made];
  const [previous, last] = [calls.at(-2), calls.at(-1)];
  // A first pass doesn't end an open auction, or the other could name any price.
  const isOver = previous && last && (auction.kind === 'sealed' || !last.bid);
  return isOver ? { calls, sale: saleOf(auction.terms, previous, last, dice) } : { calls };
}

function saleOf(terms: AuctionTerms, one: Call, other: Call, dice: Dice): Sale {
  const [best, next] = [one, other].sort((a, b) => strengthOf(terms, b) - strengthOf(terms, a)) as [Call, Call];
  if (best.bid && next.bid && best.bid.lot !== next.bid.lot)
    return { winner: best.by, bid: { lot: best.bid.lot, amount: 0 }, how: 'uncontested' };
  if (best.bid && best.bid.amount !== next.bid?.amount) return { winner: best.by, bid: best.bid, how: 'best-bid' };

  const [die = 0] = dice.roll({ kind: 'auction', by: BIDDERS[0], sides: 6, count: 1, target: TIE_TARGET });
  const winner = die <= TIE_TARGET.atMost ? BIDDERS[0] : BIDDERS[1];
  return { winner, bid: best.bid ?? { lot: terms.lots[0], amount: 0 }, how: 'tie', die };
}

function strengthOf({ wins }: AuctionTerms, { bid }: Call): number {
  if (!bid) return Number.MIN_SAFE_INTEGER;
  return wins === 'highest' ? bid.amount : -bid.amount;
}
