/** The auction for sides, which settles the bid of Q15. */

import { type AuctionTerms, phrase } from '../../../kit/index.ts';

/** The players bid down what they would take to play the Allies. Below zero, the Axis get the bid. */
export const AUCTION: AuctionTerms = {
  lots: ['allies'],
  wins: 'lowest',
  least: -999,
  most: 999,
  example: 20,
  units: ['IPC', 'IPCs', 'PU', 'PUs', 'ИПК', 'очков'],
  explanation: phrase('aa1940-auction.terms'),
  describe: ({ amount }) => phrase('aa1940-auction.bid', { ipcs: Math.abs(amount), isForAxis: amount < 0 }),
  optionsFor: ({ amount }) => ({ bid: Math.abs(amount), bid_side: amount < 0 ? 'axis' : 'allies' }),
};
