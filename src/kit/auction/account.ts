/** An auction in words. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { AuctionTerms } from '../auction-terms.ts';
import { seatName } from '../reports/names.ts';
import type { Table } from '../views.ts';
import { BIDDERS, rivalOf } from './bidders.ts';
import { type Auction, type Bidding, type Call, rangeOf, type Sale, standingBid, TIE_TARGET } from './bidding.ts';

export function callInWords(terms: AuctionTerms, { by, bid }: Call): Phrase {
  const bidder = seatName(by);
  return bid
    ? phrase('auction.told-bid', { bidder, bid: terms.describe(bid) })
    : phrase('auction.told-pass', { bidder });
}

/** Why the winner won, and who plays what. */
export function saleInWords(terms: AuctionTerms, { winner, bid, how, die = 0 }: Sale): Phrase[] {
  return [
    ...(how === 'tie' ? [phrase('auction.tie', { die, most: TIE_TARGET.atMost, first: seatName(BIDDERS[0]) })] : []),
    ...(how === 'uncontested' ? [phrase('auction.uncontested')] : []),
    phrase('auction.sold', { winner: seatName(winner), bid: terms.describe(bid), loser: seatName(rivalOf(winner)) }),
  ];
}

export function taskOf({ kind, terms }: Auction, bidding: Bidding): Phrase {
  const standing = standingBid(bidding);
  if (!standing) return phrase(`auction.task-${kind}`, { hasPass: bidding.calls.length > 0 });
  const { least, most } = rangeOf(terms, bidding);
  const bid = terms.describe(standing);
  if (least > most) return phrase('auction.task-unbeatable', { bid });
  return phrase(`auction.task-${terms.wins}`, { bid, amount: standing.amount });
}

export function primerOf({ kind, terms }: Auction): Phrase[] {
  return [
    phrase('auction.primer'),
    terms.explanation,
    phrase(`auction.primer-${kind}`, { hasTwoLots: terms.lots.length > 1 }),
  ];
}

export function tablesOf(terms: AuctionTerms, { calls }: Bidding): Table[] {
  const rows = calls.map(({ by, bid }) => [seatName(by), bid ? terms.describe(bid) : phrase('auction.no-bid')]);
  return rows.length > 0 ? [{ title: phrase('auction.so-far'), columns: [], rows }] : [];
}
