/**
 * An auction for sides is a small game of its own, played before the real one. So its bids have all that orders have:
 * receipts, deadlines, the ledger, and dice that can be checked.
 */

import { z } from 'zod';
import { phrase } from '../../base/phrase.ts';
import type { AuctionKind } from '../auction-terms.ts';
import { type Rules, turnOf } from '../contract.ts';
import { defineGame } from '../game/define.ts';
import type { GameRules } from '../game/definition.ts';
import { refusalsOf, refuse } from '../refusal.ts';
import { accountOf } from '../reports/parts.ts';
import { callInWords, primerOf, tablesOf, taskOf } from './account.ts';
import { BIDDERS, withBidders } from './bidders.ts';
import {
  type Auction,
  afterCalls,
  type Bidding,
  biddingSchema,
  type Call,
  dueBidders,
  rangeOf,
  standingBid,
} from './bidding.ts';
import { type AtAuction, type AuctionOrder, AuctionOrders } from './orders.ts';
import { termsOf } from './sale.ts';

/** Throws for a game that has no auction. */
export function auctionRules(game: Rules, kind: AuctionKind): Rules {
  const load = (): ReturnType<typeof rulesOf> => rulesOf(game, { kind, terms: termsOf(game) });
  return defineGame({ id: 'auction', revision: 1, scenario: z.unknown(), load }).load({}, {});
}

function rulesOf(game: Rules, auction: Auction): GameRules<AuctionOrder, AtAuction, Call, Bidding> {
  const { kind, terms } = auction;
  const orders = new AuctionOrders(auction, game);
  const { verbs } = orders;
  return {
    seats: BIDDERS,
    names: withBidders(game.names),
    opening: { calls: [] },
    position: biddingSchema,
    due: (bidding) => turnOf(dueBidders(auction, bidding), taskOf(auction, bidding), phrase('auction.fallback')),
    calendar: () => ({ round: 1, title: phrase('auction.title') }),
    // Its end is the start of the game, and no result.
    outcome: () => undefined,

    verbs,
    readLine: (text) => orders.readLine(text),
    vocabulary: () => orders.vocabulary,
    check: (position, _, lines) => ({
      refusals: refusalsOf(lines, (line) =>
        line === lines[0] ? verbs.check({ position }, line.order, line.number) : refuse('auction.only-one', {}),
      ),
      warnings: [],
    }),
    resolve(before, submissions, dice) {
      const calls = dueBidders(auction, before).map((by): Call => {
        const order = submissions[by]?.[0]?.order;
        return { by, bid: order?.verb === 'bid' ? orders.bidOf(order, before) : null };
      });
      return { position: afterCalls(auction, before, calls, dice), events: calls };
    },

    account: (before, { events }) =>
      accountOf(
        before
          ? events.map((call) => ({ text: callInWords(terms, call) }))
          : [{ text: phrase(`auction.opens-${kind}`) }],
      ),
    standings: (bidding) => ({ tables: tablesOf(terms, bidding), measure: phrase('auction.title'), scores: {} }),
    odds: (question) => game.odds(question),
    primer: () => primerOf(auction),
    sampleOrders: (position, _, language) => [
      verbs.write(sampleOf(auction, position), language, game.names, { position }),
    ],
  };
}

function sampleOf({ terms }: Auction, bidding: Bidding): AuctionOrder {
  const standing = standingBid(bidding);
  if (!standing) return { verb: 'bid', amount: terms.example, lot: terms.lots[0] };
  const { least, most } = rangeOf(terms, bidding);
  return least > most
    ? { verb: 'pass' }
    : { verb: 'bid', amount: terms.wins === 'lowest' ? most : least, lot: standing.lot };
}
