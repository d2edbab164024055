/** From the end of an auction for sides to the start of the game itself. */

import { named } from '../../../base/phrase.ts';
import { commitmentTo } from '../../../dice/protocol.ts';
import { callInWords, saleInWords } from '../../../kit/auction/account.ts';
import { BIDDERS, type Bidder } from '../../../kit/auction/bidders.ts';
import { biddingSchema } from '../../../kit/auction/bidding.ts';
import { type Settlement, settlementOf, termsOf } from '../../../kit/auction/sale.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Block } from '../../../report/letter.ts';
import { commitTo } from '../../game/commitments.ts';
import type { Game } from '../../game/game.ts';
import { recordSeating } from '../../game/seatings.ts';
import type { TurnRecord } from '../../game/turn-record.ts';
import { readTurn } from '../../game/turns.ts';
import { hashes, heading, paragraph, paragraphOf } from '../../notify/blocks.ts';
import { welcome } from '../../notify/welcome.ts';
import { startClock } from '../time/clock.ts';
import { resolveStart } from './resolve.ts';

export function isAuctionOver(game: Game): boolean {
  return game.isInAuction && game.due.length === 0;
}

/** Nothing of the game has been dealt or thrown until here, so no bidder can have seen a side's secrets. */
export function startAfterAuction(game: Game): void {
  const { state, rulebook } = game;
  const lastTurn = readTurn(game, state.n - 1);
  const settlement = settlementOf(rulebook.gameRules, rulebook.options, biddingSchema.parse(game.position));
  const bidders = new Map(game.players.map((player) => [player, player.seats]));

  game.record({ type: 'auction', fields: settlement });
  game.leaveAuction(settlement.options);
  for (const bidder of BIDDERS) moveToSide(game, bidder, settlement.seats[bidder]);
  forgetAuction(game);
  resolveStart(game);
  state.publishedThrough = state.n;
  commitTo(game, state.n + 1);
  startClock(game);

  const news = newsOf(game, settlement, lastTurn);
  for (const reader of game.readers) {
    const were = (bidders.get(reader) ?? []).map((id) => paragraph('auction.you-were', { bidder: named('seat', id) }));
    welcome(game, reader, undefined, [heading('auction.over'), ...were, ...news]);
  }
}

/** Whoever has the bidder's seat gets the side: a person, a bot or nobody. */
function moveToSide(game: Game, bidder: Bidder, seats: readonly Seat[]): void {
  const { state } = game;
  const moved = (list: readonly Seat[]): Seat[] => list.flatMap((seat) => (seat === bidder ? seats : seat));
  const holder = game.holderOf(bidder);
  if (holder) {
    holder.seats = moved(holder.seats);
    recordSeating(game, 'seated', seats, holder.address);
  } else {
    recordSeating(game, state.bots.includes(bidder) ? 'bot' : 'vacated', seats);
  }
  state.bots = moved(state.bots);
  state.offered = moved(state.offered);
}

/** The game's own rules can't read the auction's turns. They stay in the ledger, and no rollback goes back to them. */
function forgetAuction(game: Game): void {
  game.home.store.history.voidTurnsAfter(game.id, -1);
  game.turns.clear();
  Object.assign(game.state, { resolutions: 0, luck: {}, misses: {}, proposal: undefined });
}

function newsOf({ rulebook }: Game, { calls, sale }: Settlement, { n, secret, seed }: TurnRecord): Block[] {
  const terms = termsOf(rulebook.gameRules);
  const proof = hashes(['report.commitment', commitmentTo(secret)], ['report.secret', secret], ['report.seed', seed]);
  return [
    { type: 'list', items: calls.map((call) => callInWords(terms, call)) },
    ...saleInWords(terms, sale).map(paragraphOf),
    ...(sale.how === 'tie' ? [paragraph('auction.tie-proof', { n }), proof] : []),
  ];
}
