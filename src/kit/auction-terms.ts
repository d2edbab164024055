/** What a rule set says of its auction for sides: docs/rule-sets.md. */

import type { Phrase } from '../base/phrase.ts';

export const AUCTION_KINDS = ['open', 'sealed'] as const;
export type AuctionKind = (typeof AUCTION_KINDS)[number];

export interface Bid {
  /** One of the `lots`. */
  readonly lot: string;
  /** A whole number. */
  readonly amount: number;
}

export interface AuctionTerms {
  /** The one or two sides or seats that may be bid for. Whoever doesn't win takes all the other seats. */
  readonly lots: readonly [string] | readonly [string, string];
  readonly wins: 'lowest' | 'highest';
  /** The range must hold 0, at which the sides go where there is no contest. */
  readonly least: number;
  readonly most: number;
  /** For the sample in the call for bids. */
  readonly example: number;
  /** What an amount is counted in, as players may write it after the number. */
  readonly units?: readonly string[];
  /** A paragraph that says what is bid, and what comes of it. */
  readonly explanation: Phrase;
  /** A bid as words that can follow "bids to play": "the Allies with 12 extra IPCs". */
  describe(bid: Bid): Phrase;
  /** The options that a winning bid sets. They may not change the seats, or which scenario is played. */
  optionsFor(bid: Bid): Readonly<Record<string, unknown>>;
}
